/** The run's one C++ source file. It needs every model, so it is made anew whenever any IDL has changed. */
import type { Diagnostic } from "@zdidl/core/compilation";
import { nearest } from "@zdidl/core/diagnostics/suggest";
import type { Model } from "@zdidl/core/model/model";
import { emitTypeSupport, isTopicType, type TopicType } from "@zdidl/core/targets/cpp/support/source";
import type { Built } from "./builder.ts";
import { hashOf } from "./files.ts";
import { type Graph, includedFirst } from "./graph.ts";
import type { Entry } from "./manifest.ts";
import type { Output } from "./output/plan.ts";
import { shown } from "./paths.ts";
import { problem, type TypeSupport } from "./request.ts";
import type { Run } from "./run.ts";

export interface Declared {
  readonly type: TopicType;
  readonly model: Model;
}

/** The structs and unions that these files declare. */
export const topicTypesOf = (models: readonly Model[]): Declared[] =>
  models.flatMap((model) => model.declarations.filter(isTopicType).map((type) => ({ type, model })));

export const isNamed = (name: string) => (declared: Declared) =>
  declared.type.qualifiedName === name.replace(/^::/, "");

/** Says that `name` is none of `types`, and which one may be meant. */
export function unknownType(name: string, types: readonly Declared[]): string {
  const names = types.map(({ type }) => type.qualifiedName);
  const guess = names.find((each) => each.endsWith(`::${name}`)) ?? nearest(name, names);
  const some = names.length === 0 ? "there is none" : `there are ${names.slice(0, 8).join(", ")}`;
  const advice = guess ? `did you mean '${guess}'?` : `${some}${names.length > 8 ? " and more" : ""}`;
  return `the IDL has no struct or union named '${name}'; ${advice}`;
}

export async function typeSupportOf(
  run: Run,
  graph: Graph,
  { file, types }: TypeSupport,
): Promise<{ outputs: Output[]; errors: Diagnostic[] }> {
  const { build } = await run.builder();
  const entryOf = (path: string) => graph.entries.get(path) as Entry;
  // The order of the inputs must not show in the text.
  const units = graph.units.toSorted((a, b) => (a.header < b.header ? -1 : 1));
  const models = units.map(({ path }) => build(path).model as Model);
  const all = topicTypesOf(models);
  const isUsual = ({ type, model }: Declared) => !type.nested && entryOf(model.file).imported === undefined;
  const tests = types.length === 0 ? [isUsual] : types.map(isNamed);
  const chosen = all.filter((declared) => tests.some((test) => test(declared)));
  const roots = [...new Set(chosen.map(({ model }) => entryOf(model.file)))];

  const unknown = types.filter((name) => !all.some(isNamed(name)));
  const errors = unknown.map((name) => problem("unknown-type", `type support: ${unknownType(name, all)}`));
  const included = includedFirst(roots, entryOf).map(({ path }) => build(path));
  errors.push(...firstClash(run, included));
  const [model] = models;
  if (errors.length > 0 || !model) return { outputs: [], errors };

  const content = emitTypeSupport(
    chosen.map(({ type }) => type),
    roots.map(({ header }) => header),
    model,
    run.request.options,
  );
  return { outputs: [{ name: file, hash: hashOf(content), source: "", content }], errors };
}

/** Unrelated files may declare the same name, but then one source cannot include them both. */
function firstClash({ request }: Run, files: readonly Built[]): Diagnostic[] {
  const declarers = new Map<string, string>();
  for (const { entry, model } of files) {
    // Headers guard their typedefs against a repeat.
    const declared = (model?.declarations ?? []).filter(({ kind }) => kind !== "typedef");
    const claims = [
      ...declared.map(({ qualifiedName: name, location }) => ({ name, location, remedy: "give them a target each" })),
      ...(entry.enums ?? []).flatMap(({ scope, enumerators }) =>
        enumerators.map(({ name, location }) => ({ name: scope + name, location, remedy: "use --enum-prefix" })),
      ),
    ];
    for (const { name, location, remedy } of claims) {
      const earlier = declarers.get(name) ?? entry.path;
      declarers.set(name, entry.path);
      if (earlier === entry.path) continue;
      const clash = `${shown(request, earlier)} declares '${name}' too, and the type support would include both files`;
      return [problem("type-support-clash", `${clash}; ${remedy}, or name the types that you need`, { location })];
    }
  }
  return [];
}
