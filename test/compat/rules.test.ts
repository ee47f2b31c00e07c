import { describe, expect, test } from "vitest";
import { parseIdl } from "../../packages/core/src/parse-idl.ts";
import { compareVersions, judgeVersions } from "../../packages/core/src/xtypes/compat/index.ts";
import { HAZARDS, RULES, versionsOf } from "./rules.ts";

const parse = (text) => parseIdl(text, { mapping: "native" });
const compare = (old, now) => compareVersions([parse(old)], [parse(now)]);
const summary = (old, now) => compare(old, now).map((f) => `${f.severity} ${f.code} ${f.path} ${f.readers}`);

/** What the same edit gives when it is undone. */
const mirrored = (finding) =>
  finding.replace(
    /added|removed|old$|new$/g,
    (word) => ({ added: "removed", removed: "added", old: "new", new: "old" })[word],
  );

describe.each(Object.entries({ ...RULES, ...HAZARDS }))("%s", (_, rows) => {
  test.each(rows.map(([text, forward, back]) => ({ text, forward, back })))("$text", ({ text, forward, back }) => {
    const [old, now] = versionsOf(text);
    expect(summary(old, now).toSorted()).toEqual(forward.toSorted());
    expect(summary(now, old).toSorted()).toEqual((back ?? forward.map(mirrored)).toSorted());
    expect([...summary(old, old), ...summary(now, now)]).toEqual([]);
  });
});

test("a finding has the place in the new IDL, the path, the readers and a safe way", () => {
  const old = "module m { @mutable struct I { long a; long b; }; struct S { I i; }; };";
  const now = "module m {\n@mutable struct I {\n  long a;\n  long x;\n  long b;\n};\nstruct S { I i; }; };";
  expect(compare(old, now)).toMatchObject([
    {
      location: { line: 5, column: 8 },
      message:
        "m::I.b changed its id from 1 to 2, so old and new peers cannot read each other; " +
        "pin it with @id(1), and add new members at the end",
      notes: [{ message: "this affects m::S.i" }],
    },
  ]);
});

test("a bound's finding says what the reader's @try_construct does, and points at the typedef", () => {
  const [old, now] = versionsOf("typedef string<{{8|4}}> Name;\nstruct S { @try_construct(TRIM) Name a; };");
  const [finding] = compare(old, now);
  expect(finding.message).toContain("new readers trim longer samples from old writers");
  expect([finding.location.line, finding.notes[0].location.line]).toEqual([2, 1]);
});

test("the memory warning says how many small items a reader of the grown type takes", () => {
  const [old, now] = versionsOf("struct I { long id; {{|octet blob[16384];}} }; struct S { sequence<I> items; };");
  const { message } = compare(old, now).find(({ code }) => code === "memory-limit");
  expect(message).toMatch(
    /new readers may refuse samples from old writers that hold more than 85 of them; .*ALLOWANCE/,
  );
});

test("an appended member, and the advice to append one, come with what Fast DDS 2.9 does", () => {
  const [old, now] = versionsOf("struct S { long a; {{|long b; long c;}} };").map((text) => [parse(text)]);
  expect(judgeVersions(old, now)).toEqual({
    findings: [],
    notes: [expect.stringMatching(/S\.b; .*Fast DDS 2.9 refuses/)],
  });
  const [inserted] = compare(...versionsOf("struct S { {{|long b;}} long a; };"));
  expect(inserted.notes).toEqual([{ message: expect.stringContaining("Fast DDS 2.9 refuses") }]);
});

test("a change at the end of a chain of 3,000 types is reported once", () => {
  const chain = Array.from({ length: 3000 }, (_, i) => `@final struct S${i + 1} { @key S${i} s; };`).join("\n");
  const [old, now] = versionsOf("@final struct S0 { {{long|short}} a; };");
  expect(summary(old + chain, now + chain)).toEqual(["error type-changed S0.a both"]);
});
