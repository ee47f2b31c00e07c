/** The classes of tokens that the grammar names with `%`, as sets of token types. */
import { HARD_KEYWORDS, SOFT_KEYWORDS } from "./keywords.ts";

export interface Terminal {
  /** The token types that it matches. */
  readonly types: ReadonlySet<string>;
  /** How a message names it; nothing for what a message need not offer. */
  readonly description: string | undefined;
  test(token: { readonly type: string }): boolean;
}

function terminal(description: string | undefined, list: readonly string[]): Terminal {
  const types = new Set(list);
  return { types, description, test: (token) => types.has(token.type) };
}

const IDENTIFIERS = ["identifier", ...SOFT_KEYWORDS];
const WORDS = [...IDENTIFIERS, ...HARD_KEYWORDS];
const LITERALS = ["number", "character", "text"];
const PUNCTUATORS = [..."()[],@+-*/%^~&|:<>=", "::", " ::", "<<", ">>"];

export const TERMINALS = {
  identifier: terminal("a name", IDENTIFIERS),
  word: terminal("a name", WORDS),
  /** Anything but a brace or a semicolon. */
  filler: terminal(undefined, [...WORDS, ...LITERALS, ...PUNCTUATORS]),
  sign: terminal(undefined, [..."+-~!"]),
  additive: terminal(undefined, [..."+-"]),
  multiplicative: terminal(undefined, [..."*/%"]),
  equality: terminal(undefined, ["==", "!="]),
  comparison: terminal(undefined, ["<", ">", "<=", ">="]),
};

export type AnyTerminal = Terminal | { readonly type: string };

/** A terminal, and the indexes of the rules that can start with it. Without one: the rules that can match nothing. */
export type Opening = readonly [terminal: AnyTerminal | undefined, rules: readonly number[]];

/** A rule as nearley wants it. */
export interface GrammarRule {
  readonly name: string;
  readonly symbols: readonly (string | AnyTerminal)[];
  // biome-ignore lint/suspicious/noExplicitAny: the parts of a rule differ from rule to rule
  readonly postprocess: ((parts: any[]) => unknown) | undefined;
}

export const matches = (terminal: AnyTerminal, type: string): boolean =>
  "type" in terminal ? terminal.type === type : terminal.types.has(type);
