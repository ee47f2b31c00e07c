/** The npm side: a `prebuild` hook, and the API from a script. Verification is off, as the other sections time it. */
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "../../support/files.ts";
import { mustRun } from "../../support/process.ts";
import { bareNode, coldIdlc } from "../generators.ts";
import { type Row, type Section, withPrograms } from "../row.ts";
import { race } from "../timing.ts";
import { tree } from "../workloads.ts";

const files = tree(200);

function project(prebuild: string) {
  const zdidl = { inputs: ["."], outDir: ".generated", verify: false };
  const cwd = scratch({
    ...files,
    "package.json": JSON.stringify({ scripts: { prebuild, build: "true" }, zdidl }),
    "script.mjs": 'import { generate } from "zdidl";\nawait generate();\n',
  });
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(cwd, "node_modules/zdidl"));
  symlinkSync("../zdidl/dist/zdidl.cjs", join(cwd, "node_modules/.bin/zdidl"));
  return {
    cwd,
    clean: () => rmSync(join(cwd, zdidl.outDir), { recursive: true, force: true }),
    build: { run: () => mustRun("npm", ["run", "--silent", "build"], { cwd }) },
    script: { run: () => mustRun(process.execPath, ["script.mjs"], { cwd }) },
  };
}

async function measure(): Promise<Row[]> {
  const { cwd, clean, build, script } = project("zdidl generate");
  const work = "generate() from a script, cold";
  const cold = await withPrograms(["idlc"], work, async () => {
    const times = await race({ ours: { ...script, prepare: clean }, theirs: coldIdlc(cwd, Object.keys(files)) }, 3);
    return [{ work, beside: "idlc, a process for each file", ...times, unit: "s" }];
  });
  await script.run();
  const idle = await race({ ours: script, theirs: bareNode }, 11);
  await build.run();
  const hook = await race({ ours: build, theirs: project("node -e 0").build }, 7);
  return [
    ...cold,
    { work: "generate() with nothing to do", beside: "node -e 0", ...idle, unit: "s", goal: { atMostTimes: 2.5 } },
    {
      work: "npm run build with nothing to do",
      beside: "the same with node -e 0 as its prebuild",
      ...hook,
      unit: "s",
      goal: { atMostTimes: 2 },
    },
  ];
}

export const npm: Section = { name: "npm", title: "An npm project of 200 IDL files", run: measure };
