/** Compiles one file, and decides for each file that it includes whether that stands alone or is generated inline. */
import { Checker } from "../../check/checker.ts";
import { type SymbolStore, SymbolView } from "../../check/symbols.ts";
import type { IncludeLookup, SourceHost, Unit } from "../../compilation.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { Abandoned, Reporter } from "../../diagnostics/reporter.ts";
import type { Model } from "../../model/model.ts";
import type { Options } from "../../options.ts";
import { locationOf, type Token } from "../tokens.ts";
import type { MacroStore } from "./preprocess/macro-store.ts";
import { MacroScope } from "./preprocess/macros.ts";
import { type IncludeRequest, Preprocessor } from "./preprocess/preprocessor.ts";
import { UnitSet } from "./preprocess/unit-set.ts";
import { parseDefinitions } from "./syntax/parser.ts";

/** What the units of one run share. */
export interface Run {
  readonly options: Options;
  readonly host: SourceHost;
  readonly macros: MacroStore;
  readonly symbols: SymbolStore;
  /** The units that would declare their names again if they were included twice. */
  readonly unguarded: UnitSet;
}

/** A finished unit, with what its includers need of it. */
export interface Compiled {
  readonly unit: Unit;
  readonly id: number;
  readonly visible: UnitSet;
  readonly macros: MacroScope;
  readonly checker: Checker;
  /** The longest chain of includes below it. */
  readonly depth: number;
}

/** Yields the path of each unit that it needs, and is given that unit; or nothing, if it is waiting for this one. */
export type UnitJob = Generator<string, Compiled, Compiled | undefined>;

/** Small files count as this much text, so that the size limit also bounds the number of inlined includes. */
const MIN_INLINED_SIZE = 256;
/** A file that leaves something open is tried in its includer, and that in its own, only so far. */
const MAX_RETRIED_FILES = 100;

export class UnitCompiler {
  private readonly run: Run;
  private readonly path: string;
  private readonly id: number;
  private readonly visible = new UnitSet();
  private readonly reporter = new Reporter();
  private readonly macros: MacroScope;
  private readonly preprocessor: Preprocessor;
  private readonly checker: Checker;
  private readonly includes = new Set<Unit>();
  private readonly inlined = new Set<string>();
  private readonly consulted = new Set<Unit>();
  private readonly lookups = new Map<string, IncludeLookup>();
  private inlinedSize = 0;
  private depth = 0;

  constructor(run: Run, path: string, id: number) {
    this.run = run;
    this.path = path;
    this.id = id;
    this.visible.add(id);
    this.macros = new MacroScope(run.macros, id, this.visible);
    this.preprocessor = new Preprocessor(this.macros, this.reporter, (tokens) => this.check(tokens));
    const symbols = new SymbolView(run.symbols, id, this.visible, run.options.strict);
    this.checker = new Checker(run.options, symbols, this.reporter);
  }

  *compile(): UnitJob {
    const { preprocessor, checker, path } = this;
    const { stream, repeats } = preprocessor;
    try {
      const text = this.read(path, undefined);
      repeats.atTopLevel(path, []);
      if (text !== undefined) preprocessor.enter(text, { path, includedAt: undefined });
      for (let request = preprocessor.run(); request; request = preprocessor.run()) yield* this.include(request);
      checker.state.needsIncluder ||= stream.braces.length > 0 || stream.overclosed;
      this.check(stream.take());
      checker.finish(preprocessor.keyPragmas, stream.comments.directives);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      checker.state.isPartial = true;
    }
    if (repeats.isUnguarded(path)) this.run.unguarded.add(this.id);
    return { unit: this.result(), id: this.id, visible: this.visible, macros: this.macros, checker, depth: this.depth };
  }

  private result(): Unit {
    const { path, checker, reporter } = this;
    const includes = [...this.includes];
    const models = includes.map((unit) => unit.model);
    const model: Model | undefined =
      reporter.counts.error === 0 && models.every((one) => one !== undefined)
        ? {
            file: path,
            options: this.run.options,
            includes: models,
            declarations: checker.state.declarations,
            find: checker.find.bind(checker),
          }
        : undefined;
    for (const unit of includes) this.inlined.delete(unit.path);
    const [inlined, consulted, lookups] = [[...this.inlined], [...this.consulted], [...this.lookups.values()]];
    return { path, model, diagnostics: reporter.diagnostics, includes, inlined, consulted, lookups };
  }

  private check(tokens: Token[]): void {
    if (tokens.length > 0) this.checker.check(parseDefinitions(tokens, this.reporter));
  }

  private read(path: string, request: IncludeRequest | undefined): string | undefined {
    const text = this.run.host.read(path);
    if (typeof text === "string") return text;
    const at = request?.at ?? { file: path, line: 1, column: 1, length: 0 };
    this.reporter.report("unreadable-file", at, request ? `'${request.name}'` : "this file", text.error);
    this.checker.state.isPartial = true;
    return undefined;
  }

  private resolve({ at, name, quoted }: IncludeRequest): string | undefined {
    const from = at.source.path;
    const key = `${quoted} ${from}\n${name}`;
    if (!this.lookups.has(key)) {
      const found = this.run.host.resolve(name, from, quoted);
      this.lookups.set(key, { name, from, quoted, found, location: locationOf(at) });
    }
    return this.lookups.get(key)?.found;
  }

  private *include(request: IncludeRequest): Generator<string, void, Compiled | undefined> {
    const { at, name } = request;
    const { stream, files, repeats } = this.preprocessor;
    const found = this.resolve(request);
    const isAtTop = stream.betweenDeclarations && stream.braces.length === 0;
    if (isAtTop) this.check(stream.take());
    if (found === undefined) {
      this.reporter.report("include-not-found", at, name);
      this.checker.state.isPartial = true;
      return;
    }
    const text = this.read(found, request);
    if (text === undefined) return;
    if (files.some(({ lexer }) => lexer.source.path === found)) this.skipRepeat(found, at);
    else if (!isAtTop) this.inline(found, text, repeats.inside(found, stream), at);
    else {
      const other = yield found;
      // Files on a cycle of includes inline each other, whichever of them is compiled first.
      const included = other?.unit.inlined.includes(this.path) ? undefined : other;
      const influence = included ? this.macros.influenceOn(included.macros) : [];
      if (included && influence.length === 0 && !this.mustInline(included)) this.import(included, at);
      else {
        if (included) this.consulted.add(included.unit);
        this.inline(found, text, repeats.atTopLevel(found, influence), at);
      }
    }
  }

  private mustInline({ id, unit, checker }: Compiled): boolean {
    if (unit.model || this.visible.has(id)) return false;
    return (checker.state.needsIncluder && unit.inlined.length < MAX_RETRIED_FILES) || this.checker.supplies(checker);
  }

  private import(included: Compiled, at: Token): void {
    this.includes.add(included.unit);
    // Only the first file that is too deep says so.
    if (included.depth === LIMITS.includeDepth) this.tooDeep(at);
    this.depth = Math.max(this.depth, included.depth + 1);
    if (this.run.options.strict && included.visible.select(this.run.unguarded).some((id) => this.visible.has(id))) {
      this.reportUnguarded(at);
    }
    if (this.visible.has(included.id)) return;
    this.checker.import(included.checker, at);
    this.macros.import(included.macros);
    this.visible.addAll(included.visible);
  }

  private inline(path: string, text: string, isRepeat: boolean, at: Token): void {
    if (isRepeat) {
      this.skipRepeat(path, at);
      return;
    }
    if (this.preprocessor.files.length > LIMITS.includeDepth) this.tooDeep(at);
    this.inlinedSize += Math.max(text.length, MIN_INLINED_SIZE);
    if (this.inlinedSize > LIMITS.fileSize) {
      this.reporter.exceeded(at, "the size of the text generated inline", "16 MiB", "add include guards");
    }
    this.inlined.add(path);
    this.preprocessor.enter(text, { path, includedAt: at });
  }

  private skipRepeat(path: string, at: Token): void {
    if (this.run.options.strict && this.preprocessor.repeats.isUnguarded(path)) this.reportUnguarded(at);
  }

  private reportUnguarded(at: Token): void {
    const what = "declaring names twice, as this include does with a file that has no include guard";
    this.reporter.report("strict", at, what, "add a guard or #pragma once");
  }

  private tooDeep(at: Token): never {
    return this.reporter.exceeded(at, "the include depth", LIMITS.includeDepth, "include fewer files through others");
  }
}
