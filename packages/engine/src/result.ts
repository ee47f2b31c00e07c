/** What a run reports to programs. */
import type { Diagnostic, Location } from "@zdidl/core/base";
import { shown } from "./paths.ts";
import type { GenerationResult, Request } from "./request.ts";

export interface Place {
  file?: string;
  /** From 1, as is `column`. */
  line?: number;
  column?: number;
  length?: number;
}

export interface Message extends Place {
  severity: "error" | "warning";
  code: string;
  message: string;
  notes: (Place & { message: string })[];
}

/** What `--json` prints. The lists hold what the source files give, relative to the output folder. */
export interface Result {
  /** Written in this run. */
  generated: string[];
  unchanged: string[];
  removed: string[];
  /** Compiled as C++03 in this run. */
  verified: string[];
  diagnostics: Message[];
}

export function messagesOf(diagnostics: readonly Diagnostic[], viewpoint: Pick<Request, "cwd" | "inputs">): Message[] {
  const placeOf = (at: Location | undefined) =>
    at && { file: shown(viewpoint, at.file), line: at.line, column: at.column, length: at.length };
  return diagnostics.map(({ severity, code, message, location, notes = [] }) => ({
    severity,
    code,
    message,
    ...placeOf(location),
    notes: notes.map((note) => ({ message: note.message, ...placeOf(note.location) })),
  }));
}

export function resultOf(
  { generated, unchanged, removed, verified, diagnostics }: GenerationResult,
  request: Request,
): Result {
  return { generated, unchanged, removed, verified, diagnostics: messagesOf(diagnostics, request) };
}
