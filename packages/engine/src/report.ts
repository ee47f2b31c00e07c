/** Diagnostics for people. Loaded only when there is one to show. */
import { type Diagnostic, memoized } from "@zdidl/core/base";
import { formatDiagnostic } from "@zdidl/core/format";
import { decodeSource } from "./input/decode.ts";
import { readSource } from "./input/read.ts";
import { shown } from "./paths.ts";
import type { Request } from "./request.ts";

export type Viewpoint = Pick<Request, "cwd" | "inputs" | "encoding">;

export const textReader = (encoding: string) =>
  memoized((path: string) => {
    const source = readSource(path);
    return "error" in source ? undefined : decodeSource(source.bytes, encoding);
  });

export function formatDiagnostics(diagnostics: readonly Diagnostic[], viewpoint: Viewpoint, colour = false): string {
  const options = { textOf: textReader(viewpoint.encoding), pathOf: (path: string) => shown(viewpoint, path), colour };
  return diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, options)).join("\n");
}
