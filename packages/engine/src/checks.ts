/** Further checks on a run's IDL, whose results are cached in the manifest. */
import type { Diagnostic } from "@zdidl/core/base";
import { hashOf } from "./files.ts";
import type { Generation } from "./generation.ts";
import type { Graph } from "./graph.ts";
import type { Reading, Sources } from "./input/sources.ts";

export interface Check {
  readonly name: string;
  /** The files that the check reads beside the run's own. */
  readonly sources: Sources;
  /** Runs only if those files, the run's own or the options have changed. It says what it read of `sources`. */
  compute(): Promise<{ diagnostics: readonly Diagnostic[]; reading: Reading }>;
}

export async function cachedCheck(generation: Generation, graph: Graph, check: Check): Promise<readonly Diagnostic[]> {
  const own = graph.units.map(({ stem, files }) => [stem, files.map(([, fingerprint]) => fingerprint)]);
  const others = [...check.sources.inputs].map((path) => check.sources.read(path).hash);
  const key = hashOf(JSON.stringify([generation.key, own, others]));
  let record = generation.previous?.checks[check.name];
  if (record?.key !== key || !check.sources.isCurrent(record)) {
    const { diagnostics, reading } = await check.compute();
    record = { key, diagnostics, ...reading };
  }
  generation.checks[check.name] = record;
  return record.diagnostics;
}
