/** The checker of one unit. It is given the text piece by piece, as includes come between the pieces. */
import type { Reporter } from "../diagnostics/reporter.ts";
import type { KeyPragma } from "../languages/idl/preprocess/pragmas.ts";
import type { Parsed } from "../languages/idl/syntax/parser.ts";
import { type CommentDirective, locationOf, type Token } from "../languages/tokens.ts";
import type { Declaration } from "../model/model.ts";
import type { Options } from "../options.ts";
import type { Context, UnitState } from "./context.ts";
import { reportClash } from "./declare.ts";
import { define } from "./definitions.ts";
import { applyKeyPragma } from "./keys.ts";
import { isDeclaredIn, noteUnresolved } from "./lookup.ts";
import { markRecursive } from "./recursion.ts";
import type { SymbolView } from "./symbols.ts";

export class Checker {
  readonly state: UnitState;
  private readonly root: Context;

  constructor(options: Options, symbols: SymbolView, reporter: Reporter) {
    this.state = {
      options,
      reporter,
      symbols,
      declarations: [],
      scopesByBrace: new Map(),
      namedEarly: new Map(),
      unresolved: [],
      lostWords: new Set(),
      unknownAnnotations: new Set(),
      isPartial: false,
      needsIncluder: false,
    };
    this.root = {
      unit: this.state,
      parent: undefined,
      node: symbols.root,
      scope: [],
      ancestry: undefined,
      hashedIds: false,
      nested: false,
      hidden: false,
      introduced: undefined,
    };
  }

  check({ definitions, lostWords }: Parsed): void {
    for (const word of lostWords) this.state.lostWords.add(word);
    for (const definition of definitions) define(definition, this.root);
  }

  /** Whether this unit, so far, declares something that `included` looked for in vain. */
  supplies(included: Checker): boolean {
    return included.state.unresolved.some(({ text, context }) => isDeclaredIn(this.state.symbols, text, context));
  }

  /** Takes note of a unit that is about to become visible. `at` is its `#include`. */
  import({ state: included }: Checker, at: Token): void {
    const { state } = this;
    state.isPartial ||= included.isPartial || included.lostWords.size > 0;
    noteUnresolved(state, included.unresolved);
    for (const [arriving, present] of state.symbols.clashesWith(included.symbols)) {
      const reported = reportClash(state, arriving.location, arriving.meaning, present);
      reported.note("this include brings the two together", locationOf(at));
    }
  }

  finish(pragmas: readonly KeyPragma[], directives: readonly CommentDirective[]): void {
    const { state } = this;
    const { reporter, symbols } = state;
    for (const [{ node, meaning, location }, at] of state.namedEarly) {
      if (meaning.state === "complete") continue;
      const found = symbols.at(node)?.meaning;
      // An include that came after the use may have the definition.
      if (found?.kind === "declared" && found.state === "complete")
        Object.assign(meaning.declaration, found.declaration);
      else if (!state.isPartial && !state.lostWords.has(meaning.declaration.name)) {
        state.needsIncluder = true;
        reporter.report("never-defined", at, node.qualifiedName).note("it is declared here", location);
      }
    }
    for (const pragma of pragmas) applyKeyPragma(pragma, this.root);
    for (const { at } of reporter.counts.error > 0 ? [] : directives.filter(({ used }) => !used)) {
      reporter.report("ignored-comment", at, at.text, "such a comment follows the member or type that it is for");
    }
    if (state.namedEarly.size > 0) markRecursive(state.declarations);
    state.scopesByBrace.clear();
    state.namedEarly.clear();
  }

  find(qualifiedName: string): Declaration | undefined {
    const meaning = this.state.symbols.find(qualifiedName)?.meaning;
    return meaning?.kind === "declared" && meaning.state === "complete" ? meaning.declaration : undefined;
  }
}
