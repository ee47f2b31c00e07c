import { expect, test } from "vitest";
import { emitHeader } from "../../packages/core/src/targets/cpp/header.ts";
import { scratch } from "../support/files.ts";
import { seeded } from "../support/random.ts";
import { zdidl } from "../support/zdidl.ts";
import { compile } from "./in-memory.ts";
import { mutant } from "./mutants.ts";

const COUNT = Number(process.env.ZDIDL_MUTANTS ?? 4000);
const SEED = Number(process.env.ZDIDL_SEED ?? 1);

/** Whether the text is taken. Throws if it is neither taken nor refused at a place. */
function isTaken(text, options) {
  const { model, diagnostics } = compile(text, options);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (Boolean(model) === errors.length > 0) throw new Error("a model and errors, or neither");
  for (const { code, message, location } of diagnostics) {
    const isSound = code !== "ambiguous-syntax" && location?.line > 0 && !/undefined|\[object|NaN/.test(message);
    if (!isSound) throw new Error(`${code}: ${message}`);
  }
  return model && emitHeader(model, () => "main.hpp").diagnostics.every(({ severity }) => severity !== "error");
}

test("mutated IDL is refused at a place, or gives a header that passes verification", async () => {
  const random = seeded(SEED);
  const taken = {};
  for (let index = 0; index < COUNT; index++) {
    const text = mutant(random, `m${index}`);
    try {
      if (isTaken(text, {})) taken[`m${index}.idl`] = text;
      isTaken(text, random.pick([{ strict: true }, { enumPrefix: true }, { mapping: "native" }]));
    } catch (cause) {
      throw new Error(`${cause.message}, for:\n${text}`, { cause });
    }
  }
  const count = Object.keys(taken).length;
  expect(count).toBeGreaterThan(COUNT / 20);
  expect(count).toBeLessThan(COUNT / 2);
  const { stdout } = await zdidl(["generate", scratch(taken), "-o", scratch(), "--json"]);
  const { verified, diagnostics } = JSON.parse(stdout);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(verified).toHaveLength(count);
});
