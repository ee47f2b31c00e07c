/** The parts of a compiled grammar. */

export interface Terminal {
  /** The token types that it matches. */
  readonly types: ReadonlySet<string>;
  /** How a message names it; nothing for what a message need not offer. */
  readonly description: string | undefined;
  test(token: { readonly type: string }): boolean;
}

export function terminal(description: string | undefined, list: readonly string[]): Terminal {
  const types = new Set(list);
  return { types, description, test: (token) => types.has(token.type) };
}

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
