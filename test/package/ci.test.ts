import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "../support/files.ts";
import { run } from "../support/process.ts";

test.each([
  ["passed", "works", 0],
  ["skipped", "works [needs ../shared]", 0],
  ["skipped", "works [needs ../shared, a platform that this machine cannot run]", 0],
  ["skipped", "works [needs a peer that no registry has (Cyclone 11)]", 0],
  ["skipped", "works [needs ../shared, idlc]", 1],
  ["skipped", "works", 1],
  ["todo", "works", 1],
])("CI judges a %s test named %j with the exit status %i", async (status, title, expected) => {
  const report = JSON.stringify({ testResults: [{ assertionResults: [{ status, title, fullName: title }] }] });
  const file = join(scratch({ "report.json": report }), "report.json");
  expect((await run(process.execPath, [join(ROOT, ".ci/check-skips.mjs"), file])).status).toBe(expected);
});
