/** Putting names into scopes. */

import { collidingKeyword } from "../languages/idl/syntax/keywords.ts";
import { locationOf, type Token } from "../languages/tokens.ts";
import type { Location } from "../model/model.ts";
import { type Context, dialect, type UnitState } from "./context.ts";
import { type Binding, childOf, LOWER_CASE, type Meaning } from "./symbols.ts";

export const unescaped = (word: string): string => (word.startsWith("_") ? word.slice(1) : word);

/** The name that a token declares. */
export function nameOf(token: Token, context: Context): string {
  const name = unescaped(token.text);
  if (name !== token.text && !/^[A-Za-z]/.test(name)) context.unit.reporter.report("bad-name", token, token.text);
  if (!context.unit.options.strict) return name;
  const keyword = collidingKeyword(token.text);
  if (keyword) dialect(context, token, `the name '${name}', as '${keyword}' is a keyword`, `write '_${name}'`);
  const use = context.introduced?.get(name.toLowerCase());
  if (use) dialect(context, token, `declaring '${name}' in a scope that has used '${use.text}'`, "rename it");
  if (context.scope.at(-1)?.name.toLowerCase() === name.toLowerCase()) {
    dialect(context, token, `'${name}' inside a scope of that name`, "rename it");
  }
  return name;
}

/** What every declaration in the model starts with. */
export function identity(token: Token, doc: string | undefined, context: Context) {
  const name = nameOf(token, context);
  const { qualifiedName } = childOf(context.node, name);
  return { name, location: locationOf(token), doc, scope: context.scope, qualifiedName };
}

export function reportCaseClash(unit: UnitState, at: Token | Location, name: string, other: string) {
  const what = `'${name}' beside '${other}', as they differ only in case`;
  return unit.reporter.report("strict", at, what, "rename one");
}

/** Reports that `meaning` cannot have the name that `earlier` has. */
export function reportClash(unit: UnitState, at: Token | Location, meaning: Meaning, earlier: Binding) {
  const { reporter, options } = unit;
  const { qualifiedName } = earlier.node;
  const other = earlier.meaning;
  const isEnumerator = [meaning, other].some((one) => one.kind === "literal" && one.of);
  const bothTypedefs = [meaning, other].every((one) => one.kind === "declared" && one.declaration.kind === "typedef");
  const reported =
    meaning.kind === "spelling" && other.kind === "spelling"
      ? reportCaseClash(unit, at, meaning.text, other.text)
      : options.strict && (bothTypedefs || (isEnumerator && (options.enumPrefix || options.mapping === "native")))
        ? reporter.report("strict", at, `declaring '${qualifiedName}' twice`, "rename or remove one")
        : reporter.report(isEnumerator ? "shared-enumerator" : "redefinition", at, qualifiedName);
  reported.note("the earlier declaration is here", earlier.location);
  return reported;
}

/** After a clash the name keeps its earlier meaning, and nothing is returned. */
export function declare<M extends Meaning>(
  token: Token,
  meaning: M,
  context: Context,
  prefix = "",
): Binding<M> | undefined {
  const { unit } = context;
  const name = unescaped(token.text);
  const node = childOf(context.node, prefix + name);
  const rival = unit.symbols.rival(node, meaning);
  if (rival) return void reportClash(unit, token, meaning, rival);
  if (unit.options.strict && meaning.kind !== "spelling" && !prefix) {
    declare({ ...token, text: token.text.toLowerCase() }, { kind: "spelling", text: name }, context, LOWER_CASE);
  }
  return unit.symbols.add(node, locationOf(token), meaning);
}

export const declareBroken = (token: Token, context: Context): void => void declare(token, { kind: "broken" }, context);
