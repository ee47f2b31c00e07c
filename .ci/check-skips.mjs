// Fails if vitest's JSON report has a test that did not run, unless no package could have let it run.
import { readFileSync } from "node:fs";

const EXCUSES = [
  "../shared",
  "a platform that this machine cannot run",
  "the right to make network namespaces",
  "a peer that no registry has",
];

const isExcused = (title) =>
  title
    .match(/\[needs (.+)\]$/)?.[1]
    .split(", ")
    // An excuse may say in parentheses what is missing.
    .every((need) => EXCUSES.includes(need.replace(/ \(.+\)$/, "")));

const unexcused = JSON.parse(readFileSync(process.argv[2], "utf8"))
  .testResults.flatMap((file) => file.assertionResults)
  .filter((test) => test.status !== "passed" && !isExcused(test.title));

for (const test of unexcused) console.error(`Not run: ${test.fullName}`);
if (unexcused.length > 0) {
  console.error("Add what these tests need to the packages in .ci/run.");
  process.exit(1);
}
