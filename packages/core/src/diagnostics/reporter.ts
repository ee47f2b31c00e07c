/** Gathers the diagnostics of one unit. */
import type { Diagnostic, Note } from "../compilation.ts";
import { locationOf, type Token } from "../languages/tokens.ts";
import type { Location } from "../model/model.ts";
import { type ArgumentsOf, type Code, ERRORS, WARNINGS } from "./catalogue.ts";
import { chainNotes } from "./collect.ts";
import { LIMITS } from "./limits.ts";

const MESSAGES: Record<Code, (...args: never[]) => string> = { ...ERRORS, ...WARNINGS };
const MAX_QUOTE = 300;

/** Thrown, after its error is reported, when there is no sense in reading on. */
export class Abandoned extends Error {}

/** Takes further notes, which go before those on macros and includes. */
export interface Reported {
  note(message: string, location: Location | undefined): void;
}

const clipped = (argument: unknown) =>
  typeof argument === "string" && argument.length > MAX_QUOTE ? `${argument.slice(0, MAX_QUOTE)}...` : argument;

function originNotes(token: Token): Note[] {
  const notes = chainNotes(token.source.includedAt, (at) => at.source.includedAt, locationOf);
  const macro = token.expansionOf;
  return macro ? [{ message: `this comes from macro '${macro.text}'`, location: locationOf(macro) }, ...notes] : notes;
}

export class Reporter {
  readonly diagnostics: Diagnostic[] = [];
  readonly counts = { error: 0, warning: 0 };
  private readonly seen = new Set<string>();

  report<C extends Code>(code: C, at: Token | Location, ...args: ArgumentsOf<C>): Reported {
    const severity = code in WARNINGS ? "warning" : "error";
    const location = "source" in at ? locationOf(at) : at;
    const notes = "source" in at ? originNotes(at) : [];
    const originCount = notes.length;
    const message = MESSAGES[code](...(args.map(clipped) as never[]));
    const key = `${location.file}:${location.line}:${location.column}:${message}`;
    if (this.counts[severity] <= LIMITS.diagnostics && !this.seen.has(key)) {
      this.seen.add(key);
      if (++this.counts[severity] <= LIMITS.diagnostics) {
        this.diagnostics.push({ severity, code, message, location, notes });
      } else {
        const last = severity === "error" ? "too-many-errors" : "too-many-warnings";
        this.diagnostics.push({ severity, code: last, message: MESSAGES[last](), location });
        if (severity === "error") throw new Abandoned();
      }
    }
    return { note: (message, location) => void notes.splice(notes.length - originCount, 0, { message, location }) };
  }

  /** Reports input past a stated limit, and stops the unit. */
  exceeded(at: Token, what: string, limit: number | string, advice: string): never {
    this.report("limit", at, what, limit, advice);
    throw new Abandoned();
  }
}
