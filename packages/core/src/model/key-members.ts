/** Which members of a struct are sent, and which of those are its key. Both the checker and xtypes ask. */
import type { KeyPart, Member, Struct } from "./model.ts";
import { allMembers } from "./queries.ts";

const isSent = (member: Member): boolean => !member.nonSerialized;

export const serialized = <M extends Member>(members: readonly M[]): readonly M[] =>
  members.every(isSent) ? members : members.filter(isSent);

/** In the order of the wire: inherited members first, and none that is `@non_serialized`. */
export const sentMembers = (struct: Struct): readonly Member[] => serialized(allMembers(struct));

/** `parts` are set where a pragma picks them. */
export const partOf = (member: Member): KeyPart => ({ member, parts: member.keyParts });

export const isSentKey = (member: Member): boolean => member.key && !member.nonSerialized;

export const keyMembers = (struct: Struct): readonly KeyPart[] => allMembers(struct).filter(isSentKey).map(partOf);

/** What counts of a struct inside a key: the `picked` parts, else its key members, else all its members. */
export function nestedKey(struct: Struct, picked?: readonly KeyPart[]): readonly KeyPart[] {
  if (picked) return sentMembers(struct).flatMap((member) => picked.filter((part) => part.member.id === member.id));
  const key = keyMembers(struct);
  return key.length > 0 ? key : sentMembers(struct).map((member) => ({ member }));
}
