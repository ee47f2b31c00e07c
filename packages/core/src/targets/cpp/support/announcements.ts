/** What Cyclone DDS announces about each type, as C++ for the type support. */

import { allMembers, type ResolvedType, resolved } from "../../../model/queries.ts";
import { typeInformationOf, typeMappingOf } from "../../../xtypes/typeobject/index.ts";
import { byteArrayInitialiser } from "../codec/type-objects.ts";
import type { Layer } from "../layer.ts";
import { isTopicType, type TopicType } from "./topic-types.ts";

/** Stands once in each source file, in `zerodds::type_support`, before the announcements. */
export const ANNOUNCEMENT_TEMPLATES = `template <class Native> struct Announced;

template <class Native> Discovery discovery() {
  using Type = Announced<Native>;
  return {Type::information, sizeof Type::information - 1, Type::mapping, sizeof Type::mapping - 1, Type::usual_version};
}
`;

/** The layer's writer is in `zerodds::type_support`. */
export function writeAnnouncement(layer: Layer, type: TopicType): void {
  const { out } = layer;
  const native = layer.name(type).qualified;
  const aggregates = aggregatesIn(type);
  const blob = (of: typeof typeInformationOf) =>
    byteArrayInitialiser((!aggregates.some(isDerived) && of(type, "cyclone-0.10")) || new Uint8Array());
  out.block(`template <> struct Announced<${native}> {`, () => {
    out.line(`static constexpr auto usual_version = classic::${aggregates.every(isPlain) ? "Xcdr1" : "Xcdr2"};`);
    out.line(`static constexpr uint8_t information[] =${blob(typeInformationOf)};`);
    out.line(`static constexpr uint8_t mapping[] =${blob(typeMappingOf)};`);
  });
  out.line(`template Discovery discovery<${native}>();`);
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
