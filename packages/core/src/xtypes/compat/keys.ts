/** The rules for keys: both versions must tell the same instances apart, and each must hold all of the other's. */
import type { Enum, KeyPart, Struct, Type, Union } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { declaredKey, nestedKey } from "../keys.ts";
import { wireMembers } from "../members.ts";
import { type PairCheck, wholeSite } from "./comparison.ts";
import { type Both, other, problem, SIDES, type Site } from "./findings.ts";
import { casesByLabel, idOf, lineUp, mapBoth, ofOneKind, sameKeys } from "./parts.ts";
import { withLowerBound } from "./types.ts";

/** A part of the key. `parts` are set where a pragma picks them. */
interface KeySlot {
  readonly type: Type;
  readonly parts?: readonly KeyPart[] | undefined;
}

interface KeyStep {
  readonly site: Site;
  readonly slots: Both<KeySlot>;
}

function compareMembers(check: PairCheck, path: string, owner: Struct, key: Both<readonly KeyPart[]>): KeyStep[] {
  const named = mapBoth(key, (list) => list.map(({ member, parts }) => ({ ...member, member, parts })));
  const { common, only } = lineUp(named, idOf);
  for (const side of SIDES) {
    for (const { member, name } of only[side]) {
      const at = wireMembers(owner).find((candidate) => candidate.name === name) ?? owner;
      const change = side === "new" ? "became part of the key" : "is no longer part of the key";
      check.report({ path: `${path}.${name}`, at, subject: member }, problem("key-changed", change));
    }
  }
  return common.map((slots) => ({ site: { path: `${path}.${slots.new.name}`, at: slots.new.member }, slots }));
}

function compareKeyedDiscriminators(check: PairCheck, site: Site, types: Both<Union>): void {
  if (types.old.discriminatorIsKey === types.new.discriminatorIsKey) return;
  const change = types.new.discriminatorIsKey ? "became the key" : "is no longer the key";
  check.report({ path: `${site.path}._d`, at: types.new }, problem("key-changed", change));
}

function compareKeyUnions(check: PairCheck, site: Site, types: Both<Union>): KeyStep[] {
  compareKeyedDiscriminators(check, site, types);
  const steps: KeyStep[] = [{ site, slots: mapBoth(types, (union) => ({ type: union.discriminator })) }];
  if (types.new.discriminatorIsKey) return steps;
  if (!sameKeys(mapBoth(types, casesByLabel))) {
    check.report(site, problem("key-changed", "is a key, and its union's labels changed"));
  }
  for (const slots of lineUp({ old: types.old.cases, new: types.new.cases }, idOf).common) {
    steps.push({ site: { path: `${site.path}.${slots.new.name}`, at: slots.new }, slots });
  }
  return steps;
}

function compareKeyEnums(check: PairCheck, site: Site, types: Both<Enum>): void {
  const values = mapBoth(types, (type) => new Set(type.enumerators.map(({ value }) => value)));
  const [lacking, also] = SIDES.filter((side) => [...values[other(side)]].some((value) => !values[side].has(value)));
  const changed = problem("key-changed", `is a key, and the values of ${types.new.qualifiedName} changed`);
  if (lacking) check.report(site, { ...changed, readers: also ? "both" : lacking });
}

function compareKeyBounds(check: PairCheck, site: Site, types: Both<{ readonly bound: number }>): void {
  const bounds = mapBoth(types, ({ bound }) => bound);
  if (bounds.old === bounds.new) return;
  check.report(site, { ...problem("bound-changed", bounds.old, bounds.new, true), readers: withLowerBound(bounds) });
}

/** Returns the parts to look at next. Types of different kinds are left to the other rules. */
function compareStep(check: PairCheck, { site, slots }: KeyStep): KeyStep[] {
  const types = ofOneKind(mapBoth(slots, (slot) => resolved(slot.type)));
  const inside = (old: Type, now: Type): KeyStep => ({
    site: { ...site, path: `${site.path}[]` },
    slots: { old: { type: old, parts: slots.old.parts }, new: { type: now, parts: slots.new.parts } },
  });
  switch (types?.kind) {
    case "struct": {
      const key = { old: nestedKey(types.old, slots.old.parts), new: nestedKey(types.new, slots.new.parts) };
      return compareMembers(check, site.path, types.new, key);
    }
    case "union":
      return compareKeyUnions(check, site, types);
    case "enum":
      compareKeyEnums(check, site, types);
      return [];
    case "string":
      compareKeyBounds(check, site, types);
      return [];
    case "array":
      return [inside(types.old.element, types.new.element)];
    case "sequence":
      compareKeyBounds(check, site, types);
      return [inside(types.old.element, types.new.element)];
    case "map":
      compareKeyBounds(check, site, types);
      return [inside(types.old.element, types.new.element), inside(types.old.key, types.new.key)];
    case "primitive":
    case "fixed":
    case "bitmask":
    case "bitset":
    case undefined:
      return [];
  }
}

function firstSteps(check: PairCheck): KeyStep[] {
  const types = ofOneKind(check.pair.types);
  const whole = wholeSite(check);
  if (types?.kind === "struct") return compareMembers(check, whole.path, types.new, mapBoth(types, declaredKey));
  if (types?.kind !== "union") return [];
  if (types.new.discriminatorIsKey) return compareKeyUnions(check, whole, types);
  compareKeyedDiscriminators(check, whole, types);
  return [];
}

/** For the pair as a topic's type. `visited` holds the key types that an earlier topic led to. */
export function compareKeys(check: PairCheck, visited: Map<Type, Set<Type>>): void {
  const steps = firstSteps(check);
  for (const step of steps) {
    const types = mapBoth(step.slots, (slot) => resolved(slot.type));
    const isAggregate = types.old.kind === "struct" || types.old.kind === "union";
    if (isAggregate && !step.slots.old.parts && !step.slots.new.parts) {
      const partners = visited.get(types.old) ?? new Set<Type>();
      if (partners.has(types.new)) continue;
      visited.set(types.old, partners.add(types.new));
    }
    for (const next of compareStep(check, step)) steps.push(next);
  }
}
