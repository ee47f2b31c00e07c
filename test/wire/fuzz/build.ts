import { join } from "node:path";
import { buildProgram, SANITIZERS } from "../../support/cpp.ts";
import { ROOT } from "../../support/files.ts";
import { generated } from "../../support/zdidl.ts";

const HERE = join(ROOT, "test/wire/fuzz");

export async function buildFuzzer(optimisation) {
  const includes = [await generated(HERE, "--views"), join(HERE, ".."), join(ROOT, "test/views")];
  const flags = [optimisation, "-fsanitize=fuzzer", ...SANITIZERS];
  return buildProgram([join(HERE, "harness.cpp")], { compiler: "clang++", includes, flags });
}
