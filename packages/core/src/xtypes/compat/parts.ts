/** Lines up the members, cases, literals or flags of two versions of a type. */

import type { Case, Member, Named, Type, Union } from "../../model/model.ts";
import { type PairCheck, siteOf } from "./comparison.ts";
import { type Both, problem } from "./findings.ts";

export const mapBoth = <T, U>(both: Both<T>, map: (item: T) => U): Both<U> => ({
  old: map(both.old),
  new: map(both.new),
});

/** Two versions of one kind. A `switch` on `kind` narrows both. */
export type OfOneKind<T extends Type> = T extends Type ? Both<T> & { readonly kind: T["kind"] } : never;

export function ofOneKind<T extends Type>({ old, new: now }: Both<T>): OfOneKind<T> | undefined {
  return old.kind === now.kind ? ({ kind: now.kind, old, new: now } as OfOneKind<T>) : undefined;
}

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

export const renamedIn = (common: readonly Both<Named>[]) => common.filter((part) => part.old.name !== part.new.name);

export function reportRenamed(check: PairCheck, common: readonly Both<Named>[]): void {
  for (const part of renamedIn(common)) check.report(siteOf(check, part.new), problem("member-renamed", part.old.name));
}

export function reportChangedIds(check: PairCheck, common: readonly Both<Member>[]): void {
  for (const member of firstOfEachShift(common, idOf)) {
    check.report(siteOf(check, member.new), problem("member-id-changed", member.old.id, member.new.id));
  }
}

/** The first part whose order among the common ones changed, and the part that it now comes before. */
export function firstMoved<Part>(
  old: readonly Part[],
  { common }: Lineup<Part>,
): { moved: Part; next: Part } | undefined {
  const shared = new Set(common.map((part) => part.old));
  const oldOrder = old.filter((part) => shared.has(part));
  const index = common.findIndex((part, position) => part.old !== oldOrder[position]);
  const [moved, next] = [common[index]?.new, oldOrder[index]];
  return moved && next && { moved, next };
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
