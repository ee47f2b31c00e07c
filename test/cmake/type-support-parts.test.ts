/** How the generator shares types out among the sources that CMake asks for. */
import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeTree } from "../support/files.ts";
import { mustRun } from "../support/process.ts";
import { BIN } from "../support/zdidl.ts";

/** Generates into `out`, and gives the text of each part by its name. */
async function partsOf(cwd, out = "out") {
  const flags = ["--no-verify", "--type-support", "a.cpp", "--type-support-parts", "4"];
  await mustRun(process.execPath, [BIN, "generate", "idl", "-o", out, ...flags], { cwd });
  const names = readdirSync(join(cwd, out)).filter((name) => /^a_\d\.cpp$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, out, name), "utf8")]));
}

const typesIn = (text) => text.match(/(?<=discovery<::zd_native::)\w+/g) ?? [];
const changed = (before, after) => Object.keys(after).filter((name) => before[name] !== after[name]);
const NAMES = Array.from({ length: 12 }, (_, index) => `S${index}`);
const struct = (name) => `struct ${name} { Id id; };\n`;

test("each type is in one part, and a file that comes or goes changes one part", async () => {
  const files = NAMES.map((name) => [`idl/${name}.idl`, `#include "id.idl"\n${struct(name)}`]);
  const cwd = scratch({ ...Object.fromEntries(files), "idl/id.idl": "typedef long Id;\n" });
  const first = await partsOf(cwd);
  expect(Object.values(first).flatMap(typesIn).sort()).toEqual(NAMES.toSorted());

  writeTree(cwd, { "idl/New.idl": "struct New { long x; };\n" });
  expect(changed(first, await partsOf(cwd))).toHaveLength(1);
  rmSync(join(cwd, "idl/New.idl"));
  expect(await partsOf(cwd)).toEqual(first);

  appendFileSync(join(cwd, "out/a_1.cpp"), "#error edited\n");
  expect(await partsOf(cwd)).toEqual(first);

  writeTree(cwd, { "idl/id.idl": "typedef string Id;\n" });
  const afterEdit = await partsOf(cwd);
  expect(afterEdit).not.toEqual(first);
  expect(afterEdit).toEqual(await partsOf(cwd, "fresh"));
});

test("one large file is spread over all parts", async () => {
  const cwd = scratch({ "idl/all.idl": `typedef long Id;\n${NAMES.map(struct).join("")}` });
  expect(Object.values(await partsOf(cwd)).map((text) => typesIn(text).length)).toEqual([3, 3, 3, 3]);
});
