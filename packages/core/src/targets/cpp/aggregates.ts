/** What structs, exceptions, unions and bitsets share. */

import { remembered } from "../../memo.ts";
import type { Bitset, Declaration, Exception, Member, Model, Struct, Union } from "../../model/model.ts";
import { helperName, scopePrefix } from "./helper-names.ts";
import type { Layer } from "./layer.ts";
import { identifier, isNamespace, literalSpelling } from "./names.ts";

export type Aggregate = Struct | Exception | Union | Bitset;

export const classKey = (declaration: Aggregate): string => (declaration.kind === "union" ? "class" : "struct");
export const membersOf = (type: Struct | Exception | Union): readonly Member[] =>
  type.kind === "union" ? type.cases : type.members;

export function writeAlias(layer: Layer, name: string, target: string): void {
  layer.out.line(layer.mapping.spelling.alias(name, target));
}

/** The runtime finds the description and the codec of both a classic and a native type under the native one. */
export function writeNativeTag(layer: Layer, declaration: Aggregate): void {
  writeAlias(layer, "_zd_native", layer.name(declaration, "native").qualified);
}

/** What is declared inside structs, unions and exceptions, by the owner's qualified name and `::`. */
const nestedByOwner = remembered((model: Model) => {
  const groups = new Map<string, Declaration[]>();
  for (const declaration of model.declarations) {
    const outer = declaration.scope.at(-1);
    if (!outer || isNamespace(outer)) continue;
    const prefix = scopePrefix(declaration);
    if (!groups.get(prefix)?.push(declaration)) groups.set(prefix, [declaration]);
  }
  return groups;
});

/** Gives what the IDL declares inside `owner` its name there, unless a member or the class has that name. */
export function writeNestedNames(layer: Layer, owner: Struct | Exception | Union): void {
  const nested = nestedByOwner(layer.model).get(`${owner.qualifiedName}::`);
  if (!nested) return;
  const { model, mapping, options, out } = layer;
  const used = new Set([owner.name, ...membersOf(owner).map(({ name }) => name)]);
  const claim = (name: string) => !used.has(name) && used.add(name) && layer.word(identifier(name));
  for (const declaration of nested) {
    const { local, qualified } = layer.name(declaration);
    const alias = claim(declaration.name);
    if (alias) writeAlias(layer, alias, qualified);
    for (const suffix of mapping.helpers.suffixes(declaration)) {
      const helper =
        helperName(model, declaration, suffix, options) === local + suffix && claim(declaration.name + suffix);
      if (helper) writeAlias(layer, helper, qualified + suffix);
    }
    if (declaration.kind !== "bitmask" && (declaration.kind !== "enum" || mapping.spelling.scopesEnumerators)) continue;
    for (const literal of declaration.kind === "enum" ? declaration.enumerators : declaration.flags) {
      const name = claim(literalSpelling(declaration, literal, options.enumPrefix));
      const value = layer.literal(declaration, literal).qualified;
      if (name) out.line(`static ZD_CONST ${qualified} ${name} = ${value};`);
    }
  }
  out.gap();
}
