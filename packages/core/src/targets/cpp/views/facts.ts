/** What the runtime is told of a struct's view: `Facts` in view/facts.hpp. */
import type { Struct, Type, XcdrVersion } from "../../../model/model.ts";
import { isHeld, resolved } from "../../../model/queries.ts";
import { WORD } from "../../../xtypes/framing.ts";
import { alignmentOf, hasDheader, scalarSize, wireMembers } from "../../../xtypes/index.ts";
import { steadyStruct } from "../codec/shapes.ts";
import { isCopiedArray } from "./spelling.ts";

/** The alignment of a value's first byte, or less where that is not worth finding out. */
function firstAlignment(declared: Type, version: XcdrVersion): number {
  let type = resolved(declared);
  while (type.kind === "struct") {
    if (type.extensibility === "mutable" || (version === 2 && hasDheader(type))) return WORD;
    const [first] = wireMembers(type);
    if (!first || isHeld(first)) return 1;
    type = resolved(first.type);
  }
  if (type.kind === "string" || type.kind === "sequence" || type.kind === "map") return WORD;
  return alignmentOf(scalarSize(type) || 1, version);
}

/** For a steady type, which is not deep. */
function borrowsNothing(declared: Type): boolean {
  const type = resolved(declared);
  if (type.kind === "struct") return type.members.every((member) => borrowsNothing(member.type));
  return type.kind !== "array" || isCopiedArray(type);
}

export function factsOf(struct: Struct): string {
  const liesLikeNative = steadyStruct(struct)?.hasOneForm === true && borrowsNothing(struct);
  return `{${firstAlignment(struct, 1)}, ${firstAlignment(struct, 2)}, ${liesLikeNative}}`;
}
