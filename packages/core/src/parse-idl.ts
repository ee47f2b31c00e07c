/** The front end for one text, with errors as an exception. */
import type { Diagnostic } from "./compilation.ts";
import { createCompiler } from "./compiler.ts";
import { formatDiagnostic } from "./diagnostics/format.ts";
import type { Model } from "./model/model.ts";
import { DEFAULT_OPTIONS, type Options } from "./options.ts";

export class IdlError extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[], text: string) {
    super(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, { textOf: () => text })).join("\n"));
    this.name = "IdlError";
    this.diagnostics = diagnostics;
  }
}

/** The model of one text without includes, which is called `input.idl`. Throws an `IdlError` if it has errors. */
export function parseIdl(text: string, options: Partial<Options> = {}): Model {
  const host = { read: () => text, resolve: () => undefined };
  const { model, diagnostics } = createCompiler({ ...DEFAULT_OPTIONS, ...options }, host).compile("input.idl");
  if (!model) throw new IdlError(diagnostics, text);
  return model;
}
