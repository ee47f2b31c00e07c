/** How each IDL type is spelt in C++. */
import type { ArrayType, Enum, Member, PrimitiveName, Type } from "../../model/model.ts";
import { holderBits, type ResolvedType, resolved } from "../../model/queries.ts";
import type { Layer } from "./layer.ts";

/** Classic, native, and the type of a constant, which both layers share and C++03 must know. */
const PRIMITIVES: Readonly<Record<PrimitiveName, readonly [string, string, string]>> = {
  boolean: ["::CORBA::Boolean", "bool", "bool"],
  octet: ["::CORBA::Octet", "::zerodds::wire::Octet", "unsigned char"],
  char: ["::CORBA::Char", "char", "char"],
  wchar: ["::CORBA::WChar", "::std::uint16_t", "wchar_t"],
  int8: ["::CORBA::Int8", "::std::int8_t", "::int8_t"],
  uint8: ["::CORBA::UInt8", "::std::uint8_t", "::uint8_t"],
  int16: ["::CORBA::Short", "::std::int16_t", "::int16_t"],
  uint16: ["::CORBA::UShort", "::std::uint16_t", "::uint16_t"],
  int32: ["::CORBA::Long", "::std::int32_t", "::int32_t"],
  uint32: ["::CORBA::ULong", "::std::uint32_t", "::uint32_t"],
  int64: ["::CORBA::LongLong", "::std::int64_t", "::int64_t"],
  uint64: ["::CORBA::ULongLong", "::std::uint64_t", "::uint64_t"],
  float: ["::CORBA::Float", "float", "float"],
  double: ["::CORBA::Double", "double", "double"],
  "long double": ["::CORBA::LongDouble", "long double", "long double"],
};

export const primitiveType = (layer: Layer, name: PrimitiveName): string =>
  PRIMITIVES[name][layer.mapping === "classic" ? 0 : 1];

export const constantType = (name: PrimitiveName): string => PRIMITIVES[name][2];

/** C++03 reads `<:` as a bracket and `>>` as a shift. */
export function generic(layer: Layer, template: string, list: string): string {
  if (layer.mapping === "native") return `${template}<${list}>`;
  return `${template}<${list.startsWith(":") ? " " : ""}${list}${list.endsWith(">") ? " " : ""}>`;
}

/** With a `name`, its declaration: a classic array has its dimensions after the name. */
export function spell(layer: Layer, type: Type, name = ""): string {
  const declarator = name && ` ${name}`;
  if (type.kind !== "array") return spellSingle(layer, type) + declarator;
  const element = spell(layer, type.element);
  if (layer.mapping === "classic") return element + declarator + type.dimensions.map((size) => `[${size}]`).join("");
  return type.dimensions.reduceRight((inner, size) => `::std::array<${inner}, ${size}>`, element) + declarator;
}

function spellSingle(layer: Layer, type: Exclude<Type, { kind: "array" }>): string {
  const classic = layer.mapping === "classic";
  switch (type.kind) {
    case "primitive":
      return primitiveType(layer, type.name);
    case "string":
      return classic ? `::CORBA::${type.wide ? "W" : ""}String_var` : "::std::string";
    case "fixed":
      layer.include("fixed.hpp");
      return `::zerodds::Fixed<${type.digits}, ${type.scale}>`;
    case "sequence":
      return generic(layer, classic ? "::zerodds::classic::Sequence" : "::std::vector", spell(layer, type.element));
    case "map": {
      layer.include("map.hpp");
      const key = resolved(type.key).kind === "string" ? "::std::string" : spell(layer, type.key);
      return generic(layer, "::zerodds::Map", `${key}, ${spell(layer, type.element)}`);
    }
    default:
      return layer.name(type).qualified;
  }
}

/** The same for a member, inside what holds it if it is optional or external. */
export function spellMember(layer: Layer, member: Member, name = ""): string {
  if (!member.external && !member.optional) return spell(layer, member.type, name);
  const value = spell(layer, member.type);
  const declarator = name && ` ${name}`;
  if (layer.mapping === "classic") {
    return generic(layer, `::zerodds::classic::${member.external ? "Var" : "Optional"}`, value) + declarator;
  }
  if (!member.external) return `${value}*${declarator}`;
  layer.include("external.hpp");
  return `::std::shared_ptr<${value}>${declarator}`;
}

/** A value that C++ leaves uninitialised unless told otherwise, and that is best passed by value. */
export function isScalar(type: Type): boolean {
  const { kind } = resolved(type);
  return kind === "primitive" || kind === "enum" || kind === "bitmask";
}

/** The element under all of an array's dimensions, through typedefs. Any other type is its own. */
export function innermost(type: Type): Exclude<ResolvedType, ArrayType> {
  const target = resolved(type);
  return target.kind === "array" ? innermost(target.element) : target;
}

export function allDimensions(type: Type): number[] {
  const target = resolved(type);
  return target.kind === "array" ? [...target.dimensions, ...allDimensions(target.element)] : [];
}

export function enumHolder(type: Enum): PrimitiveName {
  const bits = holderBits(type);
  return type.enumerators.some(({ value }) => value >= 2 ** (bits - 1)) ? `uint${bits}` : `int${bits}`;
}
