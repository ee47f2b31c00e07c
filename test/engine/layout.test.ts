import { mkdirSync, readdirSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { checkSyntax } from "../support/cpp.ts";
import { loggingCompiler } from "../support/logging.ts";
import { builtProject, CHAIN, CHAIN_HEADERS, IDLE, project } from "./project.ts";

test.each([
  [
    ["idl/sub/middle.idl", "-I", "idl"],
    ["base.hpp", "sub/middle.hpp"],
  ],
  [
    ["idl/sub/middle.idl", "-I", "idl/sub", "-I", "idl"],
    ["base.hpp", "middle.hpp"],
  ],
  [["idl/other.idl"], ["other.hpp"]],
  [["idl/other.idl", "--base-dir", "."], ["idl/other.hpp"]],
  [["idl/sub", "idl", "idl/top.idl"], CHAIN_HEADERS],
  [["idl/**/{top,other}.idl", "-I", "idl"], CHAIN_HEADERS],
  [
    ["idl", "!idl/{top,other}.idl"],
    ["base.hpp", "sub/middle.hpp"],
  ],
])("%j gives %j", async (args, generated) => {
  const app = project({ ...CHAIN, "idl/notes.txt": "", "idl/.hidden/x.idl": "?", "idl/node_modules/y.idl": "?" });
  expect(await app.generateWith([...args, "-o", "out"])).toMatchObject({ status: 0, generated });
});

test("a glob notices a new match", async () => {
  const app = await builtProject(CHAIN, { args: ["idl/**/o*.idl", "-o", "out"] });
  expect(await app.generate()).toMatchObject(IDLE);
  app.write({ "idl/sub/new/one.idl": "struct One {};" });
  expect((await app.generate()).generated).toEqual(["one.hpp"]);
});

test("included files keep their folders below an input, and one outside all folders stays inside the output", async () => {
  const app = await builtProject(
    {
      "idl/main.idl": '#include "a/t.idl"\n#include "b\\t.idl"\n#include "../far/f.idl"\nstruct M { A a; B b; F f; };',
      "idl/a/t.idl": "struct A {};",
      "idl/b/t.idl": "struct B {};",
      "far/f.idl": "struct F {};",
    },
    { args: ["idl/main.idl", "-o", "out"] },
  );
  expect(app.headers()).toEqual(["a/t.hpp", "b/t.hpp", "f.hpp", "main.hpp"]);
  expect(readdirSync(app.root).sort()).toEqual(["far", "idl", "out"]);
  await checkSyntax('#include "main.hpp"\nM m;\n', { includes: [app.at("out")], standard: "c++03" });
});

test.each([
  [["a/t.idl", "b/t.idl"], "a/t.idl and b/t.idl would both give t.hpp"],
  [["c"], "would both give zerodds/classic.hpp"],
])("%j would share an output", async (args, message) => {
  const app = project({ "a/t.idl": "", "b/t.idl": "", "c/zerodds/classic.idl": "" });
  expect(await app.generateWith(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

const BOX = "#include <box.h>\nstruct Box { long slots[SLOTS]; Extra extra; };";
const BOX_H = "#define SLOTS 4\nstruct Extra { long x; };";

test.each([
  ["beside it", { "idl/box.idl": BOX, "idl/box.h": BOX_H }, ["idl"]],
  ["on the search path", { "idl/box.idl": BOX, "more/box.h": BOX_H }, ["idl/box.idl", "-Imore"]],
  ["among the inputs", { "idl/box.idl": BOX, "idl/box.h": BOX_H }, ["idl/box.h", "idl/box.idl", "-Iidl"]],
  [
    "when both are only included",
    { "top.idl": "#include <box.idl>", "idl/box.idl": BOX, "more/box.h": BOX_H },
    ["top.idl", "-Iidl", "-Imore"],
  ],
])("box.idl may include a box.h %s", async (_, files, args) => {
  const app = await builtProject(files, { args: [...args, "-o", "out"] });
  expect(app.headers().filter((name) => name !== "top.hpp")).toEqual(["box.h.hpp", "box.hpp"]);
  await checkSyntax('#include "box.hpp"\nint x = Box().extra.x;\n', { includes: [app.at("out")], standard: "c++03" });
});

test("an included file keeps its extension only while it has a namesake, also for an importer", async () => {
  const app = await builtProject({ "idl/crate.idl": BOX, "idl/box.h": BOX_H });
  expect(app.headers()).toEqual(["box.hpp", "crate.hpp"]);
  app.write({ "idl/box.idl": "", "user.idl": "#include <box.h>" });
  expect((await app.generate()).generated).toEqual(["box.h.hpp", "box.hpp", "crate.hpp"]);
  expect(app.output()).toEqual(await app.cleanOutput());
  await app.generateWith(["user.idl", "-o", "user", "--import-idl=idl", "--import-headers=out"]);
  expect(app.read("user/user.hpp")).toContain('#include "box.h.hpp"');
});

test("a fragment is no error while another input generates it inline", async () => {
  const includer = 'const long N = 2;\n#include "part.idl"\n';
  const app = await builtProject({ "idl/whole.idl": includer, "idl/part.idl": "struct Part { long x[N]; };" });
  expect(app.headers()).toEqual(["whole.hpp"]);
  expect(await app.generate()).toMatchObject({ ...IDLE, stderr: "" });
  app.write({ "idl/part.idl": "struct Part { long y[N]; };" });
  expect((await app.generate()).generated).toEqual(["whole.hpp"]);
  expect((await app.generate("--require-listed")).generated).toEqual(["part.hpp"]);
  app.write({ "idl/whole.idl": "const long N = 2;" });
  expect((await app.generate()).stderr).toMatch(/^idl\/part.idl:1:22: error/);
});

test("linked files are named as the link is, count once, and may be pointed elsewhere", async () => {
  const app = project({
    "store/one": "struct Linked { long one; };",
    "store/two": "struct Linked { long two; };",
    "idl/a.idl": '#include "l.idl"\n#include "loop/l.idl"\nstruct A { Linked l; };',
  });
  symlinkSync("../store/one", app.at("idl/l.idl"));
  symlinkSync(".", app.at("idl/loop"));
  symlinkSync("nowhere", app.at("idl/dangling.idl"));
  expect(await app.generate()).toMatchObject({ status: 0, generated: ["a.hpp", "l.hpp"] });
  expect(await app.generate()).toMatchObject(IDLE);
  app.remove("idl/l.idl");
  symlinkSync("../store/two", app.at("idl/l.idl"));
  await app.generate();
  expect(app.read("out/l.hpp")).toContain("two");
});

test("an imported library gets no header, and verification reads the one that it has", async () => {
  const files = { "lib/geo/p.idl": "struct P { long x; };", "idl/a.idl": '#include "geo/p.idl"\nstruct A { P p; };' };
  const args = ["idl", "-o", "out", "--import-idl", "lib", "--import-headers", "theirs", "--require-listed"];
  const app = project(files, { args, compiler: loggingCompiler() });
  expect((await app.generate()).stderr).toContain("lib/geo/p.idl is included but not listed");
  await app.generateWith(["lib", "-o", "theirs", "--no-verify"]);
  expect(await app.generate()).toMatchObject({ generated: ["a.hpp"], verified: ["a.hpp"] });
  expect(await app.generate()).toMatchObject(IDLE);
  app.write({ "theirs/geo/p.hpp": `#error theirs is spoilt\n${app.read("theirs/geo/p.hpp")}` });
  expect((await app.generate()).stderr).toContain("theirs is spoilt");
});

test("imported IDL that the importer's macros or options would read otherwise is an error", async () => {
  const point = "struct P {\n#ifdef DEEP\nlong z;\n#endif\nlong x; };";
  const app = project({ "lib/p.idl": point, "idl/a.idl": '#include "p.idl"\nstruct A { P p; };' });
  await app.generateWith(["lib", "-o", "theirs", "--no-verify"]);
  const args = ["idl", "-o", "out", "--no-verify", "--import-idl", "lib", "--import-headers", "theirs"];
  for (const flag of ["-DDEEP", "--default-extensibility=final"]) {
    const { status, stderr } = await app.generateWith([...args, flag]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("lib/p.idl:1:8: error: 'P' is not the same here")]);
  }
  expect((await app.generateWith([...args, "-DOTHER"])).status).toBe(0);
});

test("the depfile names all that was read and where a file could shadow it; a failed run leaves the stamp", async () => {
  const files = { "my idl/a#$.idl": "#include <b.idl>\nstruct A { B b; };", "late/b.idl": "struct B {};" };
  const args = ["my idl/a#$.idl", "-Iearly", "-Ilate", "-o", "out", "--stamp", "w/stamp", "--depfile", "w/d"];
  const app = project(files, { args });
  mkdirSync(app.at("early"));
  await app.generate();
  const first = app.read("w/d");
  const words = first.split(" \\\n  ").map((word) => word.replace(`${app.root}/`, ""));
  expect(words.slice(0, 4)).toEqual(["w/stamp:", "my\\ idl/a\\#$$.idl", "late/b.idl", "early"]);
  expect(first).toMatch(/^w\/stamp:/);
  expect(first).not.toContain("out/a");

  app.remove("w");
  expect(await app.generate()).toMatchObject(IDLE);
  expect(app.read("w/d")).toBe(first);
  await app.generate("--depfile-outputs");
  expect(app.read("w/d")).toContain("out/b.hpp");

  app.backdate("w/stamp");
  app.write({ "late/b.idl": "struct" });
  expect((await app.generate()).status).toBe(1);
  expect(statSync(app.at("w/stamp")).mtimeMs).toBe(1e12);
});

test("an edit during a run is not hidden behind the stamp", async () => {
  const compiler = loggingCompiler("echo 'struct Other { long late; };' > idl/other.idl; true");
  const app = await builtProject(CHAIN, { compiler, args: ["idl", "-o", "out", "--stamp", "stamp"] });
  expect(app.read("out/other.hpp")).toContain("late");
});

const TEXT = '/// Größe\nconst string NAME = "né 中";\nstruct S {\n  long x;\n};\n';
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

test("however an editor saves a file, its header is the same; a byte order mark wins over --encoding", async () => {
  const app = await builtProject({ "idl/a.idl": TEXT });
  const gbk = TEXT.replace("ö", "\x81\x30\x8b\x32")
    .replace("ß", "\x81\x30\x89\x38")
    .replace("é 中", "\xa8\xa6 \xd6\xd0");
  for (const [bytes, ...flags] of [
    [TEXT.replaceAll("\n", "\r\n").trimEnd()],
    [`\uFEFF${TEXT}`, "--encoding=gbk"],
    [utf16(TEXT.replaceAll("\n", "\r\n"))],
    [utf16(TEXT).swap16(), "--encoding=latin1"],
    [utf16(TEXT).subarray(2), "--encoding=UTF-16LE"],
    [Buffer.from(gbk, "latin1"), "--encoding=gbk"],
  ]) {
    app.write({ "idl/a.idl": bytes });
    expect(await app.generate(...flags)).toMatchObject({ ...IDLE, loadedParser: true, stderr: "" });
  }
  expect((await app.generate()).stderr).toMatch(/idl\/a.idl:2:\d+: error: .*--encoding/);
});

test("a file over 16 MiB is refused by name, without being read whole", async () => {
  const app = project({ "idl/a.idl": '#include "huge.inc"\n', "idl/huge.inc": "", "idl/huge.idl": "" });
  for (const name of ["idl/huge.inc", "idl/huge.idl"]) truncateSync(app.at(name), 2 ** 33);
  const { status, stderr } = await app.generate();
  expect(status).toBe(1);
  expect(stderr).toMatch(/huge.inc.*16 MiB/);
  expect(stderr).toMatch(/huge.idl.*16 MiB/);
});
