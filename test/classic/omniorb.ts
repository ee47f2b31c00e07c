/** omniORB is the peer of the classic mapping: a program that builds against both must do the same. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CXX } from "../support/cpp.ts";
import { ROOT, scratch } from "../support/files.ts";
import { hasProgram, mustRun } from "../support/process.ts";

export const IDL = join(ROOT, "test/classic/idl");
export const PROGRAMS = join(ROOT, "test/classic/programs");
export const OMNI_LIBRARIES = ["-lomniORB4", "-lomnithread", "-pthread"];
export const omniOrb = { omniORB: hasProgram("omniidl") && existsSync("/usr/include/omniORB4/CORBA.h") };

/** A folder with omniORB's `NAME.hh` and `NAMESK.cc` for `NAME.idl`. */
export async function omniStubs(name) {
  const folder = scratch();
  await mustRun("omniidl", ["-bcxx", `-C${folder}`, join(IDL, `${name}.idl`)]);
  return folder;
}

/** What a program prints when it is built against omniORB's types for `NAME.idl`, which it includes as TYPES. */
export async function printedByOmniOrb(source, name) {
  const folder = await omniStubs(name);
  const sources = [source, `${name}SK.cc`];
  await mustRun(CXX, ["-std=c++03", "-w", "-I.", `-DTYPES="${name}.hh"`, ...sources, ...OMNI_LIBRARIES], {
    cwd: folder,
  });
  return (await mustRun(join(folder, "a.out"), [], { timeout: 30_000 })).stdout;
}
