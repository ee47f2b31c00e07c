import type { Diagnostic } from "./compilation.ts";

export class IdlError extends Error {
  override name = "IdlError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(message: string, diagnostics: readonly Diagnostic[]) {
    super(message);
    this.diagnostics = diagnostics;
  }
}
