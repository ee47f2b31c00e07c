/** The front end: IDL text in, checked model out. */
import { SymbolStore } from "./check/symbols.ts";
import type { Compiler, SourceHost, Unit } from "./compilation.ts";
import { FILE_TOO_LARGE, LIMITS } from "./diagnostics/limits.ts";
import { predefinedMacros } from "./languages/idl/preprocess/define.ts";
import { MacroStore } from "./languages/idl/preprocess/macro-store.ts";
import { UnitSet } from "./languages/idl/preprocess/unit-set.ts";
import { type Compiled, type Run, UnitCompiler, type UnitJob } from "./languages/idl/unit.ts";
import { memoized } from "./memo.ts";
import type { Options } from "./options.ts";

function readingOnce(host: SourceHost): SourceHost {
  return {
    resolve: (name, from, quoted) => host.resolve(name, from, quoted),
    read: memoized((path) => {
      const text = host.read(path);
      return typeof text === "string" && text.length > LIMITS.fileSize ? { error: FILE_TOO_LARGE } : text;
    }),
  };
}

export function createCompiler(options: Options, host: SourceHost): Compiler {
  const run: Run = {
    options,
    host: readingOnce(host),
    macros: new MacroStore(predefinedMacros(options.defines)),
    symbols: new SymbolStore(),
    unguarded: new UnitSet(),
  };
  /** A unit that has begun and not ended has no value. */
  const units = new Map<string, Compiled | undefined>();

  /** Units wait for their includes on this stack, not on the call stack, which a deep chain would overflow. */
  function compile(path: string): Unit {
    const waiting: UnitJob[] = [];
    for (let needed: string | undefined = path; ; ) {
      if (!units.has(needed)) {
        waiting.push(new UnitCompiler(run, needed, units.size).compile());
        units.set(needed, undefined);
      }
      const step: IteratorResult<string, Compiled> | undefined = waiting.at(-1)?.next(units.get(needed));
      if (!step) return (units.get(path) as Compiled).unit;
      needed = step.done ? step.value.unit.path : step.value;
      if (step.done) {
        units.set(needed, step.value);
        waiting.pop();
      }
    }
  }
  return { compile };
}
