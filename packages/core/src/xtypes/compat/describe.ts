/** Types and labels as messages show them. */
import type { Type, Union } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { DEFAULT, type Label } from "./parts.ts";

export function describeType(type: Type): string {
  const bound = "bound" in type && type.bound > 0 ? `, ${type.bound}` : "";
  switch (type.kind) {
    case "primitive":
      return type.name;
    case "string":
      return `${type.wide ? "wstring" : "string"}${type.bound > 0 ? `<${type.bound}>` : ""}`;
    case "fixed":
      return `fixed<${type.digits}, ${type.scale}>`;
    case "sequence":
      return `sequence<${describeType(type.element)}${bound}>`;
    case "map":
      return `map<${describeType(type.key)}, ${describeType(type.element)}${bound}>`;
    case "array":
      return `${describeType(type.element)}[${type.dimensions.join("][")}]`;
    case "typedef":
      return type.qualifiedName;
    default:
      return `${type.kind} ${type.qualifiedName}`;
  }
}

export function describeLabel(union: Union, label: Label): string {
  if (label === DEFAULT) return "the default label";
  const type = resolved(union.discriminator);
  const literal = type.kind === "enum" ? type.enumerators.find(({ value }) => BigInt(value) === label) : undefined;
  return `the label ${literal?.name ?? label}`;
}

export const describeBound = (bound: number) => (bound === 0 ? "none" : String(bound));
