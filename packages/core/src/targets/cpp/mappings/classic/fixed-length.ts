/** The mapping passes a type of fixed length out by value, and any other by pointer. */

import type { Struct, Type, Union } from "../../../../model/model.ts";
import { isHeld } from "../../../../model/queries.ts";
import { bottomUp } from "../../../../xtypes/bottom-up.ts";
import { membersOf } from "../../aggregates.ts";
import { innermost } from "../../types.ts";

const isAggregate = (type: Type): type is Struct | Union => type.kind === "struct" || type.kind === "union";
const isCollection = ({ kind }: Type): boolean => kind === "string" || kind === "sequence" || kind === "map";

const holdsOnHeap = (aggregate: Struct | Union): boolean =>
  membersOf(aggregate).some((member) => isHeld(member) || isCollection(innermost(member.type)));

function aggregatesIn(aggregate: Struct | Union): (Struct | Union)[] {
  const parts = membersOf(aggregate).map(({ type }) => type);
  if (aggregate.kind === "struct" && aggregate.base) parts.push(aggregate.base);
  return parts.map(innermost).filter(isAggregate);
}

const isFixedAggregate: (aggregate: Struct | Union) => boolean = bottomUp(
  (aggregate) => (holdsOnHeap(aggregate) ? [] : aggregatesIn(aggregate)),
  (aggregate) => !holdsOnHeap(aggregate) && aggregatesIn(aggregate).every(isFixedAggregate),
  false,
);

export function hasFixedLength(declared: Type): boolean {
  const type = innermost(declared);
  return isAggregate(type) ? isFixedAggregate(type) : !isCollection(type);
}
