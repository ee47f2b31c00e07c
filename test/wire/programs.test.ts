import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { buildProgram, CXX, SANITIZERS } from "../support/cpp.ts";
import { ROOT } from "../support/files.ts";
import { testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { sanitizers } from "../support/sanitizers.ts";
import { generated } from "../support/zdidl.ts";

const HERE = join(ROOT, "test/wire");

/** Runs programs/NAME.cpp on the types of programs/NAME.idl, and gives the failures that it printed. */
async function failuresOf(name: string, moreInputs = {}) {
  const idl = readFileSync(join(HERE, `programs/${name}.idl`));
  const out = await generated({ [`${name}.idl`]: idl, ...moreInputs }, "--no-verify");
  const options = { includes: [out, HERE], flags: [...SANITIZERS, "-pthread"] };
  return (await mustRun(await buildProgram([join(HERE, `programs/${name}.cpp`)], options))).stdout;
}

testWith(sanitizers(CXX))("the bytes of ROS 2, Fast CDR and OpenDDS are read and written", async () => {
  expect(await failuresOf("vendors", { "chat_msgs/msg/Line.msg": "wstring text\nint32 number\n" })).toBe("");
});

testWith(sanitizers(CXX))("awkward keys, large samples and newer unions cost little and lose nothing", async () => {
  expect(await failuresOf("resources")).toBe("");
});
