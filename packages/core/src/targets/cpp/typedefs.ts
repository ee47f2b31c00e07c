import type { ArrayType, Typedef } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import { writeAlias } from "./aggregates.ts";
import { type HelperSuffix, helperName, helperSuffixes } from "./helper-names.ts";
import type { Layer } from "./layer.ts";
import { writeOnce } from "./tags.ts";
import { spell } from "./types.ts";

export function writeTypedef(layer: Layer, typedef: Typedef): void {
  const { local } = layer.name(typedef);
  if (layer.mapping === "native") {
    writeAlias(layer, local, spell(layer, typedef.type));
    return;
  }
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
