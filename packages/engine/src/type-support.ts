/** The type support's C++ sources. Each is a part with some of the types, and is made anew only if their IDL changes. */
import type { Diagnostic, Model } from "@zdidl/core/base";
import { emitTypeSupport, headerNameOf, isSupported, SHARED_SOURCE } from "@zdidl/core/type-support";
import { hashOf } from "./files.ts";
import type { Generation } from "./generation.ts";
import { type Graph, includedFirst } from "./graph.ts";
import type { FileRecord } from "./manifest.ts";
import { type Output, textOutput } from "./output/outputs.ts";
import type { TypeSupport } from "./request.ts";
import { topicTypesOf } from "./topic-types.ts";
import { typeSupportErrors } from "./type-support-errors.ts";
import { isSplit, partNames } from "./type-support-files.ts";

/** Of the types of `file`, those whose position is `offset` modulo `stride`. */
interface Share {
  readonly file: FileRecord;
  readonly offset: number;
  readonly stride: number;
}

interface SupportPart {
  readonly name: string;
  readonly shares: Share[];
}

export async function typeSupportOf(
  generation: Generation,
  graph: Graph,
  support: TypeSupport,
): Promise<{ outputs: Output[]; errors: Diagnostic[] }> {
  // The order of the inputs must not show in the text. An imported type is taken only by name.
  const files = graph.units
    .filter(({ imported }) => imported === undefined || support.types.length > 0)
    .toSorted((a, b) => (a.stem < b.stem ? -1 : 1));
  const errors = await typeSupportErrors(generation, graph, files, support.types);
  if (errors.length > 0) return { outputs: [], errors };
  const outputs = isSplit(support) ? [textOutput("support", support.file, SHARED_SOURCE)] : [];
  for (const part of partsOf(files, support, generation.sources.inputs.size)) {
    outputs.push(await cachedPart(generation, graph, part, support));
  }
  return { outputs, errors };
}

/**
 * A file's part goes by its name alone, so a new or removed file changes no other part.
 * Where there are more parts than inputs, each file is shared among several.
 */
function partsOf(files: readonly FileRecord[], support: TypeSupport, inputCount: number): SupportPart[] {
  const parts = partNames(support).map((name): SupportPart => ({ name, shares: [] }));
  const stride = Math.ceil(parts.length / inputCount);
  for (const file of files) {
    const first = Buffer.from(hashOf(file.stem), "base64url").readUInt16BE();
    for (let offset = 0; offset < stride; offset++) {
      parts[(first + offset) % parts.length]?.shares.push({ file, offset, stride });
    }
  }
  return parts;
}

/** The manifest holds a hash of what the part was made from together with what came out. */
async function cachedPart(generation: Generation, graph: Graph, part: SupportPart, support: TypeSupport) {
  const { name } = part;
  const origin = originOf(graph, part);
  const keyFor = (hash: string | undefined) => hashOf(JSON.stringify([generation.key, support, origin, hash]));
  const hash = generation.outputHashes.of(name);
  const isCurrent = hash !== undefined && generation.previous?.checks[name]?.key === keyFor(hash);
  const output: Output = isCurrent
    ? { kind: "support", name, hash, source: "" }
    : textOutput("support", name, await emitPart(generation, part, support));
  generation.checks[name] = { key: keyFor(output.hash), diagnostics: [], files: [], lookups: [] };
  return output;
}

function originOf({ records, units }: Graph, { shares }: SupportPart) {
  // A keylist may give keys to a struct of another file.
  const withKeylists = units.filter(({ keysIncludedType }) => keysIncludedType);
  const roots = [...shares.map(({ file }) => file), ...withKeylists];
  const read = includedFirst(roots, (path) => records.get(path) as FileRecord);
  return [
    shares.map(({ file, offset, stride }) => [file.stem, offset, stride]),
    read.map(({ stem, files, includes }) => [stem, files, includes]),
  ];
}

async function emitPart(generation: Generation, { shares }: SupportPart, support: TypeSupport): Promise<string> {
  const { build } = await generation.builder();
  const headers = shares.map(({ file, offset, stride }) => {
    const model = build(file.path).model as Model;
    const all = topicTypesOf([model]).map(({ type }) => type);
    const types = all.filter((type) => isSupported(type, support.types)).filter((_, at) => at % stride === offset);
    return { name: headerNameOf(file.stem), model, types };
  });
  return emitTypeSupport(
    headers.filter(({ types }) => types.length > 0),
    generation.request.options,
    isSplit(support),
  );
}
