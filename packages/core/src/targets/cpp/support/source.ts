/** A C++17 source file that holds the codec for C++03 callers, and what DDS announces about each type. */

import { BANNER } from "../../../markers.ts";
import type { Model } from "../../../model/model.ts";
import type { CppOptions } from "../../../options.ts";
import { Layer } from "../layer.ts";
import { ANNOUNCEMENT_TEMPLATES, writeAnnouncement } from "./announcements.ts";
import { codecInstantiations } from "./linked.ts";
import type { TopicType } from "./topic-types.ts";

/** Templates, so that two libraries may both hold a type. Other files must not see these, or would instantiate them. */
const DEFINITIONS = `namespace zerodds::type_support {

template <class Classic> const Codec& codec() { return ::zerodds::codec::Erased<Classic>::instance(); }

${ANNOUNCEMENT_TEMPLATES}
}  // namespace zerodds::type_support
`;

/** A generated header, with those of its types that one source holds. */
export interface SupportedHeader {
  readonly name: string;
  readonly model: Model;
  readonly types: readonly TopicType[];
}

export function emitTypeSupport(headers: readonly SupportedHeader[], options: CppOptions): string {
  const [first] = headers;
  if (first === undefined) return `${BANNER}\n// No type falls to this source.\n`;
  const layer = new Layer(first.model, "native", options);
  layer.include("codec/erased.hpp");
  const types = headers.flatMap((header) => header.types);
  if ((options as { linked?: unknown }).linked) {
    layer.out.enter(["zerodds", "codec"]);
    layer.out.lines(types.flatMap((type) => codecInstantiations(layer, type)));
  }
  for (const type of types) writeType(layer, type);
  return `${BANNER}\n${layer.finish([...headers.map(({ name }) => `#include "${name}"\n`), `\n${DEFINITIONS}`])}`;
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
