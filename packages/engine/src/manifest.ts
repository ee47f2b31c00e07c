/** What the last successful run knew of each source file, and which files it keeps in the output folder. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic } from "@zdidl/core/base";
import { CACHE_FOLDER, parseCache, readCacheText } from "./cache.ts";
import { attempt } from "./files.ts";
import type { Reading } from "./input/sources.ts";
import { folded } from "./paths.ts";

/** One source file, compiled alone. */
export interface FileRecord extends Reading {
  readonly path: string;
  readonly stem: string;
  /** The hash of its outputs, if they are an imported library's. */
  readonly imported?: string | undefined;
  readonly failed?: true | undefined;
  readonly keysIncludedType?: true | undefined;
  readonly includes: readonly string[];
  readonly inlined?: readonly string[] | undefined;
  readonly diagnostics?: readonly Diagnostic[] | undefined;
  readonly outputs: readonly (readonly [name: string, hash: string])[];
  readonly byTarget: Readonly<Record<string, TargetRecord>>;
}

export interface TargetRecord {
  /** A hash that changes whenever the region that is verified does. */
  readonly region?: string | undefined;
  readonly summary?: unknown;
}

/** The result of a further check on the IDL. */
export interface CheckRecord extends Reading {
  readonly key: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Manifest {
  /** The hash of the generator and its options, under which `records` hold. */
  readonly key: string;
  /** The group's mark, as seals have it. */
  readonly group: string;
  readonly records: readonly FileRecord[];
  /** Every file that we keep in the output folder, with the source file that it comes from, if any. */
  readonly outputs: readonly (readonly [name: string, source: string])[];
  /** By the name of the target. */
  readonly verified?: Readonly<Record<string, Verified | undefined>> | undefined;
  readonly checks: Readonly<Record<string, CheckRecord>>;
}

/** The regions that passed, each hashed with all that it includes, and the hash of the compiler and the runtime. */
export interface Verified {
  readonly toolchain: string;
  readonly regions: readonly string[];
}

/** The other groups that have a manifest in the output folder. */
export interface OtherGroups {
  readonly marks: ReadonlySet<string>;
  /** The source of the file that one of them keeps under this name: empty for a runtime file. */
  claimTo(name: string): string | undefined;
}

export function otherGroupsIn(outDir: string, ownManifest: string): OtherGroups {
  const folder = join(outDir, CACHE_FOLDER);
  const manifests = (attempt(() => readdirSync(folder)) ?? [])
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith(".manifest") && path !== ownManifest)
    .flatMap((path) => parseCache<Manifest>(readCacheText(path), outDir) ?? []);
  const claims = new Map(manifests.flatMap(({ outputs }) => outputs.map(([name, source]) => [folded(name), source])));
  return { marks: new Set(manifests.map(({ group }) => group)), claimTo: (name) => claims.get(folded(name)) };
}
