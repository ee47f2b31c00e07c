/** Expressions that read one value. `step` is an expression too: what names the value in the path of a failure. */
import type { ArrayType, Member, SequenceType, StringType, TryConstruct, Type } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { chargeOf } from "../../xtypes/footprint.ts";
import { flatArray } from "../../xtypes/index.ts";
import { hasRows, layoutForReading } from "./collections.ts";
import type { Naming } from "./names.ts";
import { call, quoted } from "./text.ts";
import { itemOf, numberKindOf, scalarKindOf } from "./types.ts";
import { defaultOfType, literal } from "./values.ts";

/** The function that an expression with the step `step` is the body of. */
export const asReader = (expression: string): string =>
  /^([\w$]+\.read)\(r, step\)$/.exec(expression)?.[1] ?? `(r, step) => ${expression}`;

function readString({ wide, bound }: StringType, step: string, onFailure: TryConstruct): string {
  const limits = bound === 0 ? [] : [bound, onFailure === "trim" ? "true" : undefined];
  return wide ? call("$.readWideString", "r", step, ...limits) : call("r.string", step, ...limits);
}

/** An array cannot be trimmed, so its strings and sequences are. */
function onFailureOfItems(type: SequenceType | ArrayType, onFailure: TryConstruct): TryConstruct {
  if (type.kind === "sequence") return type.elementTryConstruct;
  return type.elementTryConstruct ?? (hasRows(type) || "bound" in flatArray(type).element ? onFailure : "discard");
}

function readList(
  naming: Naming,
  type: SequenceType | ArrayType,
  step: string,
  onFailure: TryConstruct,
  isRow = false,
) {
  const layout = layoutForReading(type, isRow, onFailure);
  const item = resolved(itemOf(type));
  const kind = numberKindOf(item);
  if (kind) return call("$.readNumbers", "r", step, layout, `$.${kind}`);
  const inner = onFailureOfItems(type, onFailure);
  const readItem: string = hasRows(type)
    ? readList(naming, item as ArrayType, "step", inner, true)
    : readValue(naming, item, "step", inner);
  return call("$.readList", "r", step, layout, asReader(readItem));
}

function readAsItIs(naming: Naming, declared: Type, step: string, onFailure: TryConstruct): string {
  const type = resolved(declared);
  switch (type.kind) {
    case "primitive":
      return type.name === "long double" ? `$.readLongDouble(r, ${step})` : `r.${scalarKindOf(type.name)}(${step})`;
    case "bitmask":
      return `r.${numberKindOf(type)}(${step})`;
    case "string":
      return readString(type, step, onFailure);
    case "fixed":
      return call("$.readFixed", "r", step, type.digits, type.scale);
    case "sequence":
    case "array":
      return readList(naming, type, step, onFailure);
    case "map": {
      const key = readValue(naming, type.key, "step");
      const element = readValue(naming, type.element, "step", type.elementTryConstruct);
      return call("$.readMap", "r", step, layoutForReading(type, false, onFailure), asReader(key), asReader(element));
    }
    case "enum":
    case "bitset":
    case "struct":
    case "union":
      return `${naming.codec(type)}.read(r, ${step})`;
  }
}

/** An enum cannot be trimmed, so it falls back to its default. A number always fits. */
const fallsBack = (type: Type, onFailure: TryConstruct): boolean =>
  onFailure === "useDefault" ? !numberKindOf(type) : onFailure === "trim" && resolved(type).kind === "enum";

export function readValue(
  naming: Naming,
  type: Type,
  step: string,
  onFailure: TryConstruct = "discard",
  fallback?: string,
): string {
  if (!fallsBack(type, onFailure)) return readAsItIs(naming, type, step, onFailure);
  const attempt = call("r.attempt", step, asReader(readAsItIs(naming, type, "step", "discard")));
  return `(${attempt} ?? ${fallback ?? defaultOfType(naming, type)})`;
}

/** Counts the memory of a value that a reader makes only if the payload asks for it. */
export function charged(member: Member, expression: string): string {
  const charge = chargeOf(member.type);
  return charge === 0 ? expression : `(r.charge(${charge}, ${quoted(member.name)}), ${expression})`;
}

/** The value of a member or a case that is there. */
export function readMember(naming: Naming, member: Member, step = quoted(member.name)): string {
  const { type, tryConstruct, defaultValue, optional, external } = member;
  const isHeld = optional || external;
  const value = readValue(naming, type, step, tryConstruct, defaultValue && literal(type, defaultValue));
  return isHeld ? charged(member, value) : value;
}
