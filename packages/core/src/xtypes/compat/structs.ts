/** The rules for structs. Inherited members count as the struct's own, as they do on the wire. */
import type { Extensibility, Member, Struct } from "../../model/model.ts";
import { wireMembers } from "../members.ts";
import { type PairCheck, siteOf, wholeSite } from "./comparison.ts";
import { type Both, other, problem, SIDES, type Side } from "./findings.ts";
import { checkHeldMemory } from "./memory.ts";
import { fitsInPadding } from "./padding.ts";
import { firstMoved, idOf, type Lineup, lineUp, mapBoth, reportChangedIds, reportRenamed } from "./parts.ts";
import { compareSlots } from "./types.ts";

/** Final and appendable members are known by their position. Returns whether any position is wrong. */
function comparePositions(
  check: PairCheck,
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
      check.report(
        siteOf(check, member, side === "new"),
        problem(side === "new" ? "member-added" : "member-removed", final),
      );
    }
  }
  const order = firstMoved(members.old, lineup);
  if (order) check.report(siteOf(check, order.moved), problem("member-moved", order.next.name));
  return wrong || order !== undefined;
}

/** XCDR1 has no length for the outermost struct: its reader finds a member wherever bytes are left for one. */
function checkTrailingMember(check: PairCheck, types: Both<Struct>): void {
  for (const side of SIDES) {
    const shorter = types[other(side)];
    const member = wireMembers(types[side])[wireMembers(shorter).length];
    if (!member || shorter.nested || shorter.representations?.includes(1) === false) continue;
    const site = siteOf(check, member, side === "new");
    check.comparison.trailingMembers.add(site.path);
    if (!fitsInPadding(member, shorter)) continue;
    const loss = `take that padding for its value when ${other(side)} writers use them`;
    check.report(site, { ...problem("member-in-padding", side === "new"), readers: side, loss });
  }
}

function checkUnknownMember(check: PairCheck, side: Side, member: Member, extensibility: Extensibility): void {
  // Only a mutable type flags its members on the wire.
  if (!member.mustUnderstand || (member.optional && extensibility !== "mutable")) return;
  check.report(siteOf(check, member, side === "new"), {
    ...problem("must-understand", side === "new"),
    ...(member.optional && { readers: other(side), loss: `drop samples from ${side} writers that set it` }),
  });
}

function compareOptional(check: PairCheck, member: Both<Member>, extensibility: Extensibility): void {
  if (member.old.optional === member.new.optional) return;
  const readers = member.new.optional ? "old" : "new";
  check.report(siteOf(check, member.new), {
    ...problem("optional-changed", member.new.optional),
    ...(extensibility === "mutable" && {
      readers,
      loss: `see its default when ${other(readers)} writers leave it out`,
    }),
  });
}

export function compareStructs(check: PairCheck, types: Both<Struct>): void {
  const { extensibility } = types.new;
  const members = mapBoth(types, wireMembers);
  const lineup = lineUp(members, idOf);
  const misplaced = extensibility !== "mutable" && comparePositions(check, extensibility === "final", members, lineup);
  // Misplaced members shift the ids too, which is the same mistake.
  if (!misplaced) reportChangedIds(check, lineup.common);
  reportRenamed(check, lineup.common);
  if (!misplaced && lineup.common.length === 0 && members.old.length + members.new.length > 0) {
    check.report(wholeSite(check), problem("nothing-in-common", "member"));
  } else if (!misplaced && extensibility === "appendable") checkTrailingMember(check, types);
  for (const side of SIDES) {
    for (const member of lineup.only[side]) checkUnknownMember(check, side, member, extensibility);
  }
  for (const member of lineup.common) {
    compareOptional(check, member, extensibility);
    compareSlots(check, siteOf(check, member.new), member, extensibility === "mutable" ? "framed" : "inline");
    if (member.new.optional || member.new.external) checkHeldMemory(check, siteOf(check, member.new), member);
  }
}
