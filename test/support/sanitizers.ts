import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { SANITIZERS } from "./cpp.ts";
import { scratch } from "./files.ts";

const answers = new Map();

function links(compiler) {
  const args = [...SANITIZERS, "-xc++", "-", "-o", join(scratch(), "probe")];
  return spawnSync(compiler, args, { input: "int main() {}" }).status === 0;
}

/** For `testWith`: each compiler, with its sanitizer runtime. Clang's is a package of its own, and often absent. */
export function sanitizers(...compilers) {
  for (const compiler of compilers) if (!answers.has(compiler)) answers.set(compiler, links(compiler));
  return Object.fromEntries(compilers.map((compiler) => [`${compiler} with sanitizers`, answers.get(compiler)]));
}
