/** The front end for one text, with errors as an exception. */
import { createCompiler } from "./compiler.ts";
import { formatDiagnostic } from "./diagnostics/format.ts";
import { IdlError } from "./idl-error.ts";
import type { Model } from "./model/model.ts";
import { DEFAULT_OPTIONS, type Options } from "./options.ts";

/** The model of one text without includes, which is called `input.idl`. Throws an `IdlError` if it has errors. */
export function parseIdl(text: string, options: Partial<Options> = {}): Model {
  const host = { read: () => text, resolve: () => undefined };
  const { model, diagnostics } = createCompiler({ ...DEFAULT_OPTIONS, ...options }, host).compile("input.idl");
  if (model) return model;
  const messages = diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, { textOf: () => text }));
  throw new IdlError(messages.join("\n"), diagnostics);
}
