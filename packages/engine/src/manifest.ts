/** What the last successful run knew of each IDL file, and which files it keeps in the output folder. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic } from "@zdidl/core/compilation";
import type { EnumeratorSummary } from "@zdidl/core/targets/cpp/shared-enumerators";
import { CACHE_FOLDER, parseCache, readCacheText } from "./cache.ts";
import { attempt } from "./files.ts";
import type { Reading } from "./input/sources.ts";

/** One IDL file, compiled alone. */
export interface Entry extends Reading {
  readonly path: string;
  readonly header: string;
  /** The hash of the header, if it is an imported library's. */
  readonly imported?: string | undefined;
  readonly failed?: true | undefined;
  readonly includes: readonly string[];
  readonly inlined?: readonly string[] | undefined;
  readonly diagnostics?: readonly Diagnostic[] | undefined;
  readonly outputs: readonly (readonly [name: string, hash: string])[];
  /** The hash of the classic region. */
  readonly region?: string | undefined;
  /** The qualified names that it declares, without typedefs, which may be repeated. */
  readonly names?: readonly string[] | undefined;
  readonly enums?: EnumeratorSummary | undefined;
}

/** The qualified names that no other file in one translation unit may declare. */
export const namesOf = ({ names = [], enums = [] }: Entry) => [
  ...names,
  ...enums.flatMap(({ scope, enumerators }) => enumerators.map(({ name }) => scope + name)),
];

/** The result of a further check on the IDL. */
export interface CheckRecord extends Reading {
  readonly key: string;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Manifest {
  /** The hash of the generator and its options, under which `entries` hold. */
  readonly key: string;
  readonly entries: readonly Entry[];
  /** Every file that we keep in the output folder, with the IDL file that it comes from, if any. */
  readonly outputs: readonly (readonly [name: string, source: string])[];
  readonly verified?: Verified | undefined;
  readonly checks: Readonly<Record<string, CheckRecord>>;
}

/** The regions that passed, each hashed with all that it includes, and the hash of the compiler and the runtime. */
export interface Verified {
  readonly toolchain: string;
  readonly regions: readonly string[];
}

/** The files that other groups keep in the output folder, each with its IDL file. */
export function otherGroupsOutputs(outDir: string, own: string): Map<string, string> {
  const folder = join(outDir, CACHE_FOLDER);
  const paths = (attempt(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
  const others = paths.filter((path) => path.endsWith(".manifest") && path !== own);
  return new Map(others.flatMap((path) => parseCache<Manifest>(readCacheText(path), outDir)?.outputs ?? []));
}
