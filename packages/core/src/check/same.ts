/** Whether a typedef repeats another. */
import type { Declaration, Type, Value } from "../model/model.ts";
import { isDeclaredType } from "../model/queries.ts";

/** DeclaredMeaning types count by name: two different ones of one name are a clash of their own. */
const shape = (parts: readonly (Type | Value | string | undefined)[]) =>
  JSON.stringify(parts, (key, part) => {
    if (typeof part === "bigint") return String(part);
    if (key === "location" || key === "doc") return undefined;
    return typeof part === "object" && part && isDeclaredType(part) ? part.qualifiedName : part;
  });

export function sameTypedef(a: Declaration, b: Declaration): boolean {
  if (a.kind !== "typedef" || b.kind !== "typedef") return false;
  const [left, right] = [a, b].map((one) => shape([one.type, one.defaultValue, one.unit, one.min, one.max]));
  return left === right;
}
