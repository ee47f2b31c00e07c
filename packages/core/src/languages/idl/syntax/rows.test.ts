import { expect, test } from "vitest";
import { last } from "../../../../../../test/front/in-memory.ts";
import { mutant } from "../../../../../../test/front/mutants.ts";
import { seeded } from "../../../../../../test/support/random.ts";
import { Abandoned, Reporter } from "../../../diagnostics/reporter.ts";
import { parserOf } from "../../earley.ts";
import { TokenStream } from "../preprocess/stream.ts";
import { OPENINGS, RULES } from "./generated/grammar.ts";
import { tokensOf } from "./lexer.ts";
import { withRowsParsed } from "./rows.ts";

const parse = parserOf(RULES, OPENINGS);

function tokensIn(text) {
  const stream = new TokenStream(new Reporter(), () => {});
  try {
    for (const token of tokensOf(text, { path: "main.idl" })) stream.add(token);
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  }
  return stream.take();
}

test("sound definitions become one token, and a faulty member stays as it is", () => {
  const typesIn = (text) => withRowsParsed(tokensIn(text)).map(({ type }) => type);
  expect(typesIn("const long N = 1; module m { struct S : B { long a; @key m::T b[N]; }; };")).toEqual(["definitions"]);
  expect(typesIn("struct S { long a; long; long c; };").join(" ")).toBe(
    "struct identifier { members long ; members } ;",
  );
});

test("with rows, mutated IDL has the tree that it has token by token, or none", () => {
  const random = seeded(1);
  const counts = { parsed: 0, stuck: 0 };
  for (let index = 0; index < 400; index++) {
    const text = mutant(random, "m");
    const tokens = tokensIn(text);
    const outcome = parse("specification", withRowsParsed(tokens));
    counts[outcome.kind]++;
    if (outcome.kind === "parsed") expect(outcome, text).toEqual(parse("specification", tokens));
  }
  expect(Math.min(counts.parsed, counts.stuck)).toBeGreaterThan(50);
});

test("members keep their order and types where some are too long for a phrase, or come after the last kept pattern", () => {
  const sizes = Array.from({ length: 1500 }, (_, index) => index + 1);
  // Each binary digit changes the pattern, and every tenth sum is long.
  const sumOf = (size) => {
    const digits = [...size.toString(2)].map((digit) => (digit === "1" ? "+ 0" : "- 0"));
    return `${size} ${digits.join(" ")}${size % 10 === 0 ? " + 0".repeat(40) : ""}`;
  };
  const { members } = last(`struct S { ${sizes.map((size) => `octet m${size}[${sumOf(size)}];`).join("\n")} };`);
  expect(members.map(({ name, type }) => [name, ...type.dimensions])).toEqual(sizes.map((size) => [`m${size}`, size]));
});
