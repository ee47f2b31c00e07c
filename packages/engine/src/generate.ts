/** The engine's entry. What it imports is all that a run with nothing to do loads. */
import { statSync } from "node:fs";
import { engineDiagnostic, memoized } from "@zdidl/core/base";
import { cachePath, parseCache, readCacheText } from "./cache.ts";
import { isSystemError, reasonOf, signatureOf } from "./files.ts";
import type { GenerationStart } from "./generation.ts";
import { readSource } from "./input/read.ts";
import { newTrace, type Trace } from "./input/trace.ts";
import { installedFiles } from "./installation.ts";
import { outputHashes } from "./output/hashes.ts";
import { writeListing, writeRule } from "./output/rule.ts";
import { shown } from "./paths.ts";
import { type Receipt, replay } from "./receipt.ts";
import { failure, type GenerationResult, type Progress, type Request } from "./request.ts";
import { identityOf } from "./verify/toolchain.ts";

export interface Observers {
  /** Filled with all that the run looks at, also when it fails. */
  readonly trace?: Trace;
  readonly progress?: Progress | undefined;
}

/** Errors in the IDL are in the result. A wrong request throws a `UsageError`. */
export async function generate(request: Request, observers: Observers = {}): Promise<GenerationResult> {
  try {
    for (;;) {
      const result = await generateOnce(request, observers);
      if (result !== "overtaken") return result;
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const path = "dest" in error ? `${error.dest}` : (error.path ?? request.outDir);
    return failure([engineDiagnostic("file-system", shown(request, path), reasonOf(error))]);
  }
}

async function generateOnce(request: Request, observers: Observers): Promise<GenerationResult | "overtaken"> {
  const receipt = parseCache<Receipt>(readCacheText(cachePath(request, "receipt")), request.outDir);
  const start = startOf(request, observers, receipt);
  const result = replay(start, receipt) ?? (await (await import("./update.ts")).update(start));
  if (result === "overtaken" || !result.ok || request.check) return result;
  if (request.outputsFile) writeListing(request.outputsFile, result.listing);
  if (request.rule) await writeRule(start, request.rule, result.outputs);
  return result;
}

/** The text that a run would put into `outputsFile`. It writes nothing, and does its best with faulty IDL. */
export async function listOutputs(request: Request): Promise<string> {
  const start = startOf({ ...request, toolchain: undefined, inputsMayBeMissing: true }, {});
  return (await import("./foresee.ts")).foreseeOutputs(start);
}

function startOf(request: Request, { trace = newTrace(), progress }: Observers, receipt?: Receipt): GenerationStart {
  const { outDir, toolchain, cwd } = request;
  return {
    request,
    trace,
    progress,
    read: memoized(readSource),
    installation: installedFiles(request.targets).map((file) => signatureOf(statSync(file))),
    compiler: toolchain && identityOf(toolchain, cwd),
    outputHashes: outputHashes(outDir, receipt?.outputs ?? [], trace),
  };
}
