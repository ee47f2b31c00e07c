/** The C++17 source file that holds the codec for C++03 callers, and what DDS announces about each type. */

import { BANNER } from "../../../markers.ts";
import type { Model } from "../../../model/model.ts";
import type { CppOptions } from "../../../options.ts";
import { Layer } from "../layer.ts";
import { ANNOUNCEMENT_TEMPLATES, writeAnnouncement } from "./announcements.ts";
import type { TopicType } from "./topic-types.ts";

export { isTopicType, type TopicType } from "./topic-types.ts";

/** Templates, so that two libraries may both hold a type. Other files must not see these, or would instantiate them. */
const DEFINITIONS = `namespace zerodds::type_support {

template <class Classic> const Codec& codec() { return ::zerodds::codec::Erased<Classic>::instance(); }

${ANNOUNCEMENT_TEMPLATES}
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
  out.enter(["zerodds", "type_support"]);
  out.gap();
  writeAnnouncement(layer, type);
  if (layer.options.mapping !== "native") {
    out.line(`template const Codec& codec<${layer.name(type, "classic").qualified}>();`);
  }
}
