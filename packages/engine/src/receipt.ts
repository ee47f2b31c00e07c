/** A run that is asked the same as the last, and finds all that the last one saw unchanged, has nothing to do. */
import { existsSync } from "node:fs";
import type { Diagnostic } from "@zdidl/core/compilation";
import { attempt, hashOf } from "./files.ts";
import { listFolder, newTrace, realPathOrNothing, type Trace } from "./input/trace.ts";
import type { Sighting } from "./output/hashes.ts";
import type { Outcome } from "./request.ts";
import type { Start } from "./run.ts";

type Listed<Collection> = Collection extends Iterable<infer Item> ? readonly Item[] : never;

/** The last run in brief: what it was asked, all that it looked at, and what it left and said. */
export interface Receipt {
  readonly key: string;
  readonly trace: { readonly [Part in keyof Trace]: Listed<Trace[Part]> };
  readonly outputs: readonly Sighting[];
  readonly headers: string[];
  readonly diagnostics: Diagnostic[];
}

const keyOf = ({ request, installation, compiler }: Start) =>
  hashOf(JSON.stringify([{ ...request, check: undefined, rule: undefined }, installation, compiler]));

export function receiptOf(start: Start, outputs: readonly Sighting[], outcome: Outcome): Receipt {
  const { files, absent, searched, links } = start.trace;
  const trace = { files: [...files], absent: [...absent], searched: [...searched], links: [...links] };
  const headers = [...outcome.generated, ...outcome.unchanged].sort();
  return { key: keyOf(start), trace, outputs, headers, diagnostics: outcome.diagnostics };
}

/** The last run's outcome, if it still stands. */
export function replay(start: Start, receipt: Receipt | undefined): Outcome | undefined {
  if (receipt?.key !== keyOf(start)) return undefined;
  const { files, absent, searched, links } = receipt.trace;
  const now = newTrace();
  const stands =
    searched.every((seen) => attempt(() => listFolder(seen[0], now)) && now.searched.get(seen[0]) === seen[1]) &&
    files.every((seen) => start.read(seen[0]).hash === seen[1]) &&
    !absent.some((path) => existsSync(path)) &&
    links.every((seen) => realPathOrNothing(seen[0]) === seen[1]) &&
    receipt.outputs.every((seen) => start.outputHashes.of(seen[0]) === seen[1]);
  if (!stands) return undefined;

  for (const path of absent) start.trace.absent.add(path);
  for (const part of ["files", "searched"] as const) {
    for (const seen of receipt.trace[part]) start.trace[part].set(seen[0], seen[1]);
  }
  const { headers, diagnostics } = receipt;
  const outputs = receipt.outputs.map((seen) => seen[0]);
  return { ok: true, generated: [], unchanged: headers, removed: [], verified: [], diagnostics, outputs };
}
