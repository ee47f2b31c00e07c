/** Finds, for each type and constant of the old version, the one of that name in the new one. */

import type { Constant, DeclaredType, Model } from "../../model/model.ts";
import type { Both } from "./findings.ts";

interface FiledDeclaration {
  readonly declaration: DeclaredType | Constant;
  /** The path of its file, from the file's name outwards. */
  readonly trail: readonly string[];
  readonly isInput: boolean;
}

function declarationsOf(inputs: readonly Model[]): { filed: FiledDeclaration[]; fileNames: Set<string | undefined> } {
  const own = new Set(inputs);
  const models = new Set(inputs);
  const filed: FiledDeclaration[] = [];
  const fileNames = new Set<string | undefined>();
  for (const model of models) {
    for (const included of model.includes) models.add(included);
    // Without its extension, since `Name.msg` may take the place of `Name.idl`.
    const trail = model.file
      .replace(/\.\w+$/, "")
      .split(/[\\/:]/)
      .reverse();
    fileNames.add(trail[0]);
    for (const declaration of model.declarations) {
      if (declaration.kind !== "exception") filed.push({ declaration, trail, isInput: own.has(model) });
    }
  }
  return { filed, fileNames };
}

/** Unrelated files may declare one name. Then the file whose path ends most alike is meant: these are longest first. */
function keysOf({ declaration, trail }: FiledDeclaration): string[] {
  let key = declaration.qualifiedName;
  const keys = [key];
  for (const part of trail) {
    key += `/${part}`;
    keys.push(key);
  }
  return keys.reverse();
}

export interface Matches {
  readonly kept: Both<DeclaredType>[];
  readonly removed: DeclaredType[];
  readonly constants: Both<Constant>[];
}

export function matchDeclarations(versions: Both<readonly Model[]>): Matches {
  const now = declarationsOf(versions.new);
  const byName = new Map(now.filed.map((one) => [one.declaration.qualifiedName, one]));
  const namesakes = now.filed.filter((one) => byName.get(one.declaration.qualifiedName) !== one);
  const shared = new Set(namesakes.map((one) => one.declaration.qualifiedName));
  const ambiguous = now.filed.filter((one) => shared.has(one.declaration.qualifiedName));
  const byKey = new Map(ambiguous.flatMap((one) => keysOf(one).map((key) => [key, one] as const)));
  const matchOf = (one: FiledDeclaration) => {
    const name = one.declaration.qualifiedName;
    return shared.has(name) ? byKey.get(keysOf(one).find((key) => byKey.has(key)) ?? name) : byName.get(name);
  };

  const matches: Matches = { kept: [], removed: [], constants: [] };
  for (const one of declarationsOf(versions.old).filed) {
    const [old, match] = [one.declaration, matchOf(one)?.declaration];
    if (old.kind === "const") {
      if (match?.kind === "const") matches.constants.push({ old, new: match });
    } else if (match && match.kind !== "const") matches.kept.push({ old, new: match });
    // A typedef is only a name, and a file that is no longer included still has its types.
    else if (old.kind !== "typedef" && (one.isInput || now.fileNames.has(one.trail[0]))) matches.removed.push(old);
  }
  return matches;
}
