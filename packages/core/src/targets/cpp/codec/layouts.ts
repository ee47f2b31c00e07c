/** What the codec needs to know of each type: ids, flags and bounds. The wire rules are the runtime's. */
import type {
  Bitset,
  DeclaredType,
  KeyPart,
  Member,
  PrimitiveName,
  Struct,
  TryConstruct,
  Type,
  Union,
} from "../../../model/model.ts";
import { baseOf, holderBits, resolved } from "../../../model/queries.ts";
import type { Layer } from "../layer.ts";
import { tagOf } from "../tags.ts";
import { allDimensions, innermost } from "../types.ts";

const PRIMITIVES: Readonly<Record<PrimitiveName, string>> = {
  boolean: "Boolean",
  wchar: "WideChar",
  octet: "Number<1>",
  char: "Number<1>",
  int8: "Number<1>",
  uint8: "Number<1>",
  int16: "Number<2>",
  uint16: "Number<2>",
  int32: "Number<4>",
  uint32: "Number<4>",
  float: "Number<4>",
  int64: "Number<8>",
  uint64: "Number<8>",
  double: "Number<8>",
  "long double": "LongDouble",
};
const EXTENSIBILITIES = { final: "Final", appendable: "Appendable", mutable: "Mutable" };

const boundArguments = ({ bound }: { bound: number }, onFailure: TryConstruct): string =>
  bound === 0 ? "" : `, ${bound}${onFailure === "trim" ? ", trim" : ""}`;

function descriptor(
  layer: Layer,
  declared: Type,
  onFailure: TryConstruct = "discard",
  parts?: readonly KeyPart[],
): string {
  const type = resolved(declared);
  // An enum cannot be trimmed, so it falls back to its default.
  if (onFailure === "useDefault" || (onFailure === "trim" && type.kind === "enum")) {
    return `OrDefault<${descriptor(layer, type, "discard", parts)}>`;
  }
  switch (type.kind) {
    case "primitive":
      if (type.name === "long double") layer.include("codec/long_double.hpp");
      return PRIMITIVES[type.name];
    case "string":
      if (type.wide) layer.include("codec/wide_strings.hpp");
      return `${type.wide ? "WideString" : "String"}<${boundArguments(type, onFailure).slice(2)}>`;
    case "fixed":
      return `Decimal<${(type.digits + 2) >> 1}>`;
    case "sequence":
      return `Sequence<${descriptor(layer, type.element, type.elementTryConstruct)}${boundArguments(type, onFailure)}>`;
    case "map": {
      layer.include("codec/maps.hpp");
      const element = descriptor(layer, type.element, type.elementTryConstruct);
      return `Map<${descriptor(layer, type.key)}, ${element}${boundArguments(type, onFailure)}>`;
    }
    case "array": {
      const element = innermost(type);
      const count = allDimensions(type).reduce((product, size) => product * size);
      return `Array<${descriptor(layer, element, "bound" in element ? onFailure : "discard")}, ${count}>`;
    }
    case "bitmask":
      return `Bitmask<${holderBits(type) / 8}>`;
    case "bitset":
      return `Bitset<${layer.name(type).qualified}, ${holderBits(type) / 8}>`;
    case "enum":
      return `Enum<${layer.name(type).qualified}>`;
    case "union":
      return `Union<${layer.name(type).qualified}>`;
    case "struct":
      return `Struct<${layer.name(type).qualified}${parts ? `, ${keyParts(layer, parts)}` : ""}>`;
  }
}

function keyParts(layer: Layer, parts: readonly KeyPart[]): string {
  const list = parts.map(
    ({ member, parts: inner }) => `KeyPart<${member.id}${inner ? `, ${valueDescriptor(layer, member, inner)}` : ""}>`,
  );
  return `KeyParts<${list.join(", ")}>`;
}

function valueDescriptor(layer: Layer, member: Member, parts = member.keyParts): string {
  const value = descriptor(layer, member.type, member.tryConstruct, parts);
  return member.external && !member.optional ? `External<${value}>` : value;
}

function memberEntry(layer: Layer, member: Member, struct: Struct): string {
  const name = layer.member(member, struct);
  if (member.nonSerialized) return `Member<ZD_UNSENT(${name})>`;
  let flags = member.key ? " | key" : "";
  if (member.optional) flags += " | optional";
  if (member.mustUnderstand) flags += " | must_understand";
  if (member.defaultValue) flags += " | has_default";
  return `Member<ZD_AT(${name}), ${member.id}, ${valueDescriptor(layer, member)}${flags && `, ${flags.slice(3)}`}>`;
}

function writeList({ out }: Layer, opening: string, entries: readonly string[]): void {
  out.line(`${opening}${entries.map((entry) => `\n      ${entry}`).join(",")}>;`);
}

function writeMembers(layer: Layer, struct: Struct): void {
  const base = baseOf(struct);
  const entries = struct.members.map((member) => memberEntry(layer, member, struct));
  if (base) entries.unshift(`${layer.name(base).qualified}, _sample`);
  writeList(layer, `template <class _sample> using Members = ${base ? "Derived" : "List"}<`, entries);
}

function writeBranches(layer: Layer, union: Union): void {
  layer.include("codec/unions.hpp");
  if (union.discriminatorIsKey) layer.out.line("static constexpr bool discriminator_is_key = true;");
  layer.out.line(`using Discriminator = ${descriptor(layer, union.discriminator)};`);
  writeList(
    layer,
    "using Branches = List<",
    union.cases.map((member) => `Branch<${member.id}, ${valueDescriptor(layer, member)}>`),
  );
}

function writeBitsetLayout(layer: Layer, bitset: Bitset): void {
  const { out } = layer;
  const type = layer.name(bitset).qualified;
  const fields = bitset.fields.map(
    (field) => `visit(value.${layer.member(field, bitset)}, ${field.position}, ${field.width})`,
  );
  const assignments = bitset.fields.map((field, i) => `value.${layer.member(field, bitset)} = ${fields[i]};`);
  out.block(`template <> struct Layout<${type}> {`, () => {
    const signature = `template <class V> static void fields([[maybe_unused]] V visit, [[maybe_unused]] ${type}& value) {`;
    out.block(signature, () => out.lines(assignments), "}");
  });
}

export function writeLayout(layer: Layer, type: DeclaredType): void {
  if (type.kind === "bitset") writeBitsetLayout(layer, type);
  if (type.kind !== "struct" && type.kind !== "union") return;
  const base = `Aggregate<Extensibility::${EXTENSIBILITIES[type.extensibility]}${type.recursive ? ", recursive" : ""}>`;
  layer.out.block(`template <> struct Layout<${layer.name(type).qualified}> : ${base} {`, () => {
    layer.out.line(`using Object = TypeObject<0x${tagOf(type)}>;`);
    if (type.kind === "struct") writeMembers(layer, type);
    else writeBranches(layer, type);
  });
}
