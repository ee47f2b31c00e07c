/** Arithmetic on absolute, normalised paths. It runs for every file in every build, so it avoids `path.relative`. */
import { existsSync } from "node:fs";
import { dirname, isAbsolute, sep } from "node:path";
import type { Request } from "./request.ts";

const IGNORES_CASE = process.platform === "win32" || process.platform === "darwin";

/** Names as the platform's usual file system compares them. */
export const folded = (name: string) => (IGNORES_CASE ? name.toLowerCase() : name);

export const withSeparator = (folder: string) => (folder.endsWith(sep) ? folder : folder + sep);

export const withSlashes = (path: string) => (sep === "/" ? path : path.replaceAll(sep, "/"));

/** `name` has `/` between its parts, and none of them is `.` or `..`. */
export const childOf = (folder: string, name: string) =>
  withSeparator(folder) + (sep === "/" ? name : name.replaceAll("/", sep));

/** The name of `path` below `folder`, with `/`, if it is there. */
export function nameBelow(folder: string, path: string): string | undefined {
  const prefix = withSeparator(folder);
  return folded(path.slice(0, prefix.length)) === folded(prefix) ? withSlashes(path.slice(prefix.length)) : undefined;
}

export const isWithin = (folder: string, path: string) => nameBelow(folder, withSeparator(path)) !== undefined;

/** The first of `folder` and its ancestors that passes `test`, else the root. */
export function closest(folder: string, test: (folder: string) => boolean): string {
  let candidate = folder;
  while (!test(candidate) && dirname(candidate) !== candidate) candidate = dirname(candidate);
  return candidate;
}

/** The folder that changes when the missing `path` appears. */
export const closestExistingFolder = (path: string) => closest(dirname(path), existsSync);

/** A path for a message: relative, if the user's inputs are. */
export function shown({ cwd, inputs }: Pick<Request, "cwd" | "inputs">, path: string): string {
  return inputs.every(isAbsolute) ? path : (nameBelow(cwd, path) ?? path);
}
