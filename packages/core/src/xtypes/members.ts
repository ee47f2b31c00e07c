/** Which members of a struct are sent. */
import { remembered } from "../memo.ts";
import type { Member, Struct } from "../model/model.ts";
import { allMembers } from "../model/queries.ts";

/** In the order of the wire: inherited members first, and none that is `@non_serialized`. */
export const wireMembers = remembered((struct: Struct): readonly Member[] =>
  allMembers(struct).filter((member) => !member.nonSerialized),
);
