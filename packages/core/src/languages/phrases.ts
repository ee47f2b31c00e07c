/**
 * Most members and lines repeat a few patterns of token types, such as `long identifier`. nearley parses each pattern
 * once. The rules that it chose are kept, and their actions are run on the tokens of each phrase with that pattern.
 */
import { parserOf, type Scanned } from "./earley.ts";
import type { GrammarRule, Opening } from "./grammar.ts";

/** Longer phrases seldom repeat. */
export const LONGEST_PHRASE = 64;
/** The tokens of all the patterns that one parser keeps. It bounds the memory, and the time lost on unique phrases. */
const MOST_KEPT_TOKENS = 20_000;

/** How a value comes of a phrase: it is the token at this index, or what a rule's action makes of its parts. */
type Derivation = number | { readonly action: (parts: unknown[]) => unknown; readonly parts: readonly Derivation[] };

/** What the parser carries in place of both tokens and values. */
interface Recorded {
  readonly derivation: Derivation;
}

/** The patterns form a tree, with a step for each token type. */
interface Step {
  next: Map<string, Step> | undefined;
  /** For the pattern that ends here: null if it has no single parse, and nothing if it has not been met. */
  derivation: Derivation | null | undefined;
}

const newStep = (): Step => ({ next: undefined, derivation: undefined });

const recordingToken = ({ type }: Scanned, index: number) => ({ type, derivation: index });

const recordingRule = ({ name, symbols, postprocess: action = (parts) => parts }: GrammarRule): GrammarRule => ({
  name,
  symbols,
  postprocess: (parts: Recorded[]): Recorded => ({
    derivation: { action, parts: parts.map((part) => part.derivation) },
  }),
});

function derive(derivation: Derivation, tokens: readonly Scanned[], from: number): unknown {
  if (typeof derivation === "number") return tokens[from + derivation];
  const { action, parts } = derivation;
  const values = new Array<unknown>(parts.length);
  for (let i = 0; i < parts.length; i++) values[i] = derive(parts[i] as Derivation, tokens, from);
  return action(values);
}

/**
 * Parses the tokens from `from` to the end. It gives nothing for a faulty phrase, and beyond the limits above: those
 * are for the whole parser.
 */
export type PhraseParser<T = unknown> = (tokens: readonly Scanned[], from: number) => T | undefined;

/** Makes a parser of phrases for any rule of a compiled grammar. */
export function phraseParsersOf(rules: readonly GrammarRule[], openings: readonly Opening[]) {
  const record = parserOf(rules.map(recordingRule), openings);
  return <T>(start: string): PhraseParser<T> =>
    oncePerPattern((phrase) => {
      const outcome = record<Recorded>(start, phrase.map(recordingToken));
      const isSingle = outcome.kind === "parsed" && outcome.results.length === 1;
      return isSingle ? (outcome.results[0] as Recorded).derivation : null;
    });
}

function oncePerPattern<T>(derivationOf: (phrase: readonly Scanned[]) => Derivation | null): PhraseParser<T> {
  const root = newStep();
  let keptTokens = 0;

  function keep(phrase: readonly Scanned[]): Derivation | null {
    keptTokens += phrase.length;
    let step = root;
    for (const { type } of phrase) {
      step.next ??= new Map();
      if (!step.next.has(type)) step.next.set(type, newStep());
      step = step.next.get(type) as Step;
    }
    step.derivation = derivationOf(phrase);
    return step.derivation;
  }

  return (tokens, from) => {
    if (tokens.length - from > LONGEST_PHRASE) return undefined;
    let step: Step | undefined = root;
    for (let at = from; step && at < tokens.length; at++) step = step.next?.get((tokens[at] as Scanned).type);
    const isNew = step?.derivation === undefined && keptTokens < MOST_KEPT_TOKENS;
    const derivation = isNew ? keep(tokens.slice(from)) : step?.derivation;
    return derivation ? (derive(derivation, tokens, from) as T) : undefined;
  };
}
