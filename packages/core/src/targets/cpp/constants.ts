/** A constant is defined once, in `zd_native`, in C++03. Only those of enums and decimals exist in each layer. */
import type { Constant, Declaration, PrimitiveName } from "../../model/model.ts";
import { holderBits, resolved } from "../../model/queries.ts";
import type { Layer } from "./layer.ts";
import type { LayerKind } from "./names.ts";
import { spell } from "./types.ts";
import { literal } from "./values.ts";

/** Both layers share a constant, so its type is one that C++03 knows. */
const PRIMITIVES: Readonly<Record<PrimitiveName, string>> = {
  boolean: "bool",
  octet: "unsigned char",
  char: "char",
  wchar: "wchar_t",
  int8: "::int8_t",
  uint8: "::uint8_t",
  int16: "::int16_t",
  uint16: "::uint16_t",
  int32: "::int32_t",
  uint32: "::uint32_t",
  int64: "::int64_t",
  uint64: "::uint64_t",
  float: "float",
  double: "double",
  "long double": "long double",
};

export const isSharedConstant = (declaration: Declaration): declaration is Constant =>
  declaration.kind === "const" && declaration.value.kind !== "enumerator" && declaration.value.kind !== "fixed";

export function constantDefinition(layer: Layer, constant: Constant, kind: LayerKind = layer.mapping.layer): string {
  const { local } = layer.name(constant, kind);
  const type = resolved(constant.type);
  const value = literal(layer, type, constant.value, true);
  if (type.kind === "string") return `ZD_CONST ${type.wide ? "wchar_t" : "char"} ${local}[] = ${value};`;
  if (type.kind === "primitive") return `ZD_CONST ${PRIMITIVES[type.name]} ${local} = ${value};`;
  if (type.kind === "bitmask") return `ZD_CONST ::uint${holderBits(type)}_t ${local} = ${value};`;
  return `ZD_CONST ${spell(layer, type)} ${local} = ${value};`;
}

export const defineConstant = (layer: Layer, constant: Constant): void =>
  layer.out.line(constantDefinition(layer, constant));
