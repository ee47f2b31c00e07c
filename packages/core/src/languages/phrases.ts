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

/** Gives the value of a token or a rule, in the phrase that starts at `from`. */
type Build = (tokens: readonly Scanned[], from: number) => unknown;

/** The patterns form a tree, with a step for each token type. */
interface Step {
  readonly next: Map<string, Step>;
  /** For the pattern that ends here: null if it has no single parse, and nothing if it has not been met. */
  build: Build | null | undefined;
}

/** What the parser carries in place of both tokens and values. */
interface Recorded {
  readonly build: Build;
}

const newStep = (): Step => ({ next: new Map(), build: undefined });

const recordingToken = ({ type }: Scanned, index: number) => ({
  type,
  build: (tokens: readonly Scanned[], from: number) => tokens[from + index],
});

const recordingRule = ({ name, symbols, postprocess = (parts) => parts }: GrammarRule): GrammarRule => ({
  name,
  symbols,
  postprocess: (parts: Recorded[]): Recorded => ({
    build(tokens, from) {
      const values = new Array<unknown>(parts.length);
      for (let i = 0; i < parts.length; i++) values[i] = (parts[i] as Recorded).build(tokens, from);
      return postprocess(values);
    },
  }),
});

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
      return outcome.kind === "parsed" && outcome.results.length === 1 ? (outcome.results[0] as Recorded).build : null;
    });
}

function oncePerPattern<T>(buildOf: (phrase: readonly Scanned[]) => Build | null): PhraseParser<T> {
  const root = newStep();
  let keptTokens = 0;

  function keep(phrase: readonly Scanned[]): Build | null {
    keptTokens += phrase.length;
    let step = root;
    for (const { type } of phrase) {
      if (!step.next.has(type)) step.next.set(type, newStep());
      step = step.next.get(type) as Step;
    }
    step.build = buildOf(phrase);
    return step.build;
  }

  return (tokens, from) => {
    if (tokens.length - from > LONGEST_PHRASE) return undefined;
    let step: Step | undefined = root;
    for (let at = from; step && at < tokens.length; at++) step = step.next.get((tokens[at] as Scanned).type);
    const isNew = step?.build === undefined && keptTokens < MOST_KEPT_TOKENS;
    return (isNew ? keep(tokens.slice(from)) : step?.build)?.(tokens, from) as T | undefined;
  };
}
