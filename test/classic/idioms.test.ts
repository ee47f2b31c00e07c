import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { memoized } from "../../packages/core/src/memo.ts";
import { buildProgram, CXX, SANITIZERS } from "../support/cpp.ts";
import { ROOT, scratch } from "../support/files.ts";
import { testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { sanitizers } from "../support/sanitizers.ts";
import { generated } from "../support/zdidl.ts";
import { AGGREGATE_IDIOMS } from "./aggregate-idioms.ts";
import { IDL, omniOrb, PROGRAMS, printedByOmniOrb } from "./omniorb.ts";
import { SEQUENCE_IDIOMS } from "./sequence-idioms.ts";
import { STRING_IDIOMS } from "./string-idioms.ts";

const YARD_IDIOMS = JSON.parse(readFileSync(join(ROOT, "test/classic/idioms.json"), "utf8"));
const PORT_IDIOMS = [...STRING_IDIOMS, ...SEQUENCE_IDIOMS, ...AGGREGATE_IDIOMS];
const OPERATIONS = join(PROGRAMS, "operations.cpp");

/** One program for all the idioms, which prints a line for each. */
function programOf(idioms, prelude) {
  const functions = idioms.map(
    ({ name, declarations = "", body }) =>
      `namespace {\nnamespace ${name} {\n${declarations}\nvoid run() {\n${body}\n}\n}\n}\n`,
  );
  const calls = idioms.map(({ name }) => `P("${name}:"); ${name}::run(); std::cout << std::endl;\n`);
  const text = `${["cstdio", "cstdlib", "cstring", "cwchar", "iostream", "string", "vector"].map((name) => `#include <${name}>\n`).join("")}
    #include TYPES
    #define P(x) (std::cout << (x) << " ")
    ${prelude}
    ${functions.join("")}
    int main() {\n${calls.join("")}return 0;\n}\n`;
  return join(scratch({ "main.cpp": text }), "main.cpp");
}

const linesOf = (printed) => printed.trim().split(/ ?\n/);
const expected = (idioms) => idioms.map(({ name, prints }) => `${name}: ${prints}`.trim());

const PROGRAMS_OF_IDIOMS = [
  { name: "yard", options: [], idioms: YARD_IDIOMS.filter(({ flag }) => !flag), prelude: "using namespace yard;" },
  {
    name: "yard",
    options: ["--plain-structs", "--namespace", "plain"],
    idioms: YARD_IDIOMS,
    prelude: "using namespace plain; using namespace plain::yard;",
  },
  { name: "port", options: ["--mapping", "extended"], idioms: PORT_IDIOMS, prelude: "using namespace port;" },
];

/** The lines that each program prints. They run as one process, since a leak check takes seconds on some machines. */
async function printedByOurs(programs, standard) {
  const folder = scratch();
  const flags = [...SANITIZERS, "-w"];
  for (const [at, { source, name, options }] of programs.entries()) {
    const include = `-I${await generated(join(IDL, `${name}.idl`), ...options)}`;
    const macros = [`-DTYPES="${name}.hpp"`, `-Dmain=program${at}`];
    await mustRun(CXX, [`-std=${standard}`, ...flags, include, ...macros, "-c", source, "-o", join(folder, `${at}.o`)]);
  }
  const calls = programs.map((_, at) => `int program${at}(); program${at}(); puts("===");`);
  const main = join(scratch({ "main.cpp": `#include <stdio.h>\nint main() { ${calls.join(" ")} }\n` }), "main.cpp");
  const objects = programs.map((_, at) => join(folder, `${at}.o`));
  const { stdout } = await mustRun(await buildProgram([main, ...objects], { standard, flags }));
  return stdout.split("===\n").slice(0, -1).map(linesOf);
}

/** The lines of each program of idioms, and then those of the random operations. */
const printedAs = memoized((standard) =>
  printedByOurs(
    [
      ...PROGRAMS_OF_IDIOMS.map((each) => ({ ...each, source: programOf(each.idioms, each.prelude) })),
      { ...PROGRAMS_OF_IDIOMS.at(-1), source: OPERATIONS },
    ],
    standard,
  ),
);

testWith(omniOrb)("omniORB prints what our own idioms expect", async () => {
  const printed = await printedByOmniOrb(programOf(PORT_IDIOMS, "using namespace port;"), "port");
  expect(linesOf(printed)).toEqual(expected(PORT_IDIOMS));
});

const operationsOn = memoized(async (name) => linesOf(await printedByOmniOrb(OPERATIONS, name)));

for (const standard of ["c++03", "c++17"]) {
  testWith(sanitizers(CXX))(`the idioms print what they do on omniORB, as ${standard}`, async () => {
    expect((await printedAs(standard)).slice(0, -1)).toEqual(PROGRAMS_OF_IDIOMS.map(({ idioms }) => expected(idioms)));
  });

  testWith({ ...omniOrb, ...sanitizers(CXX) })(`random operations give omniORB's values, as ${standard}`, async () => {
    const [theirs, ours] = [await operationsOn("port"), (await printedAs(standard)).at(-1)];
    expect(new Set(theirs).size).toBeGreaterThan(5000);
    const step = theirs.findIndex((line, at) => line !== ours[at]);
    expect(ours[step], `step ${step}`).toBe(theirs[step]);
  });
}
