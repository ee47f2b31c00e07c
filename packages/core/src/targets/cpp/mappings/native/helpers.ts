import { writeAlias } from "../../aggregates.ts";
import { defineConstant } from "../../constants.ts";
import { spell } from "../../types.ts";
import type { Helpers } from "../mapping.ts";

/** Native types need no helpers. */
export const nativeHelpers: Helpers = {
  suffixes: () => [],
  writeAfter() {},
  writeTypedef: (layer, typedef) => writeAlias(layer, layer.name(typedef).local, spell(layer, typedef.type)),
  writeConstant: defineConstant,
};
