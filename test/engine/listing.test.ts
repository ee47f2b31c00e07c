import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/files.ts";
import { run } from "../support/process.ts";
import { CHAIN, IDLE, project } from "./project.ts";

async function list(app, ...args) {
  const command = [
    "-r",
    join(ROOT, "test/engine/probe.cjs"),
    app.bin,
    "generate",
    ...args,
    "-o",
    "out",
    "--list-outputs",
  ];
  const env = { ...process.env, CXX: "no-such-compiler", PROBE_REPORT: app.at("report") };
  const { status, stdout } = await run(process.execPath, command, { cwd: app.root, env });
  const lines = stdout.split("\n").filter((line) => line.startsWith("generated\t"));
  const generated = lines.map((line) => line.replace(`${app.root}/`, "").split("\t").slice(1).join(" from "));
  return { status, text: stdout, generated, ...JSON.parse(app.read("report")) };
}

test("--list-outputs names what a run then writes, included files too, and itself writes nothing", async () => {
  const app = project({
    ...CHAIN,
    "idl/whole.idl": 'const long N = 2;\n#include "part.idl"\n#ifdef NEVER\n#include "other.idl"\n#endif\n',
    "idl/part.idl": "struct Part { long x[N]; };",
  });
  const args = ["idl/top.idl", "idl/whole.idl", "idl/part.idl", "-Iidl", "--type-support=s.cpp"];
  const listed = await list(app, ...args);
  const stems = ["base", "part", "sub/middle", "top", "whole"];
  expect(listed).toMatchObject({
    status: 0,
    writes: 0,
    generated: stems.map((stem) => `${stem}.hpp from idl/${stem}.idl`),
  });
  expect(listed.text).toMatch(/^runtime\tzerodds\/classic.hpp\t\n[\s\S]*^support\ts.cpp\t\n/m);
  expect(existsSync(app.at("out"))).toBe(false);

  await app.generateWith([...args, "-o", "out", "--outputs-file=outputs.txt"]);
  expect(app.read("outputs.txt")).toBe(listed.text);
  expect(Object.keys(app.output())).toEqual(listed.text.match(/(?<=^\w+\t)\S+/gm).sort());
});

test("--list-outputs needs no parser when every include names an input", async () => {
  const listed = await list(project(CHAIN), "idl");
  expect(listed).toMatchObject({ status: 0, loadedParser: false });
  expect(listed.generated).toHaveLength(4);
});

test("--list-outputs does its best with errors, and with files that do not exist yet", async () => {
  const app = project({ ...CHAIN, "idl/bad.idl": '#include "base.idl"\n#include "later.idl"\nstruct Bad { Lost' });
  expect(await list(app, "idl/bad.idl", "made/by/rule.idl", "made/arm/msg/Grip.msg", "-Imade")).toMatchObject({
    status: 0,
    generated: [
      "arm/msg/Grip.hpp from made/arm/msg/Grip.msg",
      "bad.hpp from idl/bad.idl",
      "base.hpp from idl/base.idl",
      "by/rule.hpp from made/by/rule.idl",
    ],
  });
});

test("--outputs-file is touched only when the list changes, and comes back without work", async () => {
  const app = project(CHAIN, { args: ["idl/other.idl", "-o", "out", "--outputs-file=w/list"] });
  await app.generate();
  const first = app.read("w/list");
  app.remove("w");
  expect(await app.generate()).toMatchObject(IDLE);
  expect(app.read("w/list")).toBe(first);
  app.backdate("w/list");
  app.write({ "idl/other.idl": "struct Other {};" });
  await app.generate();
  expect(statSync(app.at("w/list")).mtimeMs).toBe(1e12);
  app.write({ "idl/other.idl": '#include "base.idl"\n' });
  await app.generate();
  expect(app.read("w/list")).toContain(`generated\tbase.hpp\t${app.at("idl/base.idl")}\n`);
});

test("a header that this group wrote is not taken for that of a library in the same output folder", async () => {
  const app = project(CHAIN);
  await app.generateWith(["idl/other.idl", "-o", "out", "--group=library"]);
  const args = ["idl/sub/middle.idl", "-Iidl", "-o", "out", "--group=user", "--import-idl=idl", "--import-headers=out"];
  expect((await app.generateWith(args)).generated).toEqual(["base.hpp", "sub/middle.hpp"]);
  expect(await app.generateWith(args)).toMatchObject({
    status: 0,
    removed: [],
    unchanged: ["base.hpp", "sub/middle.hpp"],
  });
});
