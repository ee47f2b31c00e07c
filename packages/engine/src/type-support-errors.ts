/** What keeps a type support from being made. */
import { type Diagnostic, engineDiagnostic, type Model } from "@zdidl/core/base";
import { cppTarget, enumeratorsOf, type HeaderSummary, isSupported } from "@zdidl/core/type-support";
import type { Generation } from "./generation.ts";
import { type Graph, includedFirst } from "./graph.ts";
import type { FileRecord } from "./manifest.ts";
import { shown } from "./paths.ts";
import type { Request } from "./request.ts";
import { isNamed, topicTypesOf, unknownType } from "./topic-types.ts";

/** `files` may hold the types, and `names` are those asked for. */
export async function typeSupportErrors(
  generation: Generation,
  graph: Graph,
  files: readonly FileRecord[],
  names: readonly string[],
): Promise<Diagnostic[]> {
  if (names.length === 0 && !repeatsAName(graph.units)) return [];
  const { build } = await generation.builder();
  const modelOf = ({ path }: FileRecord) => build(path).model as Model;
  const all = topicTypesOf(files.map(modelOf));
  const unknown = names.filter((name) => !all.some(isNamed(name)));
  const roots = files.filter((file) => topicTypesOf([modelOf(file)]).some(({ type }) => isSupported(type, names)));
  const included = includedFirst(roots, (path) => graph.records.get(path) as FileRecord);
  return [
    ...unknown.map((name) => engineDiagnostic("unknown-type", unknownType(name, all))),
    ...firstClash(generation.request, included.map(modelOf)),
  ];
}

/** The cache can tell, so that in the usual case no file is parsed. */
function repeatsAName(units: readonly FileRecord[]): boolean {
  const summaries = units.map(({ byTarget }) => byTarget[cppTarget.name]?.summary as HeaderSummary);
  const names = summaries.flatMap((summary) => cppTarget.verification?.exclusiveNames(summary) ?? []);
  return new Set(names).size < names.length;
}

/** Unrelated files may declare the same name, but then one library cannot hold them both. */
function firstClash(request: Request, models: readonly Model[]): Diagnostic[] {
  const declarers = new Map<string, string>();
  for (const model of models) {
    for (const { name, location, remedy } of claimsOf(request, model)) {
      const earlier = declarers.get(name) ?? model.file;
      declarers.set(name, model.file);
      if (earlier === model.file) continue;
      return [{ ...engineDiagnostic("type-support-clash", shown(request, earlier), name, remedy), location }];
    }
  }
  return [];
}

function claimsOf({ options }: Request, model: Model) {
  // Headers guard their typedefs against a repeat.
  const declared = model.declarations.filter(({ kind }) => kind !== "typedef");
  return [
    ...declared.map(({ qualifiedName: name, location }) => ({ name, location, remedy: "give them a target each" })),
    ...enumeratorsOf(model, options).flatMap(({ scope, enumerators }) =>
      enumerators.map(({ name, location }) => ({ name: scope + name, location, remedy: "use --enum-prefix" })),
    ),
  ];
}
