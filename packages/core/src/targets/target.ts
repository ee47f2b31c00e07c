/**
 * A target is one kind of output, such as C++ or TypeScript. The engine knows a target only by this interface.
 * Every run loads its targets, also one with nothing to do, so all that is heavy stays behind `loadEmitter`.
 */
import type { Diagnostic } from "../compilation.ts";
import type { DeclaredType, Model } from "../model/model.ts";
import type { Options } from "../options.ts";

/** A stem is where a source file's outputs go below the output folder, without an extension: `geo/point`. */
export type StemOf = (sourcePath: string) => string;

/** A `Summary` is plain data about one source file, which the engine caches for checks that span files. */
export interface Target<Summary = unknown> {
  /** As `--language` has it. */
  readonly name: string;
  /** The files that a source file gives: first the main one, by which other files refer to it. */
  filesOf(stem: string, options: Options): readonly [main: string, ...more: string[]];
  /** Its files, but for hidden ones, are copied into the output folder. Relative to `packages/runtime`. */
  readonly runtimeFolder: string;
  /** Output can refer to that of an imported library. Otherwise the library's files are generated again. */
  readonly usesImports?: boolean;
  readonly verification?: Verification<Summary>;
  loadEmitter(): Promise<Emitter<Summary>>;
}

export interface Emitter<Summary = unknown> {
  emit(model: Model, stemOf: StemOf, options: Options): Emission;
  /** Called for many models before any is emitted. Doing one kind of work for all of them at once is faster. */
  prepare?(model: Model): void;
  summarize?(model: Model, options: Options): Summary;
  /** Faults that show only when all the files of a run are seen together. */
  findConflicts?(summaries: readonly Summary[]): Diagnostic[];
  /** A type of `model` that an imported library's main file, which has this text, holds in another form. */
  findImportMismatch?(text: string, model: Model): DeclaredType | undefined;
}

export interface Emission {
  /** One for each of `filesOf`, in that order. Each starts with the line `BANNER`. Not read after an error. */
  readonly texts: readonly string[];
  /** What the target has no form for is an error here. */
  readonly diagnostics: readonly Diagnostic[];
}

/** How the user's compiler checks a region of each main file, before any output is replaced. */
export interface Verification<Summary = unknown> {
  /** The region in the text of a main file, if it has one. */
  regionIn(text: string): string | undefined;
  /** The text that stands in for the main file while it is checked. `id` is unique, and has only letters and digits. */
  standIn(region: string, id: string): string;
  /** The file to give to the compiler, so that it checks these main files in this order. */
  batchSource(mainFiles: readonly string[]): { readonly extension: string; readonly text: string };
  /** `folders` hold the stand-ins, the runtime and the imported libraries. */
  compilerFlags(style: "gcc" | "msvc", folders: readonly string[]): string[];
  /** The names that no other file of one batch may declare. */
  exclusiveNames(summary: Summary): string[];
  describeFailure(mainFile: string): string;
}
