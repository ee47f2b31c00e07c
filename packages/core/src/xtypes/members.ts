/** Which members of a struct are sent, and which lie inside it. */
import { remembered } from "../memo.ts";
import { sentMembers } from "../model/key-members.ts";
import type { Member, Struct } from "../model/model.ts";
import { isHeld, resolved } from "../model/queries.ts";
import { flatArray } from "./scalars.ts";

export const wireMembers = remembered(sentMembers);

/** The structs that are part of these members' own bytes, also as the elements of an array. */
export function structsInPlace(members: readonly Member[]): Struct[] {
  const structs: Struct[] = [];
  for (const member of members) {
    const type = resolved(member.type);
    const held = type.kind === "array" ? flatArray(type).element : type;
    if (held.kind === "struct" && !isHeld(member)) structs.push(held);
  }
  return structs;
}
