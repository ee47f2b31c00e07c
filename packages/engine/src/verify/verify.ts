/** Decides which classic regions the compiler has yet to see. */
import type { Diagnostic } from "@zdidl/core/compilation";
import { hashOf } from "../files.ts";
import type { Graph } from "../graph.ts";
import type { Entry, Verified } from "../manifest.ts";
import type { Run } from "../run.ts";

export interface Verification {
  /** For the next manifest. */
  readonly record: Verified | undefined;
  readonly compiled: readonly Entry[];
  readonly errors: readonly Diagnostic[];
}

export async function verify(run: Run, graph: Graph): Promise<Verification> {
  const { toolchain } = run.request;
  const earlier = run.previous?.verified;
  const units = graph.units.filter((unit) => unit.region !== undefined);
  if (toolchain === undefined || units.length === 0) return { record: earlier, compiled: [], errors: [] };

  const hashes = new Map<string, string | undefined>();
  for (const { path, region, imported, includes } of graph.units) {
    const own = region ?? imported;
    hashes.set(path, includes.length === 0 ? own : hashOf(own + includes.map((file) => hashes.get(file)).join()));
  }
  const record = {
    toolchain: hashOf(JSON.stringify([run.compiler, run.runtime.map(({ hash }) => hash)])),
    regions: units.map(({ path }) => hashes.get(path) as string),
  };
  const passed = new Set(earlier?.toolchain === record.toolchain ? earlier.regions : []);
  const compiled = units.filter(({ path }) => !passed.has(hashes.get(path) as string));
  if (compiled.length === 0) return { record, compiled, errors: [] };
  const { compileRegions } = await import("./compile.ts");
  return { record, compiled, errors: await compileRegions(run, toolchain, graph, compiled) };
}
