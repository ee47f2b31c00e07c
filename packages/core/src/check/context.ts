/** What the checker knows while it goes through one unit. */
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Token } from "../languages/tokens.ts";
import type { Declaration, Scope } from "../model/model.ts";
import type { Options } from "../options.ts";
import type { Ancestry, Binding, Declared, Node, SymbolView } from "./symbols.ts";

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export interface UnitState {
  readonly options: Options;
  readonly reporter: Reporter;
  readonly symbols: SymbolView;
  readonly declarations: Declaration[];
  /** The scope that each `{` opened, for the pragmas in it. */
  readonly scopesByBrace: Map<Token, Context>;
  /** Structs and unions that were named before their end, and the first place of that. */
  readonly namedEarly: Map<Binding<Declared>, Token>;
  /** Names that were not found, here or in an include. A file that includes this one may declare them. */
  readonly unresolved: { readonly context: Context; readonly text: string }[];
  /** Words of text that was dropped for a syntax error. */
  readonly lostWords: Set<string>;
  readonly unknownAnnotations: Set<string>;
  /** An include is missing or broken, so a name that is not found is no news. */
  isPartial: boolean;
  /** It leaves something open that only a file which includes it can finish. */
  needsIncluder: boolean;
}

/** One scope, at one of its openings. */
export interface Context {
  readonly unit: UnitState;
  readonly parent: Context | undefined;
  readonly node: Node;
  readonly scope: readonly Scope[];
  readonly ancestry: Ancestry | undefined;
  /** What `@autoid` and `@default_nested` on the modules around it say. */
  readonly hashedIds: boolean;
  readonly nested: boolean;
  /** Inside an `@annotation`, whose declarations make no C++. */
  readonly hidden: boolean;
  /** Under --strict, the names that the scope has used from outside itself, by their lower-case form. */
  readonly introduced: Map<string, Token> | undefined;
}

export function innerContext(
  outer: Context,
  node: Node,
  scope: Scope | undefined,
  own: Partial<Context> = {},
): Context {
  return {
    unit: outer.unit,
    parent: outer,
    node,
    scope: scope ? [...outer.scope, scope] : outer.scope,
    ancestry: own.ancestry,
    hashedIds: own.hashedIds ?? outer.hashedIds,
    nested: own.nested ?? outer.nested,
    hidden: own.hidden ?? outer.hidden,
    introduced: outer.unit.options.strict ? new Map() : undefined,
  };
}

/** Refuses a dialect under --strict. */
export function dialect({ unit }: Context, at: Token, what: string, advice: string): void {
  if (unit.options.strict) unit.reporter.report("strict", at, what, advice);
}

export function emit(context: Context, declaration: Declaration): void {
  if (!context.hidden) context.unit.declarations.push(declaration);
}
