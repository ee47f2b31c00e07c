import { resolve } from "node:path";
import { checkSettings, loadProject, newTrace, resultOf, generate as runEngine } from "@zdidl/engine";
import type { Message, Result, Settings } from "@zdidl/engine/public";

export interface GenerateOptions extends Settings {
  /** Where relative paths start, and where the search for package.json does. Default: the current folder. */
  cwd?: string | undefined;
}

/** A run failed, and changed nothing. The message is what the command would have printed. */
export class GenerateError extends Error {
  override name = "GenerateError";
  readonly diagnostics: Message[];

  constructor(message: string, diagnostics: Message[]) {
    super(message);
    this.diagnostics = diagnostics;
  }
}

/**
 * Does what `zdidl generate` does, and prints nothing. Without `inputs`, it takes the settings in package.json.
 * It rejects with a `GenerateError` where the command exits with 1, and with a `UsageError` for 2.
 */
export async function generate({ cwd = ".", ...settings }: GenerateOptions = {}): Promise<Result> {
  const trace = newTrace();
  const given = checkSettings(settings, (key) => `"${key}"`);
  const { request } = loadProject(given, resolve(cwd), trace);
  const outcome = await runEngine(request, { trace });
  const result = resultOf(outcome, request);
  if (outcome.ok) return result;
  const { formatDiagnostics } = await import("@zdidl/engine/report");
  throw new GenerateError(formatDiagnostics(outcome.diagnostics, request), result.diagnostics);
}
