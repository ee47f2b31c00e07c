/** The rules for structs. Inherited members count as the struct's own, as they do on the wire. */
import type { Extensibility, Member, Struct } from "../../model/model.ts";
import { type Context, placeOf, wholePlace } from "./comparison.ts";
import { type Both, NEW_TYPE, other, SIDES, type Side } from "./findings.ts";
import { idOf, type Lineup, lineUp, mapBoth, reportChangedIds, reportRenamed, wireMembers } from "./parts.ts";
import { compareSlots } from "./types.ts";

const ADDED = { new: "was added", old: "was removed" };
const CODES = { new: "member-added", old: "member-removed" } as const;
const KEEP = "keep it, even if it is no longer used";

/** Final and appendable members are known by their position. Returns whether any position is wrong. */
function comparePositions(
  context: Context,
  final: boolean,
  members: Both<readonly Member[]>,
  lineup: Lineup<Member>,
): boolean {
  let wrong = false;
  for (const side of SIDES) {
    const trailing = new Set(members[side].slice(members[other(side)].length));
    for (const member of lineup.only[side]) {
      if (!final && trailing.has(member)) continue;
      wrong = true;
      const where = final ? `${side === "new" ? "to" : "from"} a final struct` : "before the end";
      context.report(placeOf(context, member, side === "new"), {
        code: CODES[side],
        change: `${ADDED[side]} ${where}`,
        advice: side === "old" ? KEEP : final ? `${NEW_TYPE}, and let that be @appendable` : "add it at the end",
      });
    }
  }
  const shared = new Set(lineup.common.map((member) => member.old));
  const oldOrder = members.old.filter((member) => shared.has(member));
  const index = lineup.common.findIndex((member, position) => member.old !== oldOrder[position]);
  const moved = lineup.common[index];
  if (!moved) return wrong;
  context.report(placeOf(context, moved.new), {
    code: "member-moved",
    change: `now comes before ${oldOrder[index]?.name}`,
    advice: "keep the old order",
  });
  return true;
}

function checkUnknownMember(context: Context, side: Side, member: Member, extensibility: Extensibility): void {
  // Only a mutable type flags its members on the wire.
  if (!member.mustUnderstand || (member.optional && extensibility !== "mutable")) return;
  context.report(placeOf(context, member, side === "new"), {
    code: "must-understand",
    change: `${ADDED[side]}, and is @must_understand`,
    advice: side === "new" ? "add it without @must_understand" : KEEP,
    ...(member.optional && { readers: other(side), loss: `drop samples from ${side} writers that set it` }),
  });
}

function compareOptional(context: Context, member: Both<Member>, extensibility: Extensibility): void {
  if (member.old.optional === member.new.optional) return;
  const readers = member.new.optional ? "old" : "new";
  context.report(placeOf(context, member.new), {
    code: "optional-changed",
    change: member.new.optional ? "became @optional" : "is no longer @optional",
    advice: "leave it as it was, and add a new member at the end",
    ...(extensibility === "mutable" && {
      readers,
      loss: `see its default when ${other(readers)} writers leave it out`,
    }),
  });
}

export function compareStructs(context: Context, types: Both<Struct>): void {
  const { extensibility } = types.new;
  const members = mapBoth(types, wireMembers);
  const lineup = lineUp(members, idOf);
  const misplaced =
    extensibility !== "mutable" && comparePositions(context, extensibility === "final", members, lineup);
  // Misplaced members shift the ids too, which is the same mistake.
  if (!misplaced) reportChangedIds(context, lineup.common);
  reportRenamed(context, lineup.common, "member-renamed");
  if (!misplaced && lineup.common.length === 0 && members.old.length + members.new.length > 0) {
    context.report(wholePlace(context), {
      code: "nothing-in-common",
      change: "has no member in common with its old version",
      advice: NEW_TYPE,
    });
  }
  for (const side of SIDES) {
    for (const member of lineup.only[side]) checkUnknownMember(context, side, member, extensibility);
  }
  for (const member of lineup.common) {
    compareOptional(context, member, extensibility);
    compareSlots(context, placeOf(context, member.new), member, extensibility === "mutable" ? "framed" : "inline");
  }
}
