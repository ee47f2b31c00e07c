/** The names of the type support's sources. A build system asks for them before any IDL is read. */
import type { TypeSupport } from "./request.ts";

/** `file` itself, or for several parts `a_1.cpp`, `a_2.cpp` and so on. */
export const typeSupportFiles = ({ file, parts = 1 }: TypeSupport): string[] =>
  parts === 1 ? [file] : Array.from({ length: parts }, (_, index) => file.replace(/(\.[^.]*)?$/, `_${index + 1}$&`));
