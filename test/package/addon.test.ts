import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/files.ts";
import { mustRun, run } from "../support/process.ts";
import { BIN } from "../support/zdidl.ts";
import { env } from "./checkout.ts";

/** A copy of the example, with links to the commands that `npm install` would give it. */
function example() {
  const folder = scratch();
  const filter = (path) => !["node_modules", "build", "generated"].includes(basename(path));
  cpSync(join(ROOT, "examples/node-addon"), folder, { recursive: true, filter });
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(BIN, join(folder, "node_modules/.bin/zdidl"));
  for (const name of ["cmake-js", "esbuild"]) {
    symlinkSync(join(ROOT, "node_modules/.bin", name), join(folder, "node_modules/.bin", name));
  }
  return folder;
}

test("the addon example builds through the prebuild hook, hands bytes across, and recompiles only for a real edit", async () => {
  const cwd = example();
  const compiles = async () => /Building CXX/.test((await mustRun("npm", ["run", "build"], { cwd, env })).stdout);
  const node = (...args) => run(process.execPath, args, { cwd });
  const report = { stamp: { sec: 1700000000, nanosec: 500000000 }, station: "roof", celsius: 21.5, gusts: [3.5, 7.25] };

  expect(await compiles()).toBe(true);
  expect(JSON.parse((await node("build/main.cjs")).stdout)).toEqual(report);
  const truncated = await node("-e", 'require("./build/Release/weather.node").addGust(Buffer.of(0, 1, 0, 0, 9), 1)');
  expect(truncated).toMatchObject({ status: 1, stderr: expect.stringMatching(/Error: .*(offset|byte)/) });

  const stamp = join(cwd, "idl/weather_msgs/msg/Stamp.idl");
  expect(await compiles()).toBe(false);
  appendFileSync(stamp, "// A remark.\n");
  expect(await compiles()).toBe(false);

  writeFileSync(stamp, readFileSync(stamp, "utf8").replace(/(int32 sec;)(\s+)(uint32 nanosec;)/, "$3$2$1"));
  expect(await compiles()).toBe(true);
  expect((await node("build/main.cjs")).stdout).toContain('{"stamp":{"nanosec":500000000,"sec":1700000000},');
});
