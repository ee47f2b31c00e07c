/** A run's diagnostics: those of its files, and those that show only when the files are seen together. */
import type { Diagnostic, Unit } from "@zdidl/core/compilation";
import { collectDiagnostics } from "@zdidl/core/diagnostics/collect";
import { sharedEnumeratorWarnings } from "@zdidl/core/targets/cpp/shared-enumerators";
import type { Graph } from "./graph.ts";
import { unpack } from "./input/lookups.ts";
import type { Entry } from "./manifest.ts";
import { folded, shown } from "./paths.ts";
import { isError, problem } from "./request.ts";
import type { Run } from "./run.ts";

export function findingsOf(run: Run, { units }: Graph): Diagnostic[] {
  const found = [...ownDiagnostics(run, units), ...misplacedHeaders(run, units), ...unlistedFiles(run, units)];
  if (found.some(isError)) return found;
  return [...found, ...sharedEnumeratorWarnings(units.map(({ enums }) => enums ?? []))];
}

/** Cached and newly compiled files go the same way, so that a cached run says the same. */
function ownDiagnostics({ sources }: Run, entries: readonly Entry[]): Diagnostic[] {
  if (entries.every(({ diagnostics }) => diagnostics === undefined)) return [];
  const units = new Map<string, Unit>();
  for (const { path, diagnostics = [], inlined = [], includes, lookups } of entries) {
    const included = includes.flatMap((file) => units.get(file) ?? []);
    units.set(path, { path, model: undefined, diagnostics, inlined, includes: included, lookups: lookups.map(unpack) });
  }
  return collectDiagnostics([...sources.inputs].flatMap((path) => units.get(path) ?? []));
}

function misplacedHeaders({ request, runtime }: Run, units: readonly Entry[]): Diagnostic[] {
  const owners = new Map(runtime.map(({ name, source }) => [folded(name), source]));
  const found: Diagnostic[] = [];
  for (const { path, header } of units) {
    const owner = owners.get(folded(header));
    owners.set(folded(header), path);
    if (owner !== undefined) {
      const files = `${shown(request, owner)} and ${shown(request, path)}`;
      const advice = "rename one, or give a folder that holds both as --base-dir";
      found.push(problem("shared-output", `${files} would both give ${header}; ${advice}`));
    } else if (/["\\\n\r]/.test(header)) {
      const message = "an #include cannot name a header with a quote, backslash or line break; rename the file";
      found.push(problem("unusable-name", `${shown(request, path)}: ${message}`));
    }
  }
  return found;
}

function unlistedFiles({ request, sources }: Run, units: readonly Entry[]): Diagnostic[] {
  if (!request.requireListed) return [];
  const advice = "add it to FILES, or add the target that has it to IMPORTS";
  return units
    .filter(({ path, imported }) => imported === undefined && !sources.inputs.has(path))
    .map(({ path }) => problem("unlisted-include", `${shown(request, path)} is included but not listed; ${advice}`));
}
