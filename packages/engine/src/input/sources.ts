/** The IDL files of one run. */
import type { IncludeLookup } from "@zdidl/core/compilation";
import { memoized } from "@zdidl/core/memo";
import { findInputs } from "./inputs.ts";
import { type Layout, type LayoutRequest, layoutOf } from "./layout.ts";
import { type PackedLookup, pack } from "./lookups.ts";
import { readSource, type Source } from "./read.ts";
import type { Trace } from "./trace.ts";

/** What a result was made from. The result holds for as long as all of this does. */
export interface Reading {
  readonly files: readonly (readonly [path: string, hash: string])[];
  readonly lookups: readonly PackedLookup[];
}

export interface Sources extends Layout {
  read(path: string): Source;
  reading(files: Iterable<string>, lookups: readonly IncludeLookup[]): Reading;
  isCurrent(reading: Reading): boolean;
}

/** `readOnce` gives the same answer each time that it is asked for a path. */
export async function openSources(
  request: LayoutRequest,
  trace: Trace,
  readOnce = memoized(readSource),
): Promise<Sources> {
  const layout = layoutOf(request, await findInputs(request, trace), trace);

  function read(path: string): Source {
    const source = readOnce(path);
    trace.files.set(path, source.hash);
    return source;
  }

  const hashNow = (path: string) => read(path).hash;
  return {
    ...layout,
    read,
    reading: (files, lookups) => ({
      files: [...new Set(files)].map((path) => [path, hashNow(path)]),
      lookups: lookups.map(pack),
    }),
    // Lookups come first, so that a file that is no longer included is not read.
    isCurrent: ({ files, lookups }) =>
      lookups.every((lookup) => (layout.resolve(lookup[0], lookup[1], lookup[2]) ?? "") === lookup[3]) &&
      files.every((file) => hashNow(file[0]) === file[1]),
  };
}
