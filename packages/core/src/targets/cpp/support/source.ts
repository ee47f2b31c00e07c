/** The C++17 source file that holds the codec for C++03 callers, and what Cyclone DDS announces about each type. */

import { BANNER } from "../../../markers.ts";
import type { Declaration, Model, Struct, Type, Union } from "../../../model/model.ts";
import { allMembers, type ResolvedType, resolved } from "../../../model/queries.ts";
import type { CppOptions } from "../../../options.ts";
import { typeInformationOf, typeMappingOf } from "../../../xtypes/typeobject/index.ts";
import { byteArrayInitialiser } from "../codec/type-objects.ts";
import { Layer } from "../layer.ts";

export type TopicType = Struct | Union;

export const isTopicType = (type: Declaration | Type): type is TopicType =>
  type.kind === "struct" || type.kind === "union";

/** Templates, so that two libraries may both hold a type. Other files must not see these, or would instantiate them. */
const DEFINITIONS = `namespace zerodds::type_support {

template <class Native> struct Announced;

template <class Classic> const Codec& codec() { return ::zerodds::codec::Erased<Classic>::instance(); }

template <class Native> Discovery discovery() {
  using Type = Announced<Native>;
  return {Type::information, sizeof Type::information - 1, Type::mapping, sizeof Type::mapping - 1, Type::usual_version};
}

}  // namespace zerodds::type_support
`;

/** `headers` declare the types, and `model` is any of their files. */
export function emitTypeSupport(
  types: readonly TopicType[],
  headers: readonly string[],
  model: Model,
  options: CppOptions,
): string {
  const layer = new Layer(model, "native", options);
  layer.include("codec/erased.hpp");
  for (const type of types) writeType(layer, type);
  return `${BANNER}\n${layer.finish([...headers.map((header) => `#include "${header}"\n`), `\n${DEFINITIONS}`])}`;
}

function writeType(layer: Layer, type: TopicType): void {
  const { out } = layer;
  const native = layer.name(type).qualified;
  const aggregates = aggregatesIn(type);
  const blob = (of: typeof typeInformationOf) =>
    byteArrayInitialiser((!aggregates.some(isDerived) && of(type, "cyclone-0.10")) || new Uint8Array());
  out.enter(["zerodds", "type_support"]);
  out.gap();
  out.block(`template <> struct Announced<${native}> {`, () => {
    out.line(`static constexpr auto usual_version = classic::${aggregates.every(isPlain) ? "Xcdr1" : "Xcdr2"};`);
    out.line(`static constexpr uint8_t information[] =${blob(typeInformationOf)};`);
    out.line(`static constexpr uint8_t mapping[] =${blob(typeMappingOf)};`);
  });
  out.line(`template Discovery discovery<${native}>();`);
  if (layer.options.mapping !== "native") {
    out.line(`template const Codec& codec<${layer.name(type, "classic").qualified}>();`);
  }
}

/** `root`, and every struct and union that a value of it can hold. */
function aggregatesIn(root: TopicType): TopicType[] {
  const reached = new Set<ResolvedType>([root]);
  for (const type of reached) {
    if (type.kind === "map") reached.add(resolved(type.key));
    if ("element" in type) reached.add(resolved(type.element));
    if (isTopicType(type)) for (const member of membersOf(type)) reached.add(resolved(member.type));
  }
  return [...reached].filter(isTopicType);
}

const membersOf = (type: TopicType) => (type.kind === "struct" ? allMembers(type) : type.cases);

/** Cyclone 0.10 takes only such types in XCDR1, and for them it prefers that. */
const isPlain = (type: TopicType) =>
  type.extensibility === "final" && !membersOf(type).some(({ optional }) => optional);

/** Cyclone 0.10 corrupts its heap when it compares two versions of such a type, so it must match them by name. */
const isDerived = (type: TopicType) => type.kind === "struct" && type.base !== undefined;
