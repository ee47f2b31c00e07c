/** A constant is defined once, in `zd_native`, in C++03. Only an enum constant exists once for each enum. */
import type { Constant, Declaration } from "../../model/model.ts";
import { holderBits, resolved } from "../../model/queries.ts";
import type { Layer } from "./layer.ts";
import type { Mapping } from "./names.ts";
import { constantType, spell } from "./types.ts";
import { literal } from "./values.ts";

export const isSharedConstant = (declaration: Declaration): declaration is Constant =>
  declaration.kind === "const" && declaration.value.kind !== "enumerator";

export function defineConstant(layer: Layer, constant: Constant, mapping: Mapping = layer.mapping): void {
  const { local } = layer.name(constant, mapping);
  const type = resolved(constant.type);
  const value = literal(layer, type, constant.value, "classic");
  if (type.kind === "string") layer.out.line(`ZD_CONST ${type.wide ? "wchar_t" : "char"} ${local}[] = ${value};`);
  else if (type.kind === "primitive") layer.out.line(`ZD_CONST ${constantType(type.name)} ${local} = ${value};`);
  else if (type.kind === "bitmask") layer.out.line(`ZD_CONST ::uint${holderBits(type)}_t ${local} = ${value};`);
  else layer.out.line(`ZD_CONST ${spell(layer, type)} ${local} = ${value};`);
}

export function writeConstant(layer: Layer, constant: Constant): void {
  const native = layer.name(constant, "native");
  // A using-declaration cannot rename.
  const canBeNamed =
    layer.mapping === "classic" && isSharedConstant(constant) && native.local === layer.name(constant).local;
  if (canBeNamed) layer.out.line(`using ${native.qualified};`);
  else defineConstant(layer, constant);
}
