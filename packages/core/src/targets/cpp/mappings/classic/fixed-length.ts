/** The mapping passes a type of fixed length out by value, and any other by pointer. */
import { finishComponents, type Graph } from "../../../../components.ts";
import type { Struct, Type, Union } from "../../../../model/model.ts";
import { membersOf } from "../../aggregates.ts";
import { innermost, isHeld } from "../../types.ts";

const known = new WeakMap<Struct | Union, boolean>();

const isAggregate = (type: Type): type is Struct | Union => type.kind === "struct" || type.kind === "union";

function partsOf(aggregate: Struct | Union): Type[] {
  const parts = membersOf(aggregate).map(({ type }) => type);
  return aggregate.kind === "struct" && aggregate.base ? [...parts, aggregate.base] : parts;
}

const holdsOnHeap = (aggregate: Struct | Union): boolean => membersOf(aggregate).some(isHeld);

/** Parts come first, without recursion, as structs may hold each other thousands deep. */
const PARTS: Graph<Struct | Union> = {
  successorsOf: (aggregate) => (holdsOnHeap(aggregate) ? [] : partsOf(aggregate).map(innermost).filter(isAggregate)),
  isFinished: (aggregate) => known.has(aggregate),
  finish(component) {
    for (const { node } of component) known.set(node, !holdsOnHeap(node) && partsOf(node).every(hasFixedLength));
  },
};

export function hasFixedLength(declared: Type): boolean {
  const type = innermost(declared);
  if (!isAggregate(type)) return type.kind !== "string" && type.kind !== "sequence" && type.kind !== "map";
  if (!known.has(type)) finishComponents(type, PARTS);
  return known.get(type) === true;
}
