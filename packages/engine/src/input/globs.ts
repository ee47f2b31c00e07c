import type { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { globSync } from "tinyglobby";
import { withSlashes } from "../paths.ts";
import { listFolder, type Trace } from "./trace.ts";

/** The files that match, as absolute paths. A folder stands for all that it holds. */
export function expandGlob(pattern: string, cwd: string, trace: Trace): string[] {
  const ignore = pattern.includes("node_modules") ? [] : ["**/node_modules"];
  const fs = { readdirSync: ((folder: string) => listFolder(resolve(folder), trace)) as unknown as typeof readdirSync };
  return globSync(withSlashes(pattern), { cwd, absolute: true, ignore, fs }).map((path) => resolve(path));
}
