import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CORPUS, scratch, writeTree } from "../support/files.ts";
import { corpus, programs, testWith } from "../support/needs.ts";
import { zdidl } from "../support/zdidl.ts";
import { commitAll, compat, outcome } from "./commands.ts";

const POINT = "struct Point { long x; };\n";
const BROKEN_POINT = "struct Point { short x; };\n";
const TRACK = "#include <geo/point.idl>\nstruct Track { Point start; };\n";

describe("files and folders", () => {
  test("a breaking change is shown at its line, and as JSON", async () => {
    const cwd = scratch({ "a.idl": POINT, "b.idl": "struct Point {\n  long y;\n  long x;\n};\n" });
    const { status, stdout, stderr } = await zdidl(["compat", "a.idl", "b.idl"], { cwd });
    expect([status, stdout]).toEqual([1, "zdidl: 1 error, 0 warnings\n"]);
    expect(stderr).toMatch(/^b.idl:2:8: error: Point.y was added before the end, .*add it at the end.*\n.*long y;/);
    expect(JSON.parse((await zdidl(["compat", "a.idl", "b.idl", "--json"], { cwd })).stdout)).toMatchObject({
      compatible: false,
      diagnostics: [{ code: "member-added", path: "Point.y", readers: "both", advice: "add it at the end", column: 8 }],
    });
  });

  test("a warning fails only under --werror", async () => {
    const files = { "a.idl": "enum E { A };", "b.idl": "enum E { A, B };" };
    expect(await compat(files, "a.idl", "b.idl")).toEqual([0, "warning literal-added b.idl:1"]);
    expect(await compat(files, "a.idl", "b.idl", "--werror")).toEqual([1, "error literal-added b.idl:1"]);
  });

  test("a type may move to another file, but not go", async () => {
    const files = { "v1/a.idl": `${POINT}struct Gone { long a; };`, "v2/deep/b.idl": POINT };
    expect(await compat(files, "v1", "v2")).toEqual([1, "error type-removed v1/a.idl:2"]);
  });

  test("unrelated files with the same type name are each compared with their own old version", async () => {
    const tree = (root) => ({ [`${root}/a/p.idl`]: POINT, [`${root}/b/p.idl`]: BROKEN_POINT });
    expect(await compat({ ...tree("v1"), ...tree("v2") }, "v1", "v2")).toEqual([0]);
  });

  test("an old version inside the new one's folder is no part of it", async () => {
    const files = { "released/p.idl": POINT, "p.idl": BROKEN_POINT };
    expect(await compat(files, "released", ".")).toEqual([1, "error type-changed p.idl:1"]);
  });

  test.each([[["-I", "v2/inc"]], [["-I", "v1/inc"]], [["-I", "v1/inc", "-I", "v2/inc"]]])(
    "each version includes from its own tree, with %j",
    async (flags) => {
      const files = { "v1/t.idl": TRACK, "v2/t.idl": TRACK };
      const included = { "v1/inc/geo/point.idl": POINT, "v2/inc/geo/point.idl": BROKEN_POINT };
      expect(await compat({ ...files, ...included }, "v1/t.idl", "v2/t.idl", ...flags)).toEqual([
        1,
        "error type-changed v2/inc/geo/point.idl:1",
      ]);
    },
  );

  test("the reading options apply to both versions, and fragments are read where they are included", async () => {
    const main = 'module m { typedef WIDTH W;\n#include "part.idl"\n};';
    const files = { "v1/m.idl": main, "v1/part.idl": "struct S { W a; };", "v2/m.idl": main };
    const all = { ...files, "v2/part.idl": "struct S { W a; fixed<4, 2> b; };" };
    expect(await compat(all, "v1", "v2", "-D", "WIDTH=long")).toEqual([0]);
    expect(await compat(all, "v1", "v2", "-D", "WIDTH=long", "--default-extensibility", "final")).toEqual([
      1,
      "error member-added v2/part.idl:1",
    ]);
  });

  test("errors in either version, an empty folder and wrong usage are not taken for compatible", async () => {
    const files = { "good.idl": POINT, "bad.idl": "struct Point { Missing x; };", "empty/readme": "" };
    for (const args of [
      ["good.idl", "bad.idl"],
      ["bad.idl", "good.idl"],
    ]) {
      expect(await compat(files, ...args)).toEqual([1, expect.stringMatching(/^error .* bad.idl:1$/)]);
    }
    expect(await compat(files, "empty", "good.idl")).toEqual([1, expect.stringContaining("error no-inputs")]);
    expect(await compat(files, "good.idl", "empty")).toEqual([1, expect.stringContaining("error no-inputs")]);
    expect(await compat(files, "good.idl")).toEqual([2, expect.stringContaining("the old version and the new one")]);
    expect(await compat(files, "good.idl", "no.idl")).toEqual([2, expect.stringContaining("'no.idl'")]);
    expect(await compat(files, "no.idl", "good.idl")).toEqual([2, expect.stringContaining("'no.idl' is no file")]);
  });

  test("what only a C++ mapping refuses is compared like anything else", async () => {
    const idl = (type) =>
      `typedef octet Id[16]; enum A { X }; enum B { X }; struct S { sequence<Id> ids; ${type} n; };`;
    const files = { "a.idl": idl("long"), "b.idl": idl("short") };
    expect(await compat(files, "a.idl", "a.idl")).toEqual([0]);
    expect(await compat(files, "a.idl", "b.idl")).toEqual([1, "error type-changed b.idl:1"]);
  });

  test("an appended member passes --werror, with a note on Fast DDS 2.9", async () => {
    const cwd = scratch({ "a.idl": POINT, "b.idl": "struct Point { long x; long y; };" });
    const { status, stdout } = await zdidl(["compat", "a.idl", "b.idl", "--werror"], { cwd });
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^note: .*Point.y.*Fast DDS 2.9 refuses.*\nzdidl: 0 errors/),
    ]);
  });

  testWith(corpus)("the ROS 2 corpus against itself finds nothing", async () => {
    expect(await compat({}, join(CORPUS, "ros2"), join(CORPUS, "ros2"))).toEqual([0]);
  });
});

describe("the project's settings", () => {
  const packageJson = (settings) => JSON.stringify({ zdidl: settings });
  const grown = { "released/p.idl": POINT, "idl/p.idl": "struct Point { long x; long y; };" };

  test("those of package.json apply, from any folder, and options override them", async () => {
    const cwd = scratch({ ...grown, "package.json": packageJson({ inputs: ["idl"], defaultExtensibility: "final" }) });
    const breaking = [1, expect.stringMatching(/^error member-added .*idl\/p.idl:1$/)];
    expect(await outcome(cwd, ["compat", "released", "idl"])).toEqual(breaking);
    expect(await outcome(scratch(), ["compat", join(cwd, "released"), join(cwd, "idl")])).toEqual(breaking);
    expect(await outcome(cwd, ["compat", "released", "idl", "--default-extensibility", "appendable"])).toEqual([0]);
  });

  test("one file finds its includes and macros as the whole project does", async () => {
    const tree = (root, point) => ({ [`${root}/a/track.idl`]: TRACK, [`${root}/geo/point.idl`]: point });
    const files = { ...tree("released", "struct Point { WIDTH x; };"), ...tree("idl", BROKEN_POINT) };
    const settings = { "package.json": packageJson({ inputs: ["idl"], defines: { WIDTH: "long" } }) };
    expect(await compat({ ...files, ...settings }, "released/a/track.idl", "idl/a/track.idl")).toEqual([
      1,
      "error type-changed idl/geo/point.idl:1",
    ]);
  });

  testWith(programs("git"))("a revision is read with the settings that it had", async () => {
    const cwd = scratch({ "idl/p.idl": POINT, "package.json": packageJson({ inputs: ["idl"] }) });
    await commitAll(cwd);
    writeTree(cwd, { "package.json": packageJson({ inputs: ["idl"], defaultExtensibility: "mutable" }) });
    expect(await outcome(cwd, ["compat", "HEAD", "idl"])).toEqual([1, "error extensibility-changed idl/p.idl:1"]);
  });
});

testWith(programs("git"))("a git revision is read with its own includes, and leaves nothing behind", async () => {
  const cwd = scratch({
    "my idl/track.idl": `${TRACK}struct Gone { long a; };`,
    "shared/geo/point.idl": '#include "width.h"\nstruct Point { WIDTH x; };',
    "shared/geo/width.h": "#define WIDTH long\n",
  });
  symlinkSync("shared", join(cwd, "linked"));
  await commitAll(cwd);
  const TMPDIR = scratch();
  const against = (...args) => outcome(cwd, ["compat", ...args, "-I", "linked"], { TMPDIR });
  expect(await against("HEAD", "my idl")).toEqual([0]);

  writeTree(cwd, {
    "shared/geo/width.h": "#define WIDTH short\n",
    "my idl/track.idl": TRACK,
    "moved/track.idl": TRACK,
  });
  const findings = [1, "error type-removed HEAD:my idl/track.idl:3", "error type-changed linked/geo/point.idl:2"];
  const sorted = async (...args) => (await against(...args)).toSorted();
  expect(await sorted("HEAD", "my idl")).toEqual(findings.toSorted());
  expect(await sorted("HEAD", "my idl/track.idl")).toEqual(findings.toSorted());
  expect(await sorted("HEAD:my idl", "moved")).toEqual(findings.toSorted());
  expect(await against("HEAD", "moved")).toEqual([2, expect.stringContaining("HEAD:PATH")]);
  expect(await against("no-such-tag", "moved")).toEqual([2, expect.stringContaining("'no-such-tag' is no file")]);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

describe("in a build", () => {
  const settings = { inputs: ["idl"], includeDirs: ["idl/inc"], compatibleWith: "released", verify: false };
  const project = () =>
    scratch({
      "package.json": JSON.stringify({ zdidl: settings }),
      ...Object.fromEntries(
        ["idl", "released"].flatMap((root) => [
          [`${root}/track.idl`, TRACK],
          [`${root}/inc/geo/point.idl`, POINT],
        ]),
      ),
    });

  test("a breaking change in either folder fails every run, and leaves the headers as they were", async () => {
    for (const root of ["idl", "released"]) {
      const cwd = project();
      expect(await outcome(cwd, ["generate"])).toEqual([0]);
      const header = () => readFileSync(join(cwd, "generated/inc/geo/point.hpp"), "utf8");
      const before = header();
      writeTree(cwd, { [`${root}/inc/geo/point.idl`]: BROKEN_POINT });
      for (const _ of ["first", "again"]) {
        expect(await outcome(cwd, ["generate"])).toEqual([1, "error type-changed idl/inc/geo/point.idl:1"]);
      }
      expect(header()).toBe(before);
    }
  });

  test("a second run repeats the warnings without the parser, and sees a new released file", async () => {
    const cwd = writeTree(project(), {
      "idl/inc/geo/point.idl": "struct Point { long x; long y; };",
      // Notes whether the command read the parser's code.
      "spy.cjs": `const fs = require("node:fs"); const read = fs.readFileSync;
        fs.readFileSync = (...args) => {
          const content = read(...args);
          if (/\\.cjs$/.test(args[0]) && content.includes("ParserRules")) fs.writeFileSync(process.env.SEEN, "");
          return content;
        };`,
    });
    for (const seen of ["cold", "warm"]) {
      const result = await outcome(cwd, ["generate"], { NODE_OPTIONS: "--require ./spy.cjs", SEEN: seen });
      expect(result).toEqual([0, "warning xcdr2-only idl/track.idl:2"]);
      expect(existsSync(join(cwd, seen))).toBe(seen === "cold");
    }
    expect(await outcome(cwd, ["generate", "--werror"])).toEqual([1, "error xcdr2-only idl/track.idl:2"]);
    writeTree(cwd, { "released/more.idl": "struct More { long a; };" });
    expect(await outcome(cwd, ["generate"])).toContain("error type-removed released/more.idl:1");
  });

  test("groups that share a released folder each answer for their own files", async () => {
    const cwd = writeTree(project(), { "released/other.idl": "enum E { A };", "idl/other.idl": "enum E { B };" });
    const flags = ["--base-dir", "idl", "-I", "idl/inc", "--no-verify", "--compatible-with", "released", "--group"];
    expect(await outcome(cwd, ["generate", "idl/track.idl", ...flags, "one"])).toEqual([0]);
    expect(await outcome(cwd, ["generate", "idl/other.idl", ...flags, "two"])).toEqual([
      1,
      "error literal-changed idl/other.idl:1",
    ]);
    rmSync(join(cwd, "idl/other.idl"));
    expect(await outcome(cwd, ["generate", "idl/track.idl", ...flags, "one"])).toEqual([
      1,
      "error type-removed released/other.idl:1",
    ]);
  });

  test("the depfile lists the released files, and a missing folder is wrong usage", async () => {
    const cwd = project();
    const flags = ["generate", "idl", "-I", "idl/inc", "--no-verify", "--stamp", "stamp", "--depfile", "deps"];
    expect(await outcome(cwd, [...flags, "--compatible-with", "released"])).toEqual([0]);
    expect(readFileSync(join(cwd, "deps"), "utf8")).toContain("released/inc/geo/point.idl");
    expect(await outcome(cwd, [...flags, "--compatible-with", "idl"])).toEqual([0]);
    expect(await outcome(cwd, [...flags, "--compatible-with", "gone"])).toEqual([2, expect.stringContaining("gone")]);
  });
});
