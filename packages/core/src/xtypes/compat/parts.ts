/** Lines up the members, cases, literals or flags of two versions of a type. */

import { remembered } from "../../memo.ts";
import type { Case, Member, Named, Struct, Union } from "../../model/model.ts";
import { baseOf } from "../../model/queries.ts";
import { type Context, placeOf } from "./comparison.ts";
import type { Both } from "./findings.ts";

export const mapBoth = <T, U>(both: Both<T>, map: (item: T) => U): Both<U> => ({
  old: map(both.old),
  new: map(both.new),
});

/** Inherited members first. Remembered, because every use of a struct asks, and so does every heir. */
export const wireMembers: (type: Struct) => readonly Member[] = remembered((type) => {
  const base = baseOf(type);
  return (base ? wireMembers(base) : []).concat(type.members.filter((member) => !member.nonSerialized));
});

export interface Lineup<Part> {
  /** In the new order. A part that only changed its name is among them. */
  readonly common: readonly Both<Part>[];
  readonly only: Both<readonly Part[]>;
}

/** Pairs by name, then what is left by `numberOf`: an id, a value or a position. */
export function lineUp<Part extends Named>(
  parts: Both<readonly Part[]>,
  numberOf: (part: Part) => number,
): Lineup<Part> {
  const byName = new Map(parts.old.map((part) => [part.name, part]));
  const newNames = new Set(parts.new.map((part) => part.name));
  const left = new Map(parts.old.filter((part) => !newNames.has(part.name)).map((part) => [numberOf(part), part]));
  const common: Both<Part>[] = [];
  const added: Part[] = [];
  for (const part of parts.new) {
    const named = byName.get(part.name);
    const old = named ?? left.get(numberOf(part));
    if (old) common.push({ old, new: part });
    else added.push(part);
    if (!named) left.delete(numberOf(part));
  }
  return { common, only: { old: [...left.values()], new: added } };
}

/** Of a run of parts whose numbers moved alike, only the first: putting it right puts the others right. */
export function firstOfEachShift<Part>(common: readonly Both<Part>[], numberOf: (part: Part) => number): Both<Part>[] {
  const shifts = common.map((part) => numberOf(part.new) - numberOf(part.old));
  return common.filter((_, index) => shifts[index] !== 0 && shifts[index] !== shifts[index - 1]);
}

export const idOf = (member: Member) => member.id;

export function reportRenamed(
  context: Context,
  common: readonly Both<Named>[],
  code: "member-renamed" | "literal-changed",
) {
  for (const part of common) {
    if (part.old.name === part.new.name) continue;
    context.report(placeOf(context, part.new), {
      code,
      change: `takes the place of ${part.old.name}, and names are part of the type`,
      advice: `keep ${part.old.name}, and add anything new at the end`,
    });
  }
}

export function reportChangedIds(context: Context, common: readonly Both<Member>[]): void {
  for (const member of firstOfEachShift(common, idOf)) {
    context.report(placeOf(context, member.new), {
      code: "member-id-changed",
      change: `changed its id from ${member.old.id} to ${member.new.id}`,
      advice: `pin it with @id(${member.old.id}), and add new members at the end`,
    });
  }
}

/** Stands for every discriminator value that has no label. */
export const DEFAULT = "default";
export type Label = bigint | typeof DEFAULT;

export function casesByLabel(union: Union): Map<Label, Case> {
  const cases = new Map<Label, Case>();
  for (const branch of union.cases) {
    if (branch.nonSerialized) continue;
    for (const label of branch.labels) cases.set(label, branch);
    if (branch.isDefault) cases.set(DEFAULT, branch);
  }
  return cases;
}

export function sameKeys<Key>({ old, new: now }: Both<ReadonlyMap<Key, unknown> | ReadonlySet<Key>>): boolean {
  return old.size === now.size && [...old.keys()].every((key) => now.has(key));
}
