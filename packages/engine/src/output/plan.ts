/** What must change in the output folder. Nothing here writes. */
import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Diagnostic } from "@zdidl/core/compilation";
import { BANNER } from "@zdidl/core/markers";
import { memoized } from "@zdidl/core/memo";
import { CACHE_FOLDER } from "../cache.ts";
import { attempt, borrowBytes, hashOf, isHidden, statOf, walk } from "../files.ts";
import type { Graph } from "../graph.ts";
import { otherGroupsOutputs } from "../manifest.ts";
import { childOf, closest, folded, nameBelow, shown } from "../paths.ts";
import { problem } from "../request.ts";
import type { Run } from "../run.ts";

export interface Output {
  /** Below the output folder, with `/`. */
  readonly name: string;
  readonly hash: string;
  /** The IDL file; empty for the runtime. */
  readonly source: string;
  /** For what the builder does not make. */
  readonly content?: string;
}

export interface Plan {
  readonly outputs: readonly Output[];
  /** Missing, or with other bytes. */
  readonly toWrite: ReadonlySet<Output>;
  readonly toRemove: readonly string[];
  readonly obstacles: readonly Diagnostic[];
}

const FRAGMENT_HEADER = `${BANNER}\n// This IDL is generated inline, in the files that include it.\n`;

export function planOutputs(run: Run, graph: Graph, more: readonly Output[] = []): Plan {
  const { request, previous } = run;
  const outputs = [...outputsOf(run, graph), ...more];
  const toWrite = new Set(outputs.filter(({ name, hash }) => run.outputHashes.of(name) !== hash));

  const listed = new Set(previous?.outputs.map((output) => output[0]));
  const wanted = new Set(outputs.map(({ name }) => folded(name)));
  const earlier = previous ? [...listed] : sweep(run);
  const unwanted = earlier.filter((name) => !wanted.has(folded(name)) && isFileOf(request.outDir, name));
  if (toWrite.size + unwanted.length === 0) return { outputs, toWrite, toRemove: [], obstacles: [] };

  const claimed = otherGroupsOutputs(request.outDir, run.manifestPath);
  // By path, as one file may be in the way of many.
  const obstacles = new Map<string, Diagnostic>();
  const obstacleTo = obstacleFinder();
  for (const { name, source } of toWrite) {
    const path = childOf(request.outDir, name);
    const rival = claimed.get(name) ?? source;
    const foreign = obstacleTo(path, listed.has(name) || claimed.has(name));
    if (foreign !== undefined) {
      const message = `${shown(request, foreign)} was not written by zdidl, and is in the way of a generated file`;
      obstacles.set(foreign, problem("foreign-file", `${message}; move it, or choose another output folder`));
    } else if (rival !== source && existsSync(rival) && existsSync(path)) {
      const message = `another group generates ${shown(request, path)} from ${shown(request, rival)}`;
      obstacles.set(path, problem("shared-output", `${message}; give each group its own output folder`));
    }
  }
  return {
    outputs,
    toWrite,
    toRemove: unwanted.filter((name) => !claimed.has(name)),
    obstacles: [...obstacles.values()],
  };
}

/** Finds what is not ours and stands at `path`, or in the place of one of its folders. */
function obstacleFinder(): (path: string, listed: boolean) => string | undefined {
  const existingPart = memoized((folder: string) => closest(folder, existsSync));
  const isFolder = memoized((path: string) => statOf(path)?.isDirectory());
  return (path, listed) => {
    const folder = dirname(path);
    const existing = existingPart(folder);
    if (!isFolder(existing)) return existing;
    const stats = existing === folder && attempt(() => lstatSync(path, { throwIfNoEntry: false }));
    return stats && (stats.isDirectory() || !(listed || hasBanner(path))) ? path : undefined;
  };
}

function outputsOf({ request, runtime }: Run, { units, fragments }: Graph): Output[] {
  const outputs: Output[] = units.flatMap((unit) =>
    unit.outputs.map((output) => ({ name: output[0], hash: output[1], source: unit.path })),
  );
  // A build system that was given the list of inputs expects a header for each.
  for (const { header, path } of request.requireListed ? fragments : []) {
    outputs.push({ name: header, hash: hashOf(FRAGMENT_HEADER), source: path, content: FRAGMENT_HEADER });
  }
  return [...outputs, ...runtime.map((file) => ({ ...file, source: "" }))];
}

const isFileOf = (outDir: string, name: string) =>
  nameBelow(outDir, join(outDir, name)) === name && statOf(join(outDir, name))?.isFile();

const hasBanner = (path: string) =>
  statOf(path)?.isFile() &&
  attempt(() => borrowBytes(path, BANNER.length).toString("utf8", 0, BANNER.length)) === BANNER;

/** Without a manifest, the banner tells which files are ours. Other output folders inside this one are left alone. */
function sweep({ request: { outDir, group }, previousText, runtime }: Run): string[] {
  // A new group cannot have written what is there.
  if (group !== undefined && previousText === undefined) return [];
  const signs = [CACHE_FOLDER, ...new Set(runtime.map(({ name }) => name.replace(/\/.*/, "")))];
  const isOutputFolder = (folder: string) => signs.some((name) => existsSync(childOf(folder, name)));
  const names: string[] = [];
  attempt(() =>
    walk(outDir, (path, entry) => {
      if (entry.isDirectory()) return !isHidden(entry.name) && !isOutputFolder(path);
      if (/\.[ch]pp$/.test(entry.name) && hasBanner(path)) names.push(nameBelow(outDir, path) as string);
      return false;
    }),
  );
  return names;
}
