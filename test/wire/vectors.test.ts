import { describe, expect } from "vitest";
import { buildProgram, CXX, SANITIZERS } from "../support/cpp.ts";
import { programs, testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { sanitizers } from "../support/sanitizers.ts";
import { GROUPS, vectorProgram } from "./vector-programs.ts";

describe.each(GROUPS)("the peers' vectors in $names", (group) => {
  const build = async (options) => {
    const { source, includes, count } = await vectorProgram(group);
    return { program: await buildProgram([source], { includes, ...options }), expected: `${count} checks` };
  };

  testWith(sanitizers(CXX))("hold, and seeded mutations of them do no harm, under ASan and UBSan", async () => {
    // `char` is unsigned on the big-endian machine below, so both kinds are run.
    const { program, expected } = await build({ flags: [...SANITIZERS, "-fsigned-char", "-DMUTATIONS=150"] });
    expect((await mustRun(program)).stdout).toBe(expected);
  });

  testWith(programs("s390x-linux-gnu-g++", "qemu-s390x"))("hold on a big-endian machine", async () => {
    const { program, expected } = await build({ compiler: "s390x-linux-gnu-g++", flags: ["-static", "-DMUTATIONS=5"] });
    expect((await mustRun("qemu-s390x", [program])).stdout).toBe(expected);
  });

  testWith(programs("x86_64-w64-mingw32-g++"))("compile for Windows", async () => {
    const flags = ["-fsyntax-only", "-DMUTATIONS=0"];
    await expect(build({ compiler: "x86_64-w64-mingw32-g++", flags })).resolves.toBeDefined();
  });
});
