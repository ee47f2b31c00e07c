/** Further checks on a run's IDL, whose results are cached in the manifest. */
import type { Diagnostic } from "@zdidl/core/compilation";
import { hashOf } from "./files.ts";
import type { Graph } from "./graph.ts";
import type { Reading, Sources } from "./input/sources.ts";
import type { Run } from "./run.ts";

export interface Check {
  readonly name: string;
  /** The files that the check reads beside the run's own. */
  readonly sources: Sources;
  /** Runs only if those files, the run's own or the options have changed. It says what it read of `sources`. */
  compute(): Promise<{ diagnostics: readonly Diagnostic[]; reading: Reading }>;
}

export async function cachedCheck(run: Run, graph: Graph, check: Check): Promise<readonly Diagnostic[]> {
  const own = graph.units.map(({ header, files }) => [header, files.map((file) => file[1])]);
  const others = [...check.sources.inputs].map((path) => check.sources.read(path).hash);
  const key = hashOf(JSON.stringify([run.key, own, others]));
  let record = run.previous?.checks[check.name];
  if (record?.key !== key || !check.sources.isCurrent(record)) {
    const { diagnostics, reading } = await check.compute();
    record = { key, diagnostics, ...reading };
  }
  run.checks[check.name] = record;
  return record.diagnostics;
}
