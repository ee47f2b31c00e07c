/** The types of the OMG's C++ mapping 1.3, in C++03. */
import type { PrimitiveName } from "../../../../model/model.ts";
import { spell } from "../../types.ts";
import type { Spelling } from "../mapping.ts";

const PRIMITIVES: Readonly<Record<PrimitiveName, string>> = {
  boolean: "::CORBA::Boolean",
  octet: "::CORBA::Octet",
  char: "::CORBA::Char",
  wchar: "::CORBA::WChar",
  int8: "::CORBA::Int8",
  uint8: "::CORBA::UInt8",
  int16: "::CORBA::Short",
  uint16: "::CORBA::UShort",
  int32: "::CORBA::Long",
  uint32: "::CORBA::ULong",
  int64: "::CORBA::LongLong",
  uint64: "::CORBA::ULongLong",
  float: "::CORBA::Float",
  double: "::CORBA::Double",
  "long double": "::CORBA::LongDouble",
};

/** C++03 reads `<:` as a bracket and `>>` as a shift. */
export const generic03 = (template: string, list: string): string =>
  `${template}<${list.startsWith(":") ? " " : ""}${list}${list.endsWith(">") ? " " : ""}>`;

export const classicSpelling: Spelling = {
  usesWchar: true,
  scopesEnumerators: false,
  primitive: (_, name) => PRIMITIVES[name],
  text: (_, { wide }) => (wide ? "::CORBA::WString_var" : "::CORBA::String_var"),
  sequence: (layer, { element }) => generic03("::zerodds::classic::Sequence", spell(layer, element)),
  array: (layer, { element, dimensions }, declarator) =>
    spell(layer, element) + declarator + dimensions.map((size) => `[${size}]`).join(""),
  holder: (layer, { external, type }) =>
    generic03(`::zerodds::classic::${external ? "Var" : "Optional"}`, spell(layer, type)),
  generic: generic03,
  alias: (name, target) => `typedef ${target} ${name};`,
  enumHead: (layer, type) => `enum ${layer.name(type).local}`,
  enumerator: (layer, type, enumerator) => layer.literal(type, enumerator),
};
