import type { CompiledUnit, UnitBuilder } from "../unit.ts";

/** Yields the path of each unit that it needs, and is given that unit; or nothing, if that one is waiting for this. */
export type Awaiting<Result = void> = Generator<string, Result, CompiledUnit | undefined>;

/** A kind of source file. */
export interface Language {
  readonly extensions: readonly string[];
  /** `--strict` is about IDL 4.2, so only IDL can break its rules. */
  readonly obeysStrict: boolean;
  /** Imports what the file depends on, and gives its syntax tree to `unit.checker`, whole or in pieces. */
  read(text: string, unit: UnitBuilder): Awaiting;
}
