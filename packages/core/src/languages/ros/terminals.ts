/** The classes of tokens that the grammar names with `%`. */
import { terminal } from "../grammar.ts";

export type { GrammarRule, Opening } from "../grammar.ts";

export const TERMINALS = {
  /** Part of an item in a list. */
  piece: terminal("a value", ["quoted", "bare", "="]),
  /** Part of a value, which may be text without quotes. */
  anyPiece: terminal("a value", ["quoted", "bare", "=", "[", "]", ","]),
  firstPiece: terminal("a value", ["quoted", "bare", "[", "]", ","]),
};
