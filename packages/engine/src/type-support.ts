/** The run's one C++ source file. It needs every model, so it is made anew whenever any IDL has changed. */
import type { Diagnostic } from "@zdidl/core/compilation";
import { engineDiagnostic } from "@zdidl/core/diagnostics/engine-messages";
import { nearest } from "@zdidl/core/diagnostics/suggest";
import type { Model } from "@zdidl/core/model/model";
import { headerNameOf } from "@zdidl/core/targets/cpp/file-names";
import { enumeratorsOf } from "@zdidl/core/targets/cpp/shared-enumerators";
import { emitTypeSupport, isTopicType, type TopicType } from "@zdidl/core/targets/cpp/support/source";
import type { BuiltFile } from "./builder.ts";
import type { Generation } from "./generation.ts";
import { type Graph, includedFirst } from "./graph.ts";
import type { FileRecord } from "./manifest.ts";
import { type Output, textOutput } from "./output/outputs.ts";
import { shown } from "./paths.ts";
import type { TypeSupport } from "./request.ts";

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
  run: Generation,
  graph: Graph,
  { file, types }: TypeSupport,
): Promise<{ outputs: Output[]; errors: Diagnostic[] }> {
  const { build } = await run.builder();
  const recordOf = (path: string) => graph.records.get(path) as FileRecord;
  // The order of the inputs must not show in the text.
  const units = graph.units.toSorted((a, b) => (a.stem < b.stem ? -1 : 1));
  const models = units.map(({ path }) => build(path).model as Model);
  const all = topicTypesOf(models);
  const isUsual = ({ type, model }: Declared) => !type.nested && recordOf(model.file).imported === undefined;
  const tests = types.length === 0 ? [isUsual] : types.map(isNamed);
  const chosen = all.filter((declared) => tests.some((test) => test(declared)));
  const roots = [...new Set(chosen.map(({ model }) => recordOf(model.file)))];

  const unknown = types.filter((name) => !all.some(isNamed(name)));
  const errors = unknown.map((name) => engineDiagnostic("unknown-type", unknownType(name, all)));
  const included = includedFirst(roots, recordOf).map(({ path }) => build(path));
  errors.push(...firstClash(run, included));
  const [model] = models;
  if (errors.length > 0 || !model) return { outputs: [], errors };

  const content = emitTypeSupport(
    chosen.map(({ type }) => type),
    roots.map(({ stem }) => headerNameOf(stem)),
    model,
    run.request.options,
  );
  return { outputs: [textOutput("support", file, content)], errors };
}

/** Unrelated files may declare the same name, but then one source cannot include them both. */
function firstClash({ request }: Generation, files: readonly BuiltFile[]): Diagnostic[] {
  const declarers = new Map<string, string>();
  for (const { record, model } of files) {
    // Headers guard their typedefs against a repeat.
    const declared = (model?.declarations ?? []).filter(({ kind }) => kind !== "typedef");
    const claims = [
      ...declared.map(({ qualifiedName: name, location }) => ({ name, location, remedy: "give them a target each" })),
      ...(model ? enumeratorsOf(model, request.options) : []).flatMap(({ scope, enumerators }) =>
        enumerators.map(({ name, location }) => ({ name: scope + name, location, remedy: "use --enum-prefix" })),
      ),
    ];
    for (const { name, location, remedy } of claims) {
      const earlier = declarers.get(name) ?? record.path;
      declarers.set(name, record.path);
      if (earlier === record.path) continue;
      return [{ ...engineDiagnostic("type-support-clash", shown(request, earlier), name, remedy), location }];
    }
  }
  return [];
}
