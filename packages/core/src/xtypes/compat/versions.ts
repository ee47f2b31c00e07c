/** Finds, for each type of the old version, the type of that name in the new one. */

import type { DeclaredType, Model } from "../../model/model.ts";
import { declaredTypes } from "../../model/queries.ts";
import type { Both } from "./findings.ts";

interface Entry {
  readonly type: DeclaredType;
  /** The path of its file, from the file's name outwards. */
  readonly trail: readonly string[];
  readonly isInput: boolean;
}

function entriesOf(inputs: readonly Model[]): { entries: Entry[]; fileNames: Set<string | undefined> } {
  const own = new Set(inputs);
  const models = new Set(inputs);
  const entries: Entry[] = [];
  const fileNames = new Set<string | undefined>();
  for (const model of models) {
    for (const included of model.includes) models.add(included);
    const trail = model.file.split(/[\\/:]/).reverse();
    fileNames.add(trail[0]);
    for (const type of declaredTypes(model)) {
      entries.push({ type, trail, isInput: own.has(model) });
    }
  }
  return { entries, fileNames };
}

/** Unrelated files may declare one name. Then the file whose path ends most alike is meant: these are longest first. */
function keysOf({ type, trail }: Entry): string[] {
  let key = type.qualifiedName;
  const keys = [key];
  for (const part of trail) {
    key += `/${part}`;
    keys.push(key);
  }
  return keys.reverse();
}

export function matchTypes(versions: Both<readonly Model[]>): { kept: Both<DeclaredType>[]; removed: DeclaredType[] } {
  const now = entriesOf(versions.new);
  const byName = new Map(now.entries.map((entry) => [entry.type.qualifiedName, entry]));
  const namesakes = now.entries.filter((entry) => byName.get(entry.type.qualifiedName) !== entry);
  const shared = new Set(namesakes.map((entry) => entry.type.qualifiedName));
  const ambiguous = now.entries.filter((entry) => shared.has(entry.type.qualifiedName));
  const byKey = new Map(ambiguous.flatMap((entry) => keysOf(entry).map((key) => [key, entry] as const)));
  const matchOf = (entry: Entry) => {
    const name = entry.type.qualifiedName;
    return shared.has(name) ? byKey.get(keysOf(entry).find((key) => byKey.has(key)) ?? name) : byName.get(name);
  };

  const kept: Both<DeclaredType>[] = [];
  const removed: DeclaredType[] = [];
  for (const entry of entriesOf(versions.old).entries) {
    const match = matchOf(entry);
    if (match) kept.push({ old: entry.type, new: match.type });
    // A typedef is only a name, and a file that is no longer included still has its types.
    else if (entry.type.kind !== "typedef" && (entry.isInput || now.fileNames.has(entry.trail[0]))) {
      removed.push(entry.type);
    }
  }
  return { kept, removed };
}
