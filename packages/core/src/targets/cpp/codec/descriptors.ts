/** The C++ type that tells the codec how an IDL type lies on the wire, such as `Sequence<String<8>>`. */
import type { Member, PrimitiveName, TryConstruct, Type } from "../../../model/model.ts";
import { type ResolvedType, resolved } from "../../../model/queries.ts";
import { chargeOf, leastSizeOf } from "../../../xtypes/footprint.ts";
import { decimalSize, flatArray, scalarSize } from "../../../xtypes/index.ts";
import { fallsBack, onElementFailure } from "../../../xtypes/try-construct.ts";
import type { Layer } from "../layer.ts";

const NOT_NUMBERS: Partial<Record<PrimitiveName, string>> = {
  boolean: "Boolean",
  wchar: "WideChar",
  "long double": "LongDouble",
};

/** Its bytes in memory are its bytes on the wire, whatever they are. */
export const isNumber = (type: ResolvedType): boolean =>
  type.kind === "bitmask" || (type.kind === "primitive" && !(type.name in NOT_NUMBERS));

const boundArguments = ({ bound }: { bound: number }, onFailure: TryConstruct): string[] =>
  bound === 0 ? [] : onFailure === "trim" ? [`${bound}`, "trim"] : [`${bound}`];

const instance = (template: string, ...parameters: string[]): string => `${template}<${parameters.join(", ")}>`;

/** What differs for the value of one member. */
export interface MemberRules {
  /** The class in the owner's layout that has the rows of a key which a pragma picks from this struct. */
  readonly pickedKey?: string | undefined;
  /** What gives the member its own `@default`. */
  readonly ownDefault?: string | undefined;
}

export function descriptor(
  layer: Layer,
  declared: Type,
  onFailure: TryConstruct = "discard",
  rules: MemberRules = {},
): string {
  const type = resolved(declared);
  if (!fallsBack(type, onFailure)) return plainDescriptor(layer, type, onFailure, rules);
  layer.include("codec/defaults.hpp");
  const value = plainDescriptor(layer, type, "discard", rules);
  return rules.ownDefault ? instance("OrDefault", value, rules.ownDefault) : instance("OrDefault", value);
}

/** The codec's headers for a type, without those for its elements, so that a file parses only what it uses. */
function headersOf(type: ResolvedType): readonly string[] {
  switch (type.kind) {
    case "primitive":
      return type.name === "long double" ? ["long_double"] : type.name === "wchar" ? ["rare_scalars"] : [];
    case "fixed":
    case "bitset":
      return ["rare_scalars"];
    case "string":
      return [type.wide ? "wide_strings" : "strings"];
    case "sequence":
      return resolved(type.element).kind === "struct" ? ["sequences", "steady"] : ["sequences"];
    case "array":
      return flatArray(type).element.kind === "struct" ? ["arrays", "steady"] : ["arrays"];
    case "map":
      return ["maps"];
    default:
      return [];
  }
}

function plainDescriptor(layer: Layer, type: ResolvedType, onFailure: TryConstruct, rules: MemberRules): string {
  for (const header of headersOf(type)) layer.include(`codec/${header}.hpp`);
  switch (type.kind) {
    case "primitive":
      return NOT_NUMBERS[type.name] ?? `Number<${scalarSize(type)}>`;
    case "string":
      return instance(type.wide ? "WideString" : "String", ...boundArguments(type, onFailure));
    case "fixed":
      return `Decimal<${decimalSize(type)}>`;
    case "sequence": {
      const element = allocated(layer, type.element, type.elementTryConstruct);
      return instance("Sequence", element, ...boundArguments(type, onFailure));
    }
    case "map": {
      const element = allocated(layer, type.element, type.elementTryConstruct);
      return instance("Map", allocated(layer, type.key), element, ...boundArguments(type, onFailure));
    }
    case "array": {
      const { element, count } = flatArray(type);
      const onElement = onElementFailure(type, onFailure);
      return `Array<${descriptor(layer, element, onElement)}, ${count}>`;
    }
    case "bitmask":
      return `Bitmask<${scalarSize(type)}>`;
    case "bitset":
      return `Bitset<${layer.name(type).qualified}, ${scalarSize(type)}>`;
    case "enum":
      return `Enum<${layer.name(type).qualified}>`;
    case "union":
      return `Union<${layer.name(type).qualified}>`;
    case "struct":
      return `Struct<${layer.name(type).qualified}${rules.pickedKey ? `, ${rules.pickedKey}` : ""}>`;
  }
}

/** For a value that a reader allocates, and so may be charged for. */
export function allocated(layer: Layer, type: Type, onFailure?: TryConstruct, rules?: MemberRules): string {
  const value = descriptor(layer, type, onFailure, rules);
  const charge = chargeOf(type);
  return charge === 0 ? value : `Charged<${value}, ${charge}${leastSizeOf(type) === 0 ? ", 0" : ""}>`;
}

/** Of a member's value, without what says that an optional one is present. */
export function memberDescriptor(layer: Layer, member: Member, rules: MemberRules): string {
  if (!member.optional && !member.external) return descriptor(layer, member.type, member.tryConstruct, rules);
  const value = allocated(layer, member.type, member.tryConstruct, { pickedKey: rules.pickedKey });
  return member.optional ? value : `External<${value}>`;
}
