/** Parses one version of the IDL. Loaded only when there is something to compare. */
import type { Diagnostic, Model } from "@zdidl/core/base";
import { compilerFor, readingOf, withIncludes } from "../input/front-end.ts";
import type { Reading, Sources } from "../input/sources.ts";
import { isError, type Request } from "../request.ts";

export interface Version {
  readonly models: readonly Model[];
  /** Its warnings are for `generate` to show. */
  readonly errors: readonly Diagnostic[];
  readonly isEmpty: boolean;
  reading(): Reading;
}

export function readVersion(request: Request, sources: Sources): Version {
  // What `--strict` refuses has a form on the wire like anything else.
  const options = { ...request.options, strict: false };
  const compiler = compilerFor({ ...request, options }, sources);
  const inputs = [...sources.inputs].map((path) => compiler.compile(path));
  const inlined = new Set(withIncludes(inputs).flatMap((unit) => (unit.model ? unit.inlined : [])));
  const standalone = inputs.filter((unit) => unit.model || !inlined.has(unit.path));
  return {
    models: standalone.flatMap((unit) => unit.model ?? []),
    errors: withIncludes(standalone).flatMap((unit) => unit.diagnostics.filter(isError)),
    isEmpty: inputs.length === 0,
    reading: () => readingOf(withIncludes(inputs), sources),
  };
}
