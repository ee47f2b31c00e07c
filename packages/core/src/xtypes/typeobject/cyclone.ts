/** What the type library of Cyclone DDS 0.10 takes. It refuses the topic, or crashes, on anything else. */
import type { DeclaredType, Named, Type } from "../../model/model.ts";
import { serialized } from "./objects.ts";

const MAX_NAME_LENGTH = 256;

function hasWideString(type: Type): boolean {
  if (type.kind === "map" && hasWideString(type.key)) return true;
  return "element" in type ? hasWideString(type.element) : type.kind === "string" && type.wide;
}

const areNamesShort = (parts: readonly Named[]) => parts.every(({ name }) => name.length <= MAX_NAME_LENGTH);

/** Looks at the type's own object, not at those that it names. */
export function cycloneAccepts(type: DeclaredType): boolean {
  if (type.kind === "bitset" || type.qualifiedName.length > MAX_NAME_LENGTH) return false;
  if (type.kind === "typedef") return !hasWideString(type.type);
  if (type.kind === "enum") return areNamesShort(type.enumerators);
  if (type.kind === "bitmask") return areNamesShort(type.flags);
  const members = serialized(type.kind === "struct" ? type.members : type.cases);
  return members.length > 0 && areNamesShort(members) && !members.some((member) => hasWideString(member.type));
}
