/** Which members of a struct are sent, worked out once for each. */
import { remembered } from "../memo.ts";
import { sentMembers } from "../model/key-members.ts";

export const wireMembers = remembered(sentMembers);
