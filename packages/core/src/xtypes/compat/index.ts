/** Can peers built from two versions of some IDL still talk? XTypes 1.3 assignability (7.2.4), in both directions. */
import type { DeclaredType, Model, Type } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { Comparison, type Context, type Pair, wholePlace } from "./comparison.ts";
import { compareBitmasks, compareBitsets, compareEnums } from "./enumerations.ts";
import { type Both, type Finding, NEW_TYPE } from "./findings.ts";
import { compareKeys } from "./keys.ts";
import { mapBoth } from "./parts.ts";
import { compareStructs } from "./structs.ts";
import { compareSlots, plainSlot } from "./types.ts";
import { compareUnions } from "./unions.ts";
import { matchTypes } from "./versions.ts";

export type { Finding, FindingCode, Readers } from "./findings.ts";

function comparePair(context: Context): void {
  const { old, new: now } = context.pair.types;
  if (old.kind !== now.kind || now.kind === "typedef") {
    compareSlots(context, wholePlace(context), mapBoth(context.pair.types, plainSlot), "framed");
  } else if (old.kind === "bitmask" && now.kind === "bitmask") compareBitmasks(context, { old, new: now });
  else if (old.kind === "bitset" && now.kind === "bitset") compareBitsets(context, { old, new: now });
  else if ("extensibility" in old && "extensibility" in now && old.extensibility !== now.extensibility) {
    context.report(wholePlace(context), {
      code: "extensibility-changed",
      change: `changed from ${old.extensibility} to ${now.extensibility}`,
      advice: `keep it @${old.extensibility}, or ${NEW_TYPE}`,
    });
  } else if (old.kind === "enum" && now.kind === "enum") compareEnums(context, { old, new: now });
  else if (old.kind === "struct" && now.kind === "struct") compareStructs(context, { old, new: now });
  else if (old.kind === "union" && now.kind === "union") compareUnions(context, { old, new: now });
}

/** A struct that became a typedef of a struct is still that struct. */
function withoutAliases(types: Both<DeclaredType>): Both<DeclaredType> {
  const { old, new: now } = mapBoth(types, resolved);
  return "qualifiedName" in old && "qualifiedName" in now ? { old, new: now } : types;
}

function byPlace({ location: a }: Finding, { location: b }: Finding): number {
  if (!a || !b) return 0;
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}

/** Takes the models of each version's input files. An error is a breaking change; a warning loses only some data. */
export function compareVersions(oldModels: readonly Model[], newModels: readonly Model[]): Finding[] {
  const comparison = new Comparison();
  const contextOf = (pair: Pair): Context => ({
    comparison,
    pair,
    report: (place, problem) => comparison.report(pair, place, problem),
  });
  const pairOf = (types: Both<DeclaredType>) => comparison.pairOf(withoutAliases(types), types.new.qualifiedName);
  let done = 0;
  const compareWaiting = () => {
    for (let pair = comparison.pairs[done]; pair; pair = comparison.pairs[++done]) comparePair(contextOf(pair));
  };

  const { kept, removed } = matchTypes({ old: oldModels, new: newModels });
  const isAlias = (types: Both<DeclaredType>) => types.old.kind === "typedef" && types.new.kind === "typedef";
  const keyTypes = new Map<Type, Set<Type>>();
  for (const types of kept) if (!isAlias(types)) compareKeys(contextOf(pairOf(types)), keyTypes);
  compareWaiting();
  // A typedef's change is reported at the members that use it, and at the typedef only if none does.
  for (const types of kept) if (isAlias(types) && !comparison.aliases.has(types.new)) pairOf(types);
  compareWaiting();
  for (const type of removed) {
    const advice = "keep it until no peer uses it";
    comparison.report(
      undefined,
      { path: type.qualifiedName, at: type },
      { code: "type-removed", change: "was removed", advice },
    );
  }
  return comparison.finish().sort(byPlace);
}
