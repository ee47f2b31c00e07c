/** Parses members and definitions as phrases, from the inside out, so that the whole parser is left with few tokens. */
import type { Scanned } from "../../earley.ts";
import { LONGEST_PHRASE, type PhraseParser, phraseParsersOf } from "../../phrases.ts";
import { OPENINGS, RULES } from "./generated/grammar.ts";

/** A kind of list: the type of the token that stands for a row of its items, and the parser of one item. */
interface List {
  readonly type: string;
  readonly parse: PhraseParser;
}

interface Row extends Scanned {
  readonly items: unknown[];
}

const parserFor = phraseParsersOf(RULES, OPENINGS);
const MEMBERS: List = { type: "members", parse: parserFor("wholeMember") };
const DEFINITIONS: List = { type: "definitions", parse: parserFor("annotatedDefinition") };

/** The list in the braces that follow `head`. A wrong guess only makes the whole parser start again. */
function listAfter(head: readonly Scanned[]): List | undefined {
  if (head.some(({ type }) => type === "struct")) return MEMBERS;
  return head.at(-2)?.type === "module" ? DEFINITIONS : undefined;
}

/** The tokens, with one `Row` in place of each series of items that were parsed. The grammar has a rule for those. */
export function withRowsParsed(tokens: readonly Scanned[]): Scanned[] {
  const result: Scanned[] = [];
  const outer: { readonly list: List | undefined; readonly start: number }[] = [];
  /** The list that is open, if it is of a known kind, and where in `result` its current item starts. */
  let list: List | undefined = DEFINITIONS;
  let start = 0;
  for (const token of tokens) {
    const { type } = token;
    if (type === "{") {
      outer.push({ list, start });
      list = listAfter(result.slice(Math.max(start, result.length - LONGEST_PHRASE)));
      start = result.length + 1;
    } else if (type === "}") ({ list, start } = outer.pop() ?? { list, start });
    result.push(token);
    if (type !== ";") continue;
    const item = list?.parse(result, start);
    if (list && item) addToRow(result, start, list, item);
    start = result.length;
  }
  return result;
}

function addToRow(tokens: Scanned[], start: number, { type }: List, item: unknown): void {
  while (tokens.length > start) tokens.pop();
  const before = tokens.at(-1);
  if (before?.type === type) (before as Row).items.push(item);
  else tokens.push({ type, items: [item] } as Row);
}
