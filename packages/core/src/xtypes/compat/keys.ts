/** The rules for keys: both versions must tell the same instances apart, and each must hold all of the other's. */
import type { KeyPart, Struct, Type, Union } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { type Context, wholePlace } from "./comparison.ts";
import { type Both, NEW_TYPE, other, type Place, SIDES } from "./findings.ts";
import { casesByLabel, idOf, lineUp, mapBoth, sameKeys, wireMembers } from "./parts.ts";
import { boundProblem } from "./types.ts";

/** A part of the key. `parts` are set where a pragma picks them. */
interface KeySlot {
  readonly type: Type;
  readonly parts?: readonly KeyPart[] | undefined;
}

interface Step {
  readonly place: Place;
  readonly slots: Both<KeySlot>;
}

const ADVICE = `leave the key as it was, or ${NEW_TYPE}`;

const declaredKey = (type: Struct): KeyPart[] =>
  wireMembers(type).flatMap((member) => (member.key ? [{ member, parts: member.keyParts }] : []));

/** Inside a key, a struct without key members counts whole. */
function nestedKey(type: Struct, parts: readonly KeyPart[] | undefined): readonly KeyPart[] {
  const key = parts ?? declaredKey(type);
  return key.length > 0 ? key : wireMembers(type).map((member) => ({ member }));
}

function compareMembers(context: Context, path: string, owner: Struct, key: Both<readonly KeyPart[]>): Step[] {
  const named = mapBoth(key, (list) => list.map(({ member, parts }) => ({ ...member, member, parts })));
  const { common, only } = lineUp(named, idOf);
  for (const side of SIDES) {
    for (const { member, name } of only[side]) {
      const at = wireMembers(owner).find((candidate) => candidate.name === name) ?? owner;
      const change = side === "new" ? "became part of the key" : "is no longer part of the key";
      context.report({ path: `${path}.${name}`, at, subject: member }, { code: "key-changed", change, advice: ADVICE });
    }
  }
  return common.map((slots) => ({ place: { path: `${path}.${slots.new.name}`, at: slots.new.member }, slots }));
}

function compareKeyedDiscriminators(context: Context, place: Place, types: Both<Union>): void {
  if (types.old.discriminatorIsKey === types.new.discriminatorIsKey) return;
  const change = types.new.discriminatorIsKey ? "became the key" : "is no longer the key";
  context.report({ path: `${place.path}._d`, at: types.new }, { code: "key-changed", change, advice: ADVICE });
}

function compareKeyUnions(context: Context, place: Place, types: Both<Union>): Step[] {
  compareKeyedDiscriminators(context, place, types);
  const steps: Step[] = [{ place, slots: mapBoth(types, (union) => ({ type: union.discriminator })) }];
  if (types.new.discriminatorIsKey) return steps;
  if (!sameKeys(mapBoth(types, casesByLabel))) {
    context.report(place, { code: "key-changed", change: "is a key, and its union's labels changed", advice: ADVICE });
  }
  for (const slots of lineUp({ old: types.old.cases, new: types.new.cases }, idOf).common) {
    steps.push({ place: { path: `${place.path}.${slots.new.name}`, at: slots.new }, slots });
  }
  return steps;
}

/** Returns the parts to look at next. Types of different kinds are left to the other rules. */
function compareStep(context: Context, { place, slots }: Step): Step[] {
  const { old, new: now } = mapBoth(slots, (slot) => resolved(slot.type));
  if (old.kind !== now.kind) return [];
  if (old.kind === "struct" && now.kind === "struct") {
    const key = { old: nestedKey(old, slots.old.parts), new: nestedKey(now, slots.new.parts) };
    return compareMembers(context, place.path, now, key);
  }
  if (old.kind === "union" && now.kind === "union") return compareKeyUnions(context, place, { old, new: now });
  if (old.kind === "enum" && now.kind === "enum") {
    const values = mapBoth({ old, new: now }, (type) => new Set(type.enumerators.map(({ value }) => value)));
    const lacking = SIDES.filter((side) => [...values[other(side)]].some((value) => !values[side].has(value)));
    const change = `is a key, and the values of ${now.qualifiedName} changed`;
    const readers = lacking.length === 1 ? lacking[0] : "both";
    if (lacking.length > 0) context.report(place, { code: "key-changed", change, advice: ADVICE, readers });
  }
  if ("bound" in old && "bound" in now && old.bound !== now.bound) {
    const problem = boundProblem({ old: old.bound, new: now.bound });
    context.report(place, { ...problem, change: `is a key, and ${problem.change}`, advice: ADVICE });
  }
  if (!("element" in old && "element" in now)) return [];
  const elements = {
    old: { type: old.element, parts: slots.old.parts },
    new: { type: now.element, parts: slots.new.parts },
  };
  const keys = old.kind === "map" && now.kind === "map" ? [{ old: { type: old.key }, new: { type: now.key } }] : [];
  return [elements, ...keys].map((inner) => ({ place: { ...place, path: `${place.path}[]` }, slots: inner }));
}

/** For the pair as a topic's type. `visited` holds the key types that an earlier topic led to. */
export function compareKeys(context: Context, visited: Map<Type, Set<Type>>): void {
  const { old, new: now } = context.pair.types;
  const whole = wholePlace(context);
  let steps: Step[] = [];
  if (old.kind === "struct" && now.kind === "struct") {
    steps = compareMembers(context, whole.path, now, mapBoth({ old, new: now }, declaredKey));
  } else if (old.kind === "union" && now.kind === "union") {
    const types = { old, new: now };
    if (now.discriminatorIsKey) steps = compareKeyUnions(context, whole, types);
    else compareKeyedDiscriminators(context, whole, types);
  }
  for (const step of steps) {
    const types = mapBoth(step.slots, (slot) => resolved(slot.type));
    if ("nested" in types.old && !step.slots.old.parts && !step.slots.new.parts) {
      const partners = visited.get(types.old) ?? new Set<Type>();
      if (partners.has(types.new)) continue;
      visited.set(types.old, partners.add(types.new));
    }
    for (const next of compareStep(context, step)) steps.push(next);
  }
}
