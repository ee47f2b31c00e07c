/** The names of the type support's sources. A build system asks for them before any IDL is read. */
import type { TypeSupport } from "./request.ts";

/** The sources that hold types: `file` itself, or for several parts `a_1.cpp`, `a_2.cpp` and so on. */
export const partNames = ({ file, parts = 1 }: TypeSupport): string[] =>
  parts === 1 ? [file] : Array.from({ length: parts }, (_, index) => file.replace(/(\.[^.]*)?$/, `_${index + 1}$&`));

/** Beside several parts, `file` holds the code that they share. */
export const isSplit = ({ parts = 1 }: TypeSupport) => parts > 1;

export const typeSupportFiles = (support: TypeSupport): string[] => [
  ...(isSplit(support) ? [support.file] : []),
  ...partNames(support),
];
