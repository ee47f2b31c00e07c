/** The names that the classic mapping adds beside a declaration, and how they give way to declared ones. */

import { finishComponents, type Graph } from "../../components.ts";
import { memoized } from "../../memo.ts";
import type { Declaration, Model, Named } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { type CppOptions, DEFAULT_OPTIONS } from "../../options.ts";
import { declarationName, isNamespace, literalSpelling, PRIVATE } from "./names.ts";
import { isTaken } from "./reserved.ts";

const AGGREGATE = ["_var", "TypeSupport"] as const;
const ALIAS = ["_IDL_const"] as const;
const ARRAY = ["_slice", "_IDL_const", "_cslice", "_alloc", "_dup", "_free"] as const;
export type HelperSuffix = (typeof AGGREGATE | typeof ARRAY)[number];
export const HELPER_SUFFIX = new RegExp(`(?:${[...AGGREGATE, ...ARRAY].join("|")})$`);

export function helperSuffixes(declaration: Declaration): readonly HelperSuffix[] {
  if (declaration.kind === "struct" || declaration.kind === "union") return AGGREGATE;
  if (declaration.kind !== "typedef") return [];
  const { kind } = resolved(declaration);
  return kind === "array" ? ARRAY : kind === "struct" || kind === "union" || kind === "enum" ? ALIAS : [];
}

export const scopePrefix = ({ qualifiedName, name }: Declaration): string => qualifiedName.slice(0, -name.length);

/** Each name that a file puts into a classic namespace, qualified as in IDL. Namespaces may come more than once. */
export function visitClassicNames(
  model: Model,
  options: CppOptions,
  visit: (qualifiedName: string, named: Named) => void,
): void {
  let previous: Declaration["scope"] = [];
  for (const declaration of model.declarations) {
    const { scope } = declaration;
    if (scope !== previous) {
      scope.reduce((prefix, outer) => {
        if (isNamespace(outer)) visit(prefix + outer.name, outer);
        return `${prefix}${outer.name}::`;
      }, "");
    }
    previous = scope;
    visit(declaration.qualifiedName, declaration);
    if (declaration.kind !== "enum" && declaration.kind !== "bitmask") continue;
    for (const literal of declaration.kind === "enum" ? declaration.enumerators : declaration.flags) {
      visit(scopePrefix(declaration) + literalSpelling(declaration, literal, options.enumPrefix), literal);
    }
  }
}

/** `--enum-prefix` changes the declared names. */
const rivalsWith = memoized((_enumPrefix: boolean) => new WeakMap<Model, ReadonlyMap<string, Named>>());

/** Included files come first, without recursion, as a chain of includes may be thousands long. */
const includeGraph = (options: CppOptions): Graph<Model> => ({
  successorsOf: (model) => model.includes,
  isFinished: (model) => rivalsWith(options.enumPrefix).has(model),
  finish(component) {
    for (const { node: model } of component) {
      const rivals = new Map(model.includes.flatMap((included) => [...rivalsOf(included, options)]));
      visitClassicNames(model, options, (name, named) => {
        if (HELPER_SUFFIX.test(name)) rivals.set(name, named);
      });
      rivalsWith(options.enumPrefix).set(model, rivals);
    }
  },
});

/** The declared names, here or in what is included, that end as a helper's does. There are seldom any. */
export function rivalsOf(model: Model, options: CppOptions): ReadonlyMap<string, Named> {
  const known = rivalsWith(options.enumPrefix).get(model);
  if (known) return known;
  finishComponents(model, includeGraph(options));
  return rivalsOf(model, options);
}

export function helperName(
  model: Model,
  declaration: Declaration,
  suffix: HelperSuffix,
  options: CppOptions = DEFAULT_OPTIONS,
): string {
  const { local } = declarationName(declaration, "classic", options);
  const wanted = declaration.qualifiedName + suffix;
  const givesWay = rivalsOf(model, options).has(wanted) || (wanted.startsWith("CORBA::") && isTaken(wanted, false));
  return givesWay ? PRIVATE + local + suffix : local + suffix;
}
