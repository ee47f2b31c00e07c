/** The depfile and the stamp, by which Make and Ninja know when to run the generator again. */
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { memoized } from "@zdidl/core/memo";
import { sensitiveFolders } from "../input/trace.ts";
import { installedFiles } from "../installation.ts";
import { childOf, closestExistingFolder, isWithin, withSlashes } from "../paths.ts";
import type { Rule } from "../request.ts";
import type { Start } from "../run.ts";

const escaped = (path: string) =>
  withSlashes(path)
    .replace(/(\\*)([ \t#])/g, "$1$1\\$2")
    .replaceAll("$", "$$$$");

export function writeRule(start: Start, rule: Rule, outputs: readonly string[]): void {
  const isBusy = memoized((folder: string) => isBuildFolder(rule, folder));
  if (rule.depfile !== undefined) {
    const folders = [...sensitiveFolders(start.trace)].filter((folder) => !isBusy(folder));
    const words = [`${escaped(rule.stamp)}:`, ...prerequisites(start, rule, folders, outputs).map(escaped)];
    const draft = `${rule.depfile}.tmp`;
    write(draft, `${words.join(" \\\n  ")}\n`);
    renameSync(draft, rule.depfile);
  }
  const unwatched = rule.buildDir ? [...start.trace.absent].filter((path) => isBusy(closestExistingFolder(path))) : [];
  write(rule.stamp, unwatched.map((path) => `${withSlashes(path)}\n`).join(""));
}

/** Builds write to such a folder, so a rule that depended on it would run again and again. */
const isBuildFolder = ({ buildDir }: Rule, folder: string) =>
  buildDir !== undefined &&
  isWithin(buildDir, folder) &&
  (folder === buildDir || existsSync(childOf(folder, "CMakeFiles")));

function prerequisites(
  { request, trace }: Start,
  rule: Rule,
  folders: readonly string[],
  outputs: readonly string[],
): string[] {
  return [
    ...trace.files.keys(),
    ...folders,
    ...installedFiles(),
    ...(rule.listOutputs ? outputs.map((name) => childOf(request.outDir, name)) : []),
  ];
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
