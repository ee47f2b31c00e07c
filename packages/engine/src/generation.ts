/** A generation is one run of the engine. This is the state that its steps share. */
import type { Builder } from "./builder.ts";
import { cachePath, parseCache, readCacheText } from "./cache.ts";
import { hashOf } from "./files.ts";
import type { Source } from "./input/read.ts";
import { openSources, type Sources } from "./input/sources.ts";
import type { Trace } from "./input/trace.ts";
import { generatorIdentity, type RuntimeFile, readRuntime } from "./installation.ts";
import type { CheckRecord, Manifest } from "./manifest.ts";
import type { OutputHashes } from "./output/hashes.ts";
import type { Progress, Request } from "./request.ts";

/** What even a generation with nothing to do needs. */
export interface GenerationStart {
  readonly request: Request;
  readonly trace: Trace;
  readonly progress: Progress | undefined;
  /** Reads each file once, so the bytes that are hashed are the bytes that are parsed. */
  read(path: string): Source;
  /** What tells this generator and this compiler from others, without reading or running them. */
  readonly installation: readonly string[];
  readonly compiler: unknown;
  readonly outputHashes: OutputHashes;
}

export interface Generation extends GenerationStart {
  readonly sources: Sources;
  readonly runtime: readonly RuntimeFile[];
  /** The hash of all, beside the IDL and its layout, that decides what is generated. */
  readonly key: string;
  readonly manifestPath: string;
  readonly previousText: string | undefined;
  readonly previous: Manifest | undefined;
  /** Results of further checks, for the next manifest. */
  readonly checks: Record<string, CheckRecord>;
  /** Loads the parser and the emitters at its first call. */
  builder(): Promise<Builder>;
}

export async function openGeneration(start: GenerationStart): Promise<Generation> {
  const { request } = start;
  const sources = await openSources(request, start.trace, start.read);
  const manifestPath = cachePath(request, "manifest");
  const previousText = readCacheText(manifestPath);
  const targetNames = request.targets.map(({ name }) => name);
  return {
    ...start,
    sources,
    runtime: request.targets.flatMap(readRuntime),
    key: hashOf(JSON.stringify([generatorIdentity(), targetNames, request.options, request.encoding])),
    manifestPath,
    previousText,
    previous: parseCache<Manifest>(previousText, request.outDir),
    checks: {},
    builder: lazyBuilder(request, sources),
  };
}

export function lazyBuilder(request: Request, sources: Sources): () => Promise<Builder> {
  let builder: Builder | undefined;
  return async () => {
    builder ??= await (await import("./builder.ts")).createBuilder(request, sources);
    return builder;
  };
}
