/** The names that the classic mapping declares beside a type. */
import type { ArrayType, Constant, Struct, Typedef, Union } from "../../../../model/model.ts";
import { resolved } from "../../../../model/queries.ts";
import { writeAlias } from "../../aggregates.ts";
import { defineConstant, isSharedConstant } from "../../constants.ts";
import { type HelperSuffix, helperName, helperSuffixes } from "../../helper-names.ts";
import type { Layer } from "../../layer.ts";
import { writeOnce } from "../../tags.ts";
import { generic, spell } from "../../types.ts";
import type { Helpers } from "../mapping.ts";

function writeAfter(layer: Layer, declaration: Struct | Union): void {
  const { local } = layer.name(declaration);
  const helper = (suffix: HelperSuffix) => helperName(layer.model, declaration, suffix, layer.options);
  writeAlias(layer, helper("_var"), generic(layer, "::zerodds::classic::Var", local));
  writeAlias(layer, helper("TypeSupport"), generic(layer, "::zerodds::classic::TypeSupport", local));
}

function writeTypedef(layer: Layer, typedef: Typedef): void {
  const { local } = layer.name(typedef);
  layer.out.line(`typedef ${spell(layer, typedef.type, local)};`);
  const helper = (suffix: HelperSuffix) => helperName(layer.model, typedef, suffix, layer.options);
  if (helperSuffixes(typedef).includes("_IDL_const")) writeAlias(layer, helper("_IDL_const"), `const ${local}`);
  const target = resolved(typedef);
  if (target.kind === "array") writeOnce(layer.out, typedef, "HELPERS", () => writeArrayHelpers(layer, target, helper));
}

function writeArrayHelpers(layer: Layer, array: ArrayType, helper: (suffix: HelperSuffix) => string): void {
  const [count, ...dimensions] = array.dimensions;
  const slice = helper("_slice");
  layer.out.lines([
    `typedef ${spell(layer, { ...array, dimensions }, slice)};`,
    `typedef const ${slice} ${helper("_cslice")};`,
    `inline ${slice}* ${helper("_alloc")}() { return ::zerodds::classic::allocate_slices<${slice}>(${count}); }`,
    `inline ${slice}* ${helper("_dup")}(const ${slice}* _from) { return ::zerodds::classic::duplicate_slices<${slice}>(_from, ${count}); }`,
    `inline void ${helper("_free")}(${slice}* _slices) { ::zerodds::classic::free_slices<${slice}>(_slices); }`,
  ]);
}

function writeConstant(layer: Layer, constant: Constant): void {
  const native = layer.name(constant, "native");
  // A using-declaration cannot rename.
  const canBeNamed = isSharedConstant(constant) && native.local === layer.name(constant).local;
  if (canBeNamed) layer.out.line(`using ${native.qualified};`);
  else defineConstant(layer, constant);
}

export const classicHelpers: Helpers = { suffixes: helperSuffixes, writeAfter, writeTypedef, writeConstant };
