/** What a build pays once the headers exist, and what verification adds. */
import { CXX, checkSyntax } from "../../support/cpp.ts";
import { scratch, writeTree } from "../../support/files.ts";
import { bareNode, generate } from "../generators.ts";
import type { Row, Section } from "../row.ts";
import { race } from "../timing.ts";
import { tree, withNewMember } from "../workloads.ts";

const files = tree(200);
const beside = "node -e 0";

async function nothingToDo(): Promise<Row> {
  const [folder, out] = [scratch(files), scratch()];
  const run = () => generate(folder, out);
  await run();
  const times = await race({ ours: { run }, theirs: bareNode }, 21);
  return { work: "Nothing to do, 200 files, verification on", beside, ...times, unit: "s", goal: { atMostTimes: 2.5 } };
}

async function oneLeaf(): Promise<Row> {
  const [folder, out] = [scratch(files), scratch()];
  const leaf = Object.keys(files).at(-1);
  const prepare = () => writeTree(folder, { [leaf]: withNewMember(files[leaf]) });
  const run = () => generate(folder, out, "--no-verify");
  await run();
  const times = await race({ ours: { prepare, run }, theirs: bareNode }, 21);
  return { work: "One leaf edited among 200, --no-verify", beside, ...times, unit: "s", isYardstick: true };
}

/** Ours is a whole run, Node's start included, that finds its headers written but not yet verified. */
async function coldVerification(): Promise<Row> {
  const folder = scratch(files);
  let out = "";
  const prepare = () => {
    out = scratch();
    return generate(folder, out, "--no-verify");
  };
  const includes = Object.keys(files).map((name) => `#include "${name.replace(".idl", ".hpp")}"\n`);
  const compile = () => checkSyntax(includes.join(""), { includes: [out], standard: "c++03" });
  const times = await race({ ours: { prepare, run: () => generate(folder, out) }, theirs: { run: compile } }, 3);
  const work = "Cold verification of 200 files";
  return { work, beside: `one ${CXX} -fsyntax-only`, ...times, unit: "s", goal: { atMostTimes: 1.3 } };
}

export const rebuilds: Section = {
  name: "rebuilds",
  title: "Rebuilds and verification",
  run: async () => [await nothingToDo(), await oneLeaf(), await coldVerification()],
};
