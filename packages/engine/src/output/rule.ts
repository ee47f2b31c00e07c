/** The files for a build system: the depfile and the stamp say when to run again, and the listing what is written. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { memoized } from "@zdidl/core/base";
import { attempt } from "../files.ts";
import type { GenerationStart } from "../generation.ts";
import { sensitiveFolders } from "../input/trace.ts";
import { installedFiles } from "../installation.ts";
import { childOf, closestExistingFolder, isWithin, withSlashes } from "../paths.ts";
import type { ListedOutput, Rule } from "../request.ts";
import { retryWhileBusy } from "./retry.ts";

const escaped = (path: string) =>
  withSlashes(path)
    .replace(/(\\*)([ \t#])/g, "$1$1\\$2")
    .replaceAll("$", "$$$$");

export async function writeRule(start: GenerationStart, rule: Rule, outputs: readonly string[]): Promise<void> {
  const isBusy = memoized((folder: string) => isBuildFolder(rule, folder));
  const { depfile } = rule;
  if (depfile !== undefined) {
    const folders = [...sensitiveFolders(start.trace)].filter((folder) => !isBusy(folder));
    const words = [`${escaped(rule.stamp)}:`, ...prerequisites(start, rule, folders, outputs).map(escaped)];
    const draft = `${depfile}.tmp`;
    write(draft, `${words.join(" \\\n  ")}\n`);
    await retryWhileBusy(() => renameSync(draft, depfile));
  }
  const unwatched = rule.buildDir ? [...start.trace.absent].filter((path) => isBusy(closestExistingFolder(path))) : [];
  write(rule.stamp, unwatched.map((path) => `${withSlashes(path)}\n`).join(""));
}

/** Builds write to such a folder, so a rule that depended on it would run again and again. */
const isBuildFolder = ({ buildDir }: Rule, folder: string) =>
  buildDir !== undefined &&
  isWithin(buildDir, folder) &&
  (isWithin(folder, buildDir) || existsSync(childOf(folder, "CMakeFiles")));

function prerequisites(
  { request, trace }: GenerationStart,
  rule: Rule,
  folders: readonly string[],
  outputs: readonly string[],
): string[] {
  return [
    ...trace.files.keys(),
    ...folders,
    ...installedFiles(request.targets),
    ...(rule.listOutputs ? outputs.map((name) => childOf(request.outDir, name)) : []),
  ];
}

export function formatListing(outputs: readonly ListedOutput[]): string {
  const lines = outputs.map(([kind, name, source]) => `${kind}\t${name}\t${withSlashes(source)}\n`);
  return lines.sort().join("");
}

/** An unchanged list keeps its time, since CMake configures again when that changes. */
export function writeListing(path: string, outputs: readonly ListedOutput[]): void {
  const text = formatListing(outputs);
  if (attempt(() => readFileSync(path, "utf8")) !== text) write(path, text);
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
