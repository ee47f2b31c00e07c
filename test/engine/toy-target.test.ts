import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/files.ts";
import { CHAIN, installAt, project } from "./project.ts";

const filesOf = (...stems) => stems.flatMap((stem) => [`${stem}.count`, `${stem}.list`]);

test("a target that has only the interface is cached, restored and removed like the headers", async () => {
  const bin = join(installAt(scratch()), "dist/toy.cjs");
  const define = { "import.meta.dirname": "__dirname", "import.meta.url": "__filename" };
  await build({
    entryPoints: [join(ROOT, "test/engine/toy-target.ts")],
    bundle: true,
    platform: "node",
    outfile: bin,
    define,
  });
  const app = project({ ...CHAIN, "toy-runtime/toy/legend.txt": "kind name\n" }, { bin });

  const all = filesOf("base", "other", "sub/middle", "top");
  expect(await app.generate()).toMatchObject({ ok: true, generated: all, compilerRuns: 0 });
  expect(Object.keys(app.output())).toEqual([...all, "toy/legend.txt"]);
  expect(app.read("out/top.list")).toMatch(/\nuses sub\/middle\nstruct Top\n$/);
  expect(await app.generate()).toMatchObject({ unchanged: all, emitted: [], writes: 0 });

  app.write({ "idl/top.idl": `${CHAIN["idl/top.idl"]}enum Mode { ON };` });
  expect(await app.generate()).toMatchObject({ generated: filesOf("top"), emitted: ["top"] });

  const before = app.output();
  app.write({ "out/other.list": "edited", "out/toy/legend.txt": "" });
  app.remove("out/base.count");
  expect(await app.generate()).toMatchObject({ generated: ["base.count", "other.list"] });
  expect(app.output()).toEqual(before);

  app.write({ "idl/u.idl": "union U switch (long) { case 1: long x; };" });
  expect(await app.generate()).toMatchObject({ ok: false, diagnostics: [{ code: "toy", location: { line: 1 } }] });
  expect(app.output()).toEqual(before);

  for (const name of ["u", "other"]) app.remove(`idl/${name}.idl`);
  expect((await app.generate()).removed).toEqual(filesOf("other"));
  for (const name of ["idl/top.idl", "out/.zdidl"]) app.remove(name);
  expect((await app.generate()).removed).toEqual(filesOf("top"));
});
