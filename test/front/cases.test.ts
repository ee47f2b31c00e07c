/** Each folder of test/cases, through the command. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CXX, runCpp, SANITIZERS } from "../support/cpp.ts";
import { ROOT, scratch } from "../support/files.ts";
import { testWith } from "../support/needs.ts";
import { sanitizers } from "../support/sanitizers.ts";
import { generated, zdidl } from "../support/zdidl.ts";

const CASES = join(ROOT, "test/cases");
const casesWith = (file) => readdirSync(CASES).filter((name) => existsSync(join(CASES, name, file)));
const wordsIn = (path) => (existsSync(path) ? readFileSync(path, "utf8").trim().split(/\s+/) : []);

const padded = (hex) => hex.padEnd(32, "0");
const md5 = (hex) => createHash("md5").update(Buffer.from(hex, "hex")).digest("hex");

/** A type, assignments to its keys and to other members, and the key hash that only the keys give. */
const KEYS = {
  "annotation-like-names": ["locker::Door", 's.id = 7; s.value = 9; s.spare.cut = "x";', padded("00000007")],
  "key-then-absolute-name": ["depot::yard::Wagon", 's.number = 7; s.label = "x";', padded("00000007")],
  "empty-and-derived": ["fleet::Tug", 's.serial = 7; s.name = "x"; s.pull = 1;', padded("00000007")],
  "keylist-with-annotation": [
    "dairy::Yield",
    "s.animal.herd = 1; s.animal.cow = 2; s.amount = 3;",
    padded("0000000100000002"),
  ],
  "rti-comment-annotations": ["tram::Stop", 's.number = 7; s.name = "x"; s.zone = 9;', padded("00000007")],
  "dcps-pragmas": ["mint::Coin", 's.year = 7; s.place = "x"; s.struck = 9;', md5("00070000000000027800")],
};

const printKeyHash = ([type, assignments]) => `
  ${type} s;
  ${assignments}
  for (unsigned byte : dds::topic::topic_type_support<${type}>::key_hash(s)) std::printf("%02x", byte);\n`;

for (const name of casesWith("check.cpp")) testWith(sanitizers(CXX))(`${name} runs`, () => runCheck(name));

async function runCheck(name) {
  const program = `
    #define main check
    #include "check.cpp"
    #undef main
    // On arm64, GCC's search for leaks takes seconds in each process. Larger programs have it.
    extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }
    int main() { ${KEYS[name] ? printKeyHash(KEYS[name]) : ""} return check(); }`;
  const folder = join(CASES, name);
  const includes = [await generated(folder, ...wordsIn(join(folder, "flags.txt"))), folder];
  const printed = await runCpp(program, { includes, flags: SANITIZERS });
  if (KEYS[name]) expect(printed).toBe(KEYS[name][2]);
}

test.each([
  ...casesWith("error.txt").map((name) => [name, "error.txt", []]),
  ...casesWith("strict-error.txt").map((name) => [name, "strict-error.txt", ["--strict"]]),
])("%s fails as its %s says", async (name, file, flags) => {
  const [line, word] = readFileSync(join(CASES, name, file), "utf8")
    .trim()
    .split(": ");
  const { status, stderr } = await zdidl(["generate", join(CASES, name), "-o", scratch(), ...flags]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`main\\.idl:${line}:\\d+: error: .*${word}`));
});
