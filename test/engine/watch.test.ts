import { existsSync, renameSync, symlinkSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { seeded } from "../support/random.ts";
import { CHAIN, project } from "./project.ts";
import { until, watching } from "./watching.ts";

test("--watch follows edits, new, removed, included and missing files and the settings, and outlives errors", async () => {
  const settings = (more) =>
    JSON.stringify({ zdidl: { inputs: ["idl"], outDir: "out", includeDirs: ["inc"], ...more } });
  const app = project({ ...CHAIN, "package.json": settings({}) });
  const { child, after } = watching(app);
  await after(() => {}, /4 generated/);
  expect(app.compiler.take()).toHaveLength(1);
  await after(() => app.write({ "idl/other.idl": "struct Other {};" }), /1 generated, 3 unchanged/);
  await after(
    () => app.write({ "idl/new/deep/n.idl": '#include "x/k.idl"\nstruct N { long n[K]; };' }),
    /error.*x\/k.idl/,
  );
  await after(() => app.write({ "inc/x/k.idl": "const long K = 2;" }), /2 generated/);
  await after(
    () => app.write({ "inc/x/k.tmp": "const long K = 3;" }) && renameSync(app.at("inc/x/k.tmp"), app.at("inc/x/k.idl")),
    /2 generated/,
  );
  expect(app.read("out/new/deep/n.hpp")).toContain("n[3]");
  await after(() => app.remove("idl/new"), /2 removed/);
  await after(() => app.write({ "package.json": settings({ maping: "native" }) }), /did you mean "mapping"/);
  await after(() => app.write({ "package.json": settings({ mapping: "native" }) }), /4 generated/);
  await after(() => renameSync(app.at("idl"), app.at("away")), /no IDL file or folder matches 'idl'/);
  await after(() => renameSync(app.at("away"), app.at("idl")), /4 unchanged/);
  await after(() => app.write({ "idl/other.idl": "struct Last {};" }), /1 generated/);
  expect(child.exitCode).toBe(null);
});

test("--watch outlives an input folder that vanishes and returns at any moment, as in a git checkout", async () => {
  const random = seeded(1);
  const app = project({ "src/idl/a.idl": "struct A {};" });
  const { child, after } = watching(app, "src/idl", "-o", "out", "--no-verify");
  await after(() => {}, /1 generated/);
  for (let round = 0; round < 60; round++) {
    app.remove(random.pick(["src", "src/idl", "src/idl/a.idl"]));
    await setTimeout(random.pick([0, 0, 2, 30, 90]));
    app.write({ "src/idl/a.idl": `struct A { long round${round}; };` });
    if (round % 4 === 3) await until(() => expect(app.read("out/a.hpp")).toContain(`round${round}`));
  }
  expect(child.exitCode).toBe(null);
});

test("--watch brings back a deleted output folder, and goes on once a file in the way has gone", async () => {
  const app = project(CHAIN);
  const { after } = watching(app, "idl", "-o", "out");
  await after(() => {}, /4 generated/);
  const before = app.output();
  await after(() => renameSync(app.at("out"), app.at("away")), /4 generated/);
  expect(app.output()).toEqual(before);
  await after(() => app.write({ "out/new.hpp": "mine", "idl/new.idl": "" }), /out\/new.hpp was not written by zdidl/);
  await after(() => app.remove("out/new.hpp"), /1 generated/);
});

test("--watch follows a link that is pointed elsewhere: to a file, to a folder, or to another link", async () => {
  const version = (name) => ({
    [`${name}/idl/a.idl`]: `struct A { long ${name}; };`,
    [`${name}/b`]: `struct ${name} {};`,
  });
  const app = project({ ...version("one"), ...version("two"), "more/.keep": "" });
  function point(link, target) {
    symlinkSync(target, app.at("draft"));
    renameSync(app.at("draft"), app.at(link));
  }
  point("stable", "one");
  point("current", "stable");
  point("more/b.idl", "../one/b");
  const { after } = watching(app, "current/idl", "more", "-o", "out", "--no-verify");
  await after(() => {}, /2 generated/);
  await after(() => point("stable", "two"), /1 generated/);
  expect(app.read("out/a.hpp")).toContain("two");
  await after(() => point("current", "one"), /1 generated/);
  expect(app.read("out/a.hpp")).not.toContain("two");
  await after(() => point("more/b.idl", "../two/b"), /1 generated/);
  expect(app.read("out/b.hpp")).toContain("struct two");
});

test("--watch follows message files and package.xml", async () => {
  const app = project({ "arm/msg/Grip.msg": "float64 force\n" });
  const { after } = watching(app, "arm", "-o", "out", "--no-verify");
  await after(() => {}, /1 generated/);
  await after(() => app.write({ "arm/srv/Open.srv": "Grip grip\n---\nbool done\n" }), /1 generated, 1 unchanged/);
  await after(() => app.write({ "arm/package.xml": "<package><name>arm_msgs</name></package>" }), /2 removed/);
  expect(existsSync(app.at("out/arm_msgs/srv/Open.hpp"))).toBe(true);
});
