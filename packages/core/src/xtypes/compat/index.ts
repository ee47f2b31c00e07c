/** Can peers built from two versions of some IDL still talk? XTypes 1.3 assignability (7.2.4), in both directions. */
import { trailingNote } from "../../diagnostics/compat-messages.ts";
import type { DeclaredType, Enum, Model, Struct, Type, Union } from "../../model/model.ts";
import { isDeclaredType, resolved } from "../../model/queries.ts";
import { Comparison, type Pair, type PairCheck, wholeSite } from "./comparison.ts";
import { compareConstants } from "./constants.ts";
import { compareBitmasks, compareBitsets, compareEnums } from "./enumerations.ts";
import { type Both, type Finding, problem } from "./findings.ts";
import { compareKeys } from "./keys.ts";
import { mapBoth, ofOneKind } from "./parts.ts";
import { keepsRosType } from "./ros.ts";
import { compareStructs } from "./structs.ts";
import { compareSlots, plainSlot } from "./types.ts";
import { compareUnions } from "./unions.ts";
import { matchDeclarations } from "./versions.ts";

export type { FindingCode } from "../../diagnostics/compat-messages.ts";
export type { Finding, Readers } from "./findings.ts";

function keepsExtensibility(check: PairCheck, types: Both<Struct | Union | Enum>): boolean {
  const { old, new: now } = mapBoth(types, ({ extensibility }) => extensibility);
  if (old !== now) check.report(wholeSite(check), problem("extensibility-changed", old, now));
  return old === now;
}

function comparePair(check: PairCheck): void {
  const types = ofOneKind(check.pair.types);
  switch (types?.kind) {
    case undefined:
    case "typedef":
      compareSlots(check, wholeSite(check), mapBoth(check.pair.types, plainSlot), "framed");
      break;
    case "bitmask":
      compareBitmasks(check, types);
      break;
    case "bitset":
      compareBitsets(check, types);
      break;
    case "enum":
      if (keepsExtensibility(check, types)) compareEnums(check, types);
      break;
    case "struct":
      if (keepsRosType(check, types) && keepsExtensibility(check, types)) compareStructs(check, types);
      break;
    case "union":
      if (keepsExtensibility(check, types)) compareUnions(check, types);
      break;
    default:
      types satisfies never;
  }
}

/** A struct that became a typedef of a struct is still that struct. */
function withoutAliases(types: Both<DeclaredType>): Both<DeclaredType> {
  const { old, new: now } = mapBoth(types, resolved);
  return isDeclaredType(old) && isDeclaredType(now) ? { old, new: now } : types;
}

function byLocation({ location: a }: Finding, { location: b }: Finding): number {
  if (!a || !b) return 0;
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}

export interface Verdict {
  /** An error is a breaking change; a warning loses only some data. */
  readonly findings: readonly Finding[];
  /** On changes that XTypes allows, and that not every vendor's reader does. */
  readonly notes: readonly string[];
}

/** Takes the models of each version's input files. */
export function judgeVersions(oldModels: readonly Model[], newModels: readonly Model[]): Verdict {
  const comparison = new Comparison();
  const checkOf = (pair: Pair): PairCheck => ({
    comparison,
    pair,
    report: (site, problem) => comparison.report(pair, site, problem),
  });
  const pairOf = (types: Both<DeclaredType>) => comparison.pairOf(withoutAliases(types), types.new.qualifiedName);
  let done = 0;
  const compareWaiting = () => {
    for (let pair = comparison.pairs[done]; pair; pair = comparison.pairs[++done]) comparePair(checkOf(pair));
  };

  const { kept, removed, constants } = matchDeclarations({ old: oldModels, new: newModels });
  const isAlias = (types: Both<DeclaredType>) => types.old.kind === "typedef" && types.new.kind === "typedef";
  const keyTypes = new Map<Type, Set<Type>>();
  for (const types of kept) if (!isAlias(types)) compareKeys(checkOf(pairOf(types)), keyTypes);
  compareWaiting();
  // A typedef's change is reported at the members that use it, and at the typedef only if none does.
  for (const types of kept) if (isAlias(types) && !comparison.aliases.has(types.new)) pairOf(types);
  compareWaiting();
  for (const type of removed) {
    comparison.report(undefined, { path: type.qualifiedName, at: type }, problem("type-removed"));
  }
  for (const constant of constants) compareConstants(comparison, constant);
  const [trailing, ...more] = comparison.trailingMembers;
  return {
    findings: comparison.finish().sort(byLocation),
    notes: trailing ? [trailingNote(trailing, more.length)] : [],
  };
}

export const compareVersions = (oldModels: readonly Model[], newModels: readonly Model[]): Finding[] => [
  ...judgeVersions(oldModels, newModels).findings,
];
