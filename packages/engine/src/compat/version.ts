/** Parses one version of the IDL. Loaded only when there is something to compare. */
import type { Diagnostic } from "@zdidl/core/compilation";
import type { Model } from "@zdidl/core/model/model";
import { compilerFor, readingOf, withIncludes } from "../input/front-end.ts";
import type { Reading, Sources } from "../input/sources.ts";
import { isError, problem, type Request } from "../request.ts";

export interface Version {
  readonly models: readonly Model[];
  /** Its warnings are for `generate` to show. */
  readonly errors: readonly Diagnostic[];
  reading(): Reading;
}

export function readVersion(request: Request, sources: Sources): Version {
  // The wire knows no C++ mapping, so the most lenient reading will do.
  const options = { ...request.options, mapping: "native", strict: false } as const;
  const compiler = compilerFor({ ...request, options }, sources);
  const inputs = [...sources.inputs].map((path) => compiler.compile(path));
  const inlined = new Set(withIncludes(inputs).flatMap((unit) => (unit.model ? unit.inlined : [])));
  const standalone = inputs.filter((unit) => unit.model || !inlined.has(unit.path));
  return {
    models: standalone.flatMap((unit) => unit.model ?? []),
    errors: withIncludes(standalone).flatMap((unit) => unit.diagnostics.filter(isError)),
    reading: () => readingOf(withIncludes(inputs), sources),
  };
}

export const nothingToCompare = (old: string) =>
  problem("no-inputs", `there is no .idl file in ${old} to compare with`, { severity: "warning" });
