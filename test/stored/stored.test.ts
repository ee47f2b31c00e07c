/** Each line of format-1.txt is a name, an XCDR version, a dialect, and a payload that the first release wrote. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram } from "../support/cpp.ts";
import { ROOT } from "../support/files.ts";
import { mustRun } from "../support/process.ts";
import { generated } from "../support/zdidl.ts";

const HERE = join(ROOT, "test/stored");
const SAMPLES = join(HERE, "format-1.txt");

test.each([
  { how: "with default options", options: [], flags: [] },
  { how: "with --no-ros2", options: ["--no-ros2"], flags: ["-DNO_ROS2"] },
])("every stored sample opens $how, unchanged or through the changelog's step", async ({ options, flags }) => {
  const out = await generated(join(HERE, "idl"), "--no-verify", ...options);
  const program = await buildProgram([join(HERE, "open.cpp")], { includes: [out, join(ROOT, "test/wire")], flags });
  const count = readFileSync(SAMPLES, "utf8").trim().split("\n").length;
  expect((await mustRun(program, [SAMPLES])).stdout).toBe(`${count} opened`);
});
