/** The names of the type support's sources. A build system asks for them before any IDL is read. */

interface Split {
  readonly file: string;
  readonly parts?: number | undefined;
}

/** The sources that hold types: `file` itself, or for several parts `a_1.cpp`, `a_2.cpp` and so on. */
export const partNames = ({ file, parts = 1 }: Split): string[] =>
  parts === 1 ? [file] : Array.from({ length: parts }, (_, index) => file.replace(/(\.[^.]*)?$/, `_${index + 1}$&`));

/** Beside several parts, `file` holds the code that they share. */
export const typeSupportFiles = (split: Split): string[] => [...new Set([split.file, ...partNames(split)])];
