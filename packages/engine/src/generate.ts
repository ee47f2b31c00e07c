/** The engine's entry. What it imports is all that a run with nothing to do loads. */
import { statSync } from "node:fs";
import { memoized } from "@zdidl/core/memo";
import { cachePath, parseCache, readCacheText } from "./cache.ts";
import { isSystemError, reasonOf, signatureOf } from "./files.ts";
import { readSource } from "./input/read.ts";
import { newTrace, type Trace } from "./input/trace.ts";
import { installedFiles } from "./installation.ts";
import { outputHashes } from "./output/hashes.ts";
import { writeRule } from "./output/rule.ts";
import { shown } from "./paths.ts";
import { type Receipt, replay } from "./receipt.ts";
import { failure, type Outcome, type Progress, problem, type Request } from "./request.ts";
import type { Start } from "./run.ts";
import { identityOf } from "./verify/toolchain.ts";

export interface Observers {
  /** Filled with all that the run looks at, also when it fails. */
  readonly trace?: Trace;
  readonly progress?: Progress | undefined;
}

/** Errors in the IDL are in the outcome. A wrong request throws a `UsageError`. */
export async function generate(request: Request, { trace = newTrace(), progress }: Observers = {}): Promise<Outcome> {
  try {
    for (;;) {
      const receipt = parseCache<Receipt>(readCacheText(cachePath(request, "receipt")), request.outDir);
      const start = startOf(request, receipt, { trace, progress });
      const outcome = replay(start, receipt) ?? (await (await import("./update.ts")).update(start));
      if (outcome === "overtaken") continue;
      if (outcome.ok && request.rule && !request.check) writeRule(start, request.rule, outcome.outputs);
      return outcome;
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const path = "dest" in error ? `${error.dest}` : (error.path ?? request.outDir);
    return failure([problem("file-system", `${shown(request, path)}: ${reasonOf(error)}; mend that and run again`)]);
  }
}

function startOf(request: Request, receipt: Receipt | undefined, observers: Pick<Start, "trace" | "progress">): Start {
  const { outDir, toolchain, cwd } = request;
  return {
    request,
    ...observers,
    read: memoized(readSource),
    installation: installedFiles().map((file) => signatureOf(statSync(file))),
    compiler: toolchain && identityOf(toolchain, cwd),
    outputHashes: outputHashes(outDir, receipt?.outputs ?? []),
  };
}
