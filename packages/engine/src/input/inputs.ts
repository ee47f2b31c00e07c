/** From files, folders and globs to a list of IDL files that does not depend on their order. */
import { resolve } from "node:path";
import { isHidden, statOf } from "../files.ts";
import { childOf } from "../paths.ts";
import { type Request, UsageError } from "../request.ts";
import { isIdlName, listFolder, realPathOf, type Trace } from "./trace.ts";

export interface Inputs {
  /** Sorted, and each file once, however many links lead to it. */
  readonly files: readonly string[];
  /** The inputs that are folders, outer ones first. */
  readonly folders: readonly string[];
  readonly byRealPath: ReadonlyMap<string, string>;
}

export async function findInputs(request: Pick<Request, "cwd" | "inputs">, trace: Trace): Promise<Inputs> {
  const realPaths = new Map<string, string>();
  const folders = new Set<string>();
  const excluded: string[] = [];
  const expand = async (pattern: string) => (await import("./globs.ts")).expandGlob(pattern, request.cwd, trace);

  for (const input of request.inputs) {
    const path = resolve(request.cwd, input);
    const stats = statOf(path);
    if (stats?.isDirectory()) {
      folders.add(path);
      searchFolder(path, realPathOf(path, trace), [], realPaths, trace);
    } else if (stats?.isFile()) {
      realPaths.set(path, realPathOf(path, trace));
    } else if (input.startsWith("!")) {
      excluded.push(...(await expand(input.slice(1))));
    } else {
      trace.absent.add(path);
      const matches = (await expand(input)).filter(isIdlName);
      if (matches.length === 0) {
        throw new UsageError(`no IDL file or folder matches '${input}' in ${request.cwd}; check the path`);
      }
      for (const match of matches) realPaths.set(match, realPathOf(match, trace));
    }
  }
  for (const path of excluded) realPaths.delete(path);

  const byRealPath = new Map<string, string>();
  for (const path of [...realPaths.keys()].sort()) {
    const real = realPaths.get(path) as string;
    if (path === real || !byRealPath.has(real)) byRealPath.set(real, path);
  }
  return { files: [...byRealPath.values()].sort(), folders: [...folders].sort(), byRealPath };
}

/** Follows links, except those back into a folder that is being searched. */
function searchFolder(
  folder: string,
  realFolder: string,
  outer: readonly string[],
  realPaths: Map<string, string>,
  trace: Trace,
): void {
  if (outer.includes(realFolder)) return;
  for (const entry of listFolder(folder, trace)) {
    if (isHidden(entry.name)) continue;
    const path = childOf(folder, entry.name);
    const linked = entry.isSymbolicLink();
    const kind = linked ? statOf(path) : entry;
    const real = linked ? realPathOf(path, trace) : childOf(realFolder, entry.name);
    if (kind?.isDirectory()) searchFolder(path, real, [...outer, realFolder], realPaths, trace);
    else if (kind?.isFile() && isIdlName(entry.name)) realPaths.set(path, real);
  }
}
