/**
 * Runs nearley over tokens, with one token of lookahead: at each step it is shown only the rules that can start with
 * the next token. Unaided it predicts every rule, which is most of its time.
 */
import nearley from "nearley";
import { OPENINGS, RULES } from "./idl/syntax/generated/grammar.ts";
import { type AnyTerminal, type GrammarRule, matches } from "./idl/syntax/terminals.ts";
import type { Token } from "./tokens.ts";

export type Outcome<T> =
  | { readonly kind: "parsed"; readonly results: readonly T[] }
  /** `index` is that of the offending token, or the length if the tokens ended too soon. */
  | { readonly kind: "stuck"; readonly index: number; readonly wanted: readonly Wanted[] };

/** What a rule that has begun needs next. */
export interface Wanted {
  readonly rule: string;
  readonly symbol: string | AnyTerminal;
}

type RuleTable = Record<string, GrammarRule[]>;

/** The parts of nearley's table that its typings leave out. */
interface Column {
  readonly states: readonly State[];
}

interface State {
  readonly rule: GrammarRule;
  readonly dot: number;
  readonly isComplete: boolean;
  left: State | undefined;
}

const tables = new Map<string, RuleTable>();

function rulesFor(lookahead: string): RuleTable {
  let table = tables.get(lookahead);
  if (table) return table;
  table = {};
  for (const [terminal, indexes] of OPENINGS) {
    if (terminal && !matches(terminal, lookahead)) continue;
    for (const index of indexes) {
      const rule = RULES[index] as GrammarRule;
      const rules = table[rule.name];
      if (!rules) table[rule.name] = [rule];
      else if (!rules.includes(rule)) rules.push(rule);
    }
  }
  tables.set(lookahead, table);
  return table;
}

class Parser extends nearley.Parser {
  declare table: (Column | undefined)[];

  /** nearley's own message is slow to make, and never shown. */
  reportError(): string {
    return "";
  }
}

const grammar = new nearley.Grammar([new nearley.Rule("specification", [])]);

function lookAt(token: Token | undefined): void {
  grammar.byName = rulesFor(token?.type ?? "end") as unknown as nearley.Grammar["byName"];
}

const NO_STATE = {};

/** What nearley takes for its lexer. Between tokens, it frees what the parser is done with. */
class Feeder implements nearley.Lexer {
  table: Parser["table"] = [];
  private readonly tokens: readonly Token[];
  private fed = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  next(): nearley.Token | undefined {
    const { tokens, table } = this;
    const index = this.fed++;
    if (index >= tokens.length) return undefined;
    if (index > 0) {
      // Only the newest column is needed. nearley would `delete` the others, which makes its table a slow array.
      table[index - 1] = undefined;
      if (index > LONG_INPUT) forgetSteps(table[index]);
    }
    lookAt(index + 1 < tokens.length ? tokens[index + 1] : undefined);
    return tokens[index] as unknown as nearley.Token;
  }

  reset(): void {}

  save(): nearley.LexerState {
    return NO_STATE;
  }

  formatError(): string {
    return "";
  }
}

/** Below this many tokens, the parse ends before its memory matters. */
const LONG_INPUT = 5000;

/** A finished rule keeps the steps that led to it, and through them the whole parse. It has no more use for them. */
function forgetSteps(column: Column | undefined): void {
  for (const state of column?.states ?? []) if (state.isComplete) state.left = undefined;
}

export function runParser<T>(start: string, tokens: readonly Token[]): Outcome<T> {
  const lexer = new Feeder(tokens);
  grammar.start = start;
  lookAt(tokens[0]);
  const parser = new Parser(grammar, { lexer, keepHistory: true });
  lexer.table = parser.table;
  try {
    parser.feed("");
    if (parser.results.length > 0) return { kind: "parsed", results: parser.results };
  } catch (error) {
    if (!(error instanceof Error && "token" in error)) throw error;
  }
  const index = parser.current;
  const wanted = (parser.table[index]?.states ?? []).flatMap(({ rule, dot }) => {
    const symbol = rule.symbols[dot];
    return symbol && dot > 0 ? [{ rule: rule.name, symbol }] : [];
  });
  return { kind: "stuck", index, wanted: index === 0 ? [{ rule: start, symbol: start }] : wanted };
}
