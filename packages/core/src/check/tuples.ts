/** ROS 2 writes the default of an array or a sequence as a Python tuple in a string: `"(1.5, 0.0)"`. */

import { TokenStream } from "../languages/idl/preprocess/stream.ts";
import { tokensOf } from "../languages/idl/syntax/lexer.ts";
import { parseLine } from "../languages/idl/syntax/parser.ts";
import { placed } from "../languages/tokens.ts";
import type { Expression } from "../languages/tree.ts";
import type { ArrayType, SequenceType, Type, Value } from "../model/model.ts";
import { resolved } from "../model/queries.ts";
import { dialect, type ScopeContext } from "./context.ts";
import { evaluate } from "./evaluate.ts";
import { countText } from "./long-text.ts";
import { valueFor } from "./values.ts";

/** The innermost element of an array, through typedefs, and how many there are. */
export function flattened(type: Type): { element: Type; count: number } {
  let element = type;
  let count = 1;
  for (let array = resolved(type); array.kind === "array"; array = resolved(element)) {
    count = array.dimensions.reduce((product, size) => product * size, count);
    element = array.element;
  }
  return { element, count };
}

/** The items of a quoted tuple. */
function itemsOf(expression: Expression, type: ArrayType | SequenceType, isText: boolean, context: ScopeContext) {
  const { reporter } = context.unit;
  const { at } = expression;
  const text = evaluate(expression, undefined, context);
  if (!text) return undefined;
  if (text.kind !== "string" || !/^\s*[([]/.test(text.value)) {
    return void reporter.report("bad-value", at, `a quoted tuple for this ${type.kind}, such as "(1, 2)"`, "none");
  }
  dialect(context, at, `a @default for this ${type.kind}`, "remove it");
  countText(text.value.length, at, context);
  const stream = new TokenStream(reporter);
  for (const token of tokensOf(text.value, at.source)) stream.add(placed(token, at, token.spaceBefore, at.expansionOf));
  // Python quotes strings either way.
  const tokens = stream
    .take()
    .map((token) => (isText && token.type === "character" ? { ...token, type: "text" } : token));
  return parseLine("tuple", tokens, at, reporter);
}

export function tupleValue(
  type: ArrayType | SequenceType,
  expression: Expression,
  context: ScopeContext,
): Value | undefined {
  const { element, count } = type.kind === "array" ? flattened(type) : { element: type.element, count: 0 };
  const isText = resolved(element).kind === "string";
  const items = expression.kind === "list" ? expression.items : itemsOf(expression, type, isText, context);
  if (!items) return undefined;
  if (type.kind === "array" ? items.length !== count : type.bound > 0 && items.length > type.bound) {
    const needed = type.kind === "array" ? `${count} values` : `at most ${type.bound} values`;
    return void context.unit.reporter.report("bad-value", expression.at, needed, `a list of ${items.length}`);
  }
  const values = items.map((item) => valueFor(element, item, context));
  return values.every((value) => value !== undefined) ? { kind: "list", value: values } : undefined;
}
