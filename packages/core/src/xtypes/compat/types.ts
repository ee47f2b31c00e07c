/** Compares the type of one member in two versions, down to the declared types in it, which become pairs. */
import type { Bitmask, DeclaredType, TryConstruct, Type } from "../../model/model.ts";
import { holderBits, isDeclaredType, type ResolvedType, resolved } from "../../model/queries.ts";
import { typeObjectOf } from "../typeobject/index.ts";
import type { Context, Pair } from "./comparison.ts";
import { describeBound, describeType } from "./describe.ts";
import { type Both, NEW_TYPE, other, type Place, type Problem } from "./findings.ts";
import { casesByLabel, mapBoth, sameKeys, wireMembers } from "./parts.ts";

export interface Slot {
  readonly type: Type;
  readonly tryConstruct: TryConstruct;
}

/** A `framed` value is a union's case or a mutable struct's member. XTypes asks more of the others. */
export type Position = "framed" | "inline" | "element";

const OVERLONG: Record<TryConstruct, string> = { discard: "drop", trim: "trim", useDefault: "put the default in" };
const ADD_INSTEAD = "keep its type, and add a new member at the end";

/** What a change of bound does, without saying how bad that is. */
export function boundProblem(bounds: Both<number>): Problem & { readers: "old" | "new" } {
  const readers = (bounds.old || Infinity) < (bounds.new || Infinity) ? "old" : "new";
  return {
    code: "bound-changed",
    change: `changed its bound from ${describeBound(bounds.old)} to ${describeBound(bounds.new)}`,
    readers,
    advice:
      readers === "old"
        ? `update every reader before a writer goes past ${bounds.old}`
        : `keep the old bound until no writer goes past ${bounds.new}`,
  };
}

function compareBounds(context: Context, place: Place, slots: Both<Slot>, bounds: Both<number>): void {
  if (bounds.old === bounds.new) return;
  const problem = boundProblem(bounds);
  const action = OVERLONG[slots[problem.readers].tryConstruct];
  context.report(place, { ...problem, loss: `${action} longer samples from ${other(problem.readers)} writers` });
}

const holds = (integer: ResolvedType, mask: Bitmask) =>
  integer.kind === "primitive" && integer.name === `uint${holderBits(mask)}`;

/** The values of the two types have one form. A collection of bitmasks has a DHEADER that one of integers lacks. */
function sameShape(old: ResolvedType, now: ResolvedType, position: Position): boolean {
  if (old.kind !== now.kind) {
    if (position === "element") return false;
    return (old.kind === "bitmask" && holds(now, old)) || (now.kind === "bitmask" && holds(old, now));
  }
  if (old.kind === "primitive" && now.kind === "primitive") return old.name === now.name;
  if (old.kind === "string" && now.kind === "string") return old.wide === now.wide;
  if (old.kind === "fixed" && now.kind === "fixed") return old.digits === now.digits && old.scale === now.scale;
  return true;
}

/** XTypes's minimal equivalence, for which even a typedef counts. */
function equivalent(old: Type, now: Type): boolean {
  if (isDeclaredType(old) && isDeclaredType(now)) {
    const [before, after] = [typeObjectOf(old), typeObjectOf(now)];
    return (
      Buffer.compare(before.minimalHash, after.minimalHash) === 0 && before.component?.index === after.component?.index
    );
  }
  if (!("element" in old && "element" in now)) return describeType(old) === describeType(now);
  const sizeOf = (type: typeof old) => `${type.kind} ${type.kind === "array" ? type.dimensions : type.bound}`;
  const sameKey = old.kind !== "map" || now.kind !== "map" || equivalent(old.key, now.key);
  return sizeOf(old) === sizeOf(now) && sameKey && equivalent(old.element, now.element);
}

/** Whether an appendable type's length, or the cases that its reader knows, differ: only a DHEADER bridges that. */
function needsDelimiter({ old, new: now }: Both<DeclaredType>): boolean {
  if (!("extensibility" in now) || now.extensibility !== "appendable") return false;
  if (old.kind === "struct" && now.kind === "struct") return wireMembers(old).length !== wireMembers(now).length;
  return old.kind === "union" && now.kind === "union" && !sameKeys({ old: casesByLabel(old), new: casesByLabel(now) });
}

function useDeclared(context: Context, place: Place, types: Both<DeclaredType>): Pair {
  const inner = context.comparison.pairOf(types, place.path);
  inner.users.push({ pair: context.pair, path: place.path });
  inner.needsDelimiter ??= needsDelimiter(types);
  if (inner.needsDelimiter) {
    context.comparison.reportUnlessBroken(context.pair, inner, place, {
      code: "xcdr2-only",
      change: `holds the changed ${describeType(types.new)}, whose length only XCDR2 sends`,
      loss: "misread or drop each other's samples in XCDR1",
      advice: "use XCDR2 on every peer (ROS 2 uses XCDR1), or add to the end of the outermost type instead",
    });
  }
  return inner;
}

/** Returns the final struct or union that the type is, or is a collection of. */
function compareContents(context: Context, place: Place, slots: Both<Slot>, position: Position): Pair | undefined {
  const { old, new: now } = mapBoth(slots, (slot) => resolved(slot.type));
  if (!sameShape(old, now, position)) {
    const change = `changed its type from ${describeType(old)} to ${describeType(now)}`;
    context.report(place, { code: "type-changed", change, advice: ADD_INSTEAD });
    return undefined;
  }
  if (isDeclaredType(old) && isDeclaredType(now)) {
    const inner = useDeclared(context, place, { old, new: now });
    return "nested" in now && now.extensibility === "final" ? inner : undefined;
  }
  if ("bound" in old && "bound" in now) compareBounds(context, place, slots, { old: old.bound, new: now.bound });
  if (old.kind === "array" && now.kind === "array" && `${old.dimensions}` !== `${now.dimensions}`) {
    context.report(place, {
      code: "array-size-changed",
      change: `changed its size from [${old.dimensions.join("][")}] to [${now.dimensions.join("][")}]`,
      advice: "keep its size, and add a sequence at the end",
    });
    return undefined;
  }
  if (!("element" in old && "element" in now)) return undefined;
  const elements = mapBoth({ old, new: now }, (type) => ({
    type: type.element,
    tryConstruct: type.kind === "array" ? "discard" : type.elementTryConstruct,
  }));
  const inner = compareSlots(context, { ...place, path: `${place.path}[]` }, elements, "element");
  if (old.kind !== "map" || now.kind !== "map") return inner;
  const keys = mapBoth({ old, new: now }, (map) => plainSlot(map.key));
  return compareSlots(context, { ...place, path: `${place.path}[key]` }, keys, "element") ?? inner;
}

export const plainSlot = (type: Type): Slot => ({ type, tryConstruct: "discard" });

export function compareSlots(context: Context, place: Place, slots: Both<Slot>, position: Position): Pair | undefined {
  let { alias } = place;
  for (let type = slots.new.type; type.kind === "typedef"; type = type.type) {
    context.comparison.aliases.add(type);
    if (type !== place.at) alias = type;
  }
  const final = compareContents(context, { ...place, alias }, slots, position);
  if (final && position !== "framed" && !equivalent(resolved(slots.old.type), resolved(slots.new.type))) {
    // Strong assignability: a value that carries no length must be of exactly the same type.
    context.comparison.reportUnlessBroken(context.pair, final, place, {
      code: "final-type-changed",
      change: `holds the final ${describeType(final.types.new)}, where XTypes allows no change, not even of a bound or a typedef`,
      advice: `leave it as it was, or ${NEW_TYPE}`,
    });
  }
  return final;
}
