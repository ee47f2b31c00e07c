/** The C++ name of each IDL name. */
import type { Bitmask, Declaration, Enum, Named, Scope } from "../../model/model.ts";
import type { CppOptions } from "../../options.ts";
import { isKeyword, isTaken, mayBeMacro } from "./reserved.ts";

export type Mapping = "classic" | "native";

export interface CppName {
  readonly namespaces: readonly string[];
  readonly local: string;
  /** From the global scope: `::a::b::C`. */
  readonly qualified: string;
  /** Those of its parts that a macro might replace. */
  readonly macros: readonly string[];
}

export const ESCAPE = "_cxx_";
/** No IDL name starts with an underscore, so names with this prefix are ours alone. */
export const PRIVATE = "_zd_";

export const identifier = (name: string): string => (isKeyword(name) ? ESCAPE + name : name);
export const isNamespace = (scope: Scope): boolean => scope.kind === "module" || scope.kind === "interface";

const GLOBAL: CppName = { namespaces: [], local: "", qualified: "", macros: [] };
const ROOTS = { classic: GLOBAL, native: inside(GLOBAL, "zd_native", true, "native") };

function inside(outer: CppName, name: string, namespace: boolean, mapping: Mapping): CppName {
  const taken =
    mapping === "classic" && isTaken(outer.local ? `${outer.qualified.slice(2)}::${name}` : name, namespace);
  const local = taken ? ESCAPE + name : identifier(name);
  return {
    namespaces: namespace ? [...outer.namespaces, local] : outer.namespaces,
    local,
    qualified: `${outer.qualified}::${local}`,
    macros: mayBeMacro(local) ? [...outer.macros, local] : outer.macros,
  };
}

const known = { classic: new WeakMap<Named, CppName>(), native: new WeakMap<Named, CppName>() };

/** What is declared inside a struct or union stands before it under a private name, and has an alias inside. */
function nameIn(scopes: readonly Scope[], named: Named, name: string, mapping: Mapping, namespace = false): CppName {
  let result = known[mapping].get(named);
  if (result) return result;
  const depth = scopes.findLastIndex(isNamespace) + 1;
  const outer = depth > 0 ? namespaceName(scopes, depth - 1, mapping) : ROOTS[mapping];
  const owners = scopes.slice(depth).map((scope) => `${scope.name}_`);
  result = inside(outer, owners.length > 0 ? PRIVATE + owners.join("") + name : name, namespace, mapping);
  known[mapping].set(named, result);
  return result;
}

export function namespaceName(scopes: readonly Scope[], index: number, mapping: Mapping): CppName {
  const scope = scopes[index] as Scope;
  return known[mapping].get(scope) ?? nameIn(scopes.slice(0, index), scope, scope.name, mapping, true);
}

export const declarationName = (declaration: Declaration, mapping: Mapping): CppName =>
  nameIn(declaration.scope, declaration, declaration.name, mapping);

/** A classic enumerator or a bitmask's flag, as it is spelt in the scope around its type. */
export const literalSpelling = (type: Enum | Bitmask, literal: Named, options: CppOptions): string =>
  type.kind === "enum" && options.enumPrefix ? `${type.name}_${literal.name}` : literal.name;

export const literalName = (type: Enum | Bitmask, literal: Named, mapping: Mapping, options: CppOptions): CppName =>
  nameIn(type.scope, literal, literalSpelling(type, literal, options), mapping);

/** A member cannot have the name of its class. */
export function memberName(member: Named, owner: Declaration): string {
  let free = identifier(member.name);
  if (member.name !== owner.name) return free;
  const ownerNames = [declarationName(owner, "classic").local, free];
  while (ownerNames.includes(free)) free = ESCAPE + free;
  return free;
}
