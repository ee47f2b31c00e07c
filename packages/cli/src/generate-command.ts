import { resolve } from "node:path";
import { generate } from "@zdidl/engine/generate";
import { newTrace, type Trace } from "@zdidl/engine/input/trace";
import { isError, type Outcome, type Request, UsageError } from "@zdidl/engine/request";
import { resultOf } from "@zdidl/engine/result";
import { loadProject } from "@zdidl/engine/settings/project";
import { type CommandSettings, checkSettings } from "@zdidl/engine/settings/schema";
import { parseFlags, spelling, type Values } from "./flags.ts";
import { BUILD_SYSTEM_FLAGS, generateHelp, IDL_FLAGS, OUTPUT_FLAGS } from "./generate-flags.ts";
import { counted, print, printDiagnostics, printUsageError, startProgress } from "./terminal.ts";

export const help = generateHelp;

const FLAGS = { ...IDL_FLAGS, ...OUTPUT_FLAGS, ...BUILD_SYSTEM_FLAGS };

export async function run(args: readonly string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, FLAGS);
  const flagged = Object.entries(values).filter(([key]) => !(key in BUILD_SYSTEM_FLAGS));
  const given = checkSettings(
    { ...Object.fromEntries(flagged), inputs: positionals, imports: importsOf(values) },
    (key) => (key in FLAGS ? spelling(FLAGS, key) : `the ${key}`),
  );
  const load = (trace: Trace) => {
    const { settings, request } = loadProject(given, process.cwd(), trace);
    return { settings, request: { ...request, ...buildSystemPart(values) } };
  };

  const trace = newTrace();
  const { settings, request } = load(trace);
  if (!settings.watch) return report(await generateShowingProgress(request, trace), request, settings);

  if (request.check || request.rule) throw new UsageError("--watch does not go with --check or --stamp");
  const { watch } = await import("@zdidl/engine/watch");
  let started = false;
  return watch(async (trace) => {
    try {
      const { settings, request } = load(trace);
      const outcome = await generateShowingProgress(request, trace);
      return () => report(outcome, request, settings);
    } catch (error) {
      // Once it runs, the watcher outlives a removed input or a slip in package.json too.
      if (!started || !(error instanceof UsageError)) throw error;
      return () => printUsageError(error);
    } finally {
      started = true;
    }
  });
}

function importsOf({ importIdl = [], importHeaders = [] }: Values<typeof BUILD_SYSTEM_FLAGS>) {
  if (importIdl.length !== importHeaders.length) throw new UsageError("each --import-idl needs one --import-headers");
  return importIdl.length === 0 ? undefined : importIdl.map((idl, index) => ({ idl, headers: importHeaders[index] }));
}

function buildSystemPart(values: Values<typeof BUILD_SYSTEM_FLAGS>): Pick<Request, "requireListed" | "rule"> {
  const { stamp, depfile } = values;
  const buildDir = values.buildDir && resolve(values.buildDir);
  if (depfile && !stamp) throw new UsageError("--depfile needs --stamp, which is the target of its rule");
  const rule = stamp ? { stamp, depfile, buildDir, listOutputs: values.depfileOutputs ?? false } : undefined;
  return { requireListed: values.requireListed ?? false, rule };
}

async function generateShowingProgress(request: Request, trace: Trace): Promise<Outcome> {
  const { progress, stop } = startProgress();
  try {
    return await generate(request, { trace, progress });
  } finally {
    stop();
  }
}

async function report(outcome: Outcome, request: Request, { json, quiet }: CommandSettings): Promise<number> {
  await printDiagnostics(outcome.diagnostics, request);
  if (json) print(`${JSON.stringify(resultOf(outcome, request))}\n`);
  else if (!quiet) print(`zdidl: ${countsOf(outcome)}\n`);
  return outcome.ok ? 0 : 1;
}

function countsOf(outcome: Outcome): string {
  const errors = outcome.diagnostics.filter(isError).length;
  const warnings = outcome.diagnostics.length - errors;
  const lists = ["generated", "unchanged", "removed", "verified"] as const;
  const counts = outcome.ok ? lists.map((list) => `${outcome[list].length} ${list}`) : [counted(errors, "error")];
  return [...counts, ...(warnings > 0 ? [counted(warnings, "warning")] : [])].join(", ");
}
