/** The generator's own files. Every bundle lies directly in dist/. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BANNER } from "@zdidl/core/markers";
import { hashOf, walk } from "./files.ts";
import { nameBelow } from "./paths.ts";

export const PACKAGE_FOLDER = dirname(import.meta.dirname);
export const RUNTIME_FOLDER = join(PACKAGE_FOLDER, "packages/runtime/include");

/** It names its bundles by their content, so it changes whenever the generator does. */
const BIN_FILE = join(PACKAGE_FOLDER, "dist/zdidl.cjs");

export const generatorIdentity = () => hashOf(readFileSync(BIN_FILE, "utf8"));

export const generatorVersion = (): string =>
  JSON.parse(readFileSync(join(PACKAGE_FOLDER, "package.json"), "utf8")).version;

export interface RuntimeFile {
  readonly name: string;
  readonly source: string;
  readonly content: string;
  readonly hash: string;
}

function runtimeSources(): string[] {
  const sources: string[] = [];
  walk(RUNTIME_FOLDER, (path, entry) => {
    if (!entry.isDirectory() && !entry.name.startsWith(".")) sources.push(path);
    return entry.isDirectory();
  });
  return sources;
}

/** A new generator or runtime shows in one of these. */
export const installedFiles = () => [BIN_FILE, ...runtimeSources()];

/** The C++ runtime as it goes into an output folder. */
export const readRuntime = (): RuntimeFile[] =>
  runtimeSources().map((source) => {
    const content = `${BANNER}\n${readFileSync(source, "utf8")}`;
    return { name: nameBelow(RUNTIME_FOLDER, source) as string, source, content, hash: hashOf(content) };
  });
