/** The rule for ROS 2 types: nodes understand each other only if the type's name and hash are the same. */
import type { Struct } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { wireMembers } from "../members.ts";
import { type RosField, rosFields, rosName, rosTypeHash } from "../ros-hash.ts";
import { isRosType, wireName } from "../topic.ts";
import { type PairCheck, siteOf, wholeSite } from "./comparison.ts";
import { describeType } from "./describe.ts";
import { type Both, problem } from "./findings.ts";
import { firstMoved, lineUp, mapBoth, renamedIn } from "./parts.ts";

const typeKey = ({ typeId, capacity, stringCapacity, nested }: RosField) =>
  `${typeId} ${capacity} ${stringCapacity} ${nested && rosName(nested)}`;

/** What changed in the type of a field, if the hash sees it. A nested ROS 2 type reports its own changes. */
function changeOf(field: Both<RosField>): string | undefined {
  const { old, new: now } = mapBoth(field, ({ member }) => describeType(resolved(member.type)));
  if (typeKey(field.old) !== typeKey(field.new)) return `changed its type from ${old} to ${now}`;
  const nested = mapBoth(field, ({ nested }) => nested);
  if (!nested.old || !nested.new || isRosType(nested.old) || isRosType(nested.new)) return undefined;
  return rosTypeHash(nested.old) === rosTypeHash(nested.new) ? undefined : `holds the changed ${now}`;
}

/** Returns whether the hash sees no change in the struct's own fields. */
function keepsFields(check: PairCheck, types: Both<Struct>): boolean {
  const members = mapBoth(types, wireMembers);
  const fields = mapBoth(types, (type) => new Map(rosFields(type).map((field) => [field.member, field])));
  const lineup = lineUp(members, ({ id }) => id);
  const order = firstMoved(members.old, lineup);
  const changes = [
    ...lineup.only.new.map((member) => ({ site: siteOf(check, member), change: "was added" })),
    ...lineup.only.old.map((member) => ({ site: siteOf(check, member, false), change: "was removed" })),
    ...renamedIn(lineup.common).map((member) => ({
      site: siteOf(check, member.new),
      change: `takes the place of ${member.old.name}`,
    })),
    ...(order ? [{ site: siteOf(check, order.moved), change: `now comes before ${order.next.name}` }] : []),
    ...lineup.common.flatMap((member) => {
      const change = changeOf({
        old: fields.old.get(member.old) as RosField,
        new: fields.new.get(member.new) as RosField,
      });
      return change ? [{ site: siteOf(check, member.new), change }] : [];
    }),
  ];
  for (const { site, change } of changes) check.report(site, problem("ros-type-changed", change));
  return changes.length === 0;
}

/** Returns whether the rules of XTypes have anything to add. They see what the hash does not, such as keys. */
export function keepsRosType(check: PairCheck, types: Both<Struct>): boolean {
  const isRos = mapBoth(types, isRosType);
  // Types of two names are compared as the contents of some member, and not as the type of a topic.
  if (types.old.qualifiedName !== types.new.qualifiedName || (!isRos.old && !isRos.new)) return true;
  if (isRos.old && isRos.new) return keepsFields(check, types);
  check.report(wholeSite(check), problem("ros-layout-changed", isRos.new, wireName(types.new)));
  return false;
}
