import type { Diagnostic } from "@zdidl/core/compilation";
import type { Location } from "@zdidl/core/model/model";
import { shown } from "@zdidl/engine/paths";
import type { Outcome, Request } from "@zdidl/engine/request";
import type { Message, Result } from "./types.ts";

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

export function resultOf({ generated, unchanged, removed, verified, diagnostics }: Outcome, request: Request): Result {
  return { generated, unchanged, removed, verified, diagnostics: messagesOf(diagnostics, request) };
}
