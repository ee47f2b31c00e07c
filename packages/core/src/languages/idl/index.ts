/** OMG IDL. For each file that one includes, it decides whether that stands alone or is generated inline. */
import { declaresOrbSequences } from "../../check/built-in-types.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { CompiledUnit, UnitBuilder } from "../../unit.ts";
import { IDL_EXTENSIONS } from "../extensions.ts";
import type { Awaiting, Language } from "../language.ts";
import { checkRosidlLayout, isInRosidlLayout } from "../ros/rosidl.ts";
import type { Token } from "../tokens.ts";
import type { Parsed } from "../tree.ts";
import { type IncludeRequest, Preprocessor } from "./preprocess/preprocessor.ts";
import { parseDefinitions } from "./syntax/parser.ts";

export const idl: Language = {
  extensions: IDL_EXTENSIONS,
  obeysStrict: true,
  read: (text, unit) => new IdlReader(unit).read(text),
};

/** Small files count as this much text, so that the size limit also bounds the number of inlined includes. */
const MIN_INLINED_SIZE = 256;
/** A file that leaves something open is tried in its includer, and that in its own, only so far. */
const MAX_RETRIED_FILES = 100;

class IdlReader {
  private readonly unit: UnitBuilder;
  private readonly preprocessor: Preprocessor;
  /** In ROS 2's layout, pieces wait here until the messages that they name have been compiled. */
  private readonly waiting: Parsed[] | undefined;
  private inlinedSize = 0;

  constructor(unit: UnitBuilder) {
    this.unit = unit;
    this.preprocessor = new Preprocessor(unit.macros, unit.reporter, (tokens) => this.parse(tokens));
    this.waiting = isInRosidlLayout(unit) ? [] : undefined;
  }

  *read(text: string): Awaiting {
    const { preprocessor, unit } = this;
    const { stream, repeats } = preprocessor;
    const { checker, path } = unit;
    repeats.atTopLevel(path, []);
    preprocessor.enter(text, { path, includedAt: undefined });
    for (let request = preprocessor.run(); request; request = preprocessor.run()) yield* this.include(request);
    checker.state.needsIncluder ||= stream.braces.length > 0 || stream.overclosed;
    yield* this.checkSoFar(true);
    checker.finish(preprocessor.keyPragmas, stream.comments.directives);
    if (repeats.isUnguarded(path)) unit.compilation.unguarded.add(unit.id);
  }

  private parse(tokens: Token[]): void {
    if (tokens.length === 0) return;
    const parsed = parseDefinitions(tokens, this.unit.reporter);
    if (this.waiting) this.waiting.push(parsed);
    else this.unit.checker.check(parsed);
  }

  private *checkSoFar(isAtEnd: boolean): Awaiting {
    this.parse(this.preprocessor.stream.take());
    if (this.waiting) yield* checkRosidlLayout(this.waiting.splice(0), isAtEnd, this.unit);
  }

  private *include({ at, name, quoted }: IncludeRequest): Awaiting {
    const { unit } = this;
    const { stream, files, repeats } = this.preprocessor;
    const found = unit.resolve(name, quoted, at);
    const isAtTop = stream.betweenDeclarations && stream.braces.length === 0;
    if (isAtTop) yield* this.checkSoFar(false);
    if (found === undefined) return this.notFound(name, at);
    const text = unit.read(found, `'${name}'`, at);
    if (text === undefined) return;
    if (unit.compilation.languageOf(found) !== idl) return this.importForeign(yield found, name, at);
    if (files.some(({ lexer }) => lexer.source.path === found)) return this.skipRepeat(found, at);
    if (!isAtTop) return this.inline(found, text, repeats.inside(found, stream), at);
    const other = yield found;
    // Files on a cycle of includes inline each other, whichever of them is compiled first.
    const included = other?.unit.inlined.includes(unit.path) ? undefined : other;
    const influence = included ? unit.macros.influenceOn(included.macros) : [];
    if (included && influence.length === 0 && !this.mustInline(included)) return this.import(included, at);
    if (included) unit.consulted.add(included.unit);
    this.inline(found, text, repeats.atTopLevel(found, influence), at);
  }

  private notFound(name: string, at: Token): void {
    const { checker, reporter } = this.unit;
    if (declaresOrbSequences(name)) checker.state.hasOrbSequences = true;
    else {
      reporter.report("include-not-found", at, name);
      checker.state.isPartial = true;
    }
  }

  /** The text of another language cannot be generated inline. */
  private importForeign(included: CompiledUnit | undefined, name: string, at: Token): void {
    if (included) this.unit.import(included, at);
    else this.unit.reporter.report("message-cycle", at, name);
  }

  private mustInline({ id, unit, checker }: CompiledUnit): boolean {
    if (unit.model || this.unit.visible.has(id)) return false;
    const isRetried = checker.state.needsIncluder && unit.inlined.length < MAX_RETRIED_FILES;
    return isRetried || this.unit.checker.supplies(checker);
  }

  private import(included: CompiledUnit, at: Token): void {
    const { options, unguarded } = this.unit.compilation;
    if (options.strict && included.visible.select(unguarded).some((id) => this.unit.visible.has(id))) {
      this.reportUnguarded(at);
    }
    this.unit.import(included, at);
  }

  private inline(path: string, text: string, isRepeat: boolean, at: Token): void {
    if (isRepeat) {
      this.skipRepeat(path, at);
      return;
    }
    if (this.preprocessor.files.length > LIMITS.includeDepth) this.unit.stopTooDeep(at);
    this.inlinedSize += Math.max(text.length, MIN_INLINED_SIZE);
    if (this.inlinedSize > LIMITS.fileSize) {
      this.unit.reporter.exceeded(at, "the size of the text generated inline", "16 MiB", "add include guards");
    }
    this.unit.inlined.add(path);
    this.preprocessor.enter(text, { path, includedAt: at });
  }

  private skipRepeat(path: string, at: Token): void {
    if (this.unit.compilation.options.strict && this.preprocessor.repeats.isUnguarded(path)) this.reportUnguarded(at);
  }

  private reportUnguarded(at: Token): void {
    const what = "declaring names twice, as this include does with a file that has no include guard";
    this.unit.reporter.report("strict", at, what, "add a guard or #pragma once");
  }
}
