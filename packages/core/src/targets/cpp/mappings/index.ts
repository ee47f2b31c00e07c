import type { CppOptions } from "../../../options.ts";
import { classicClashes, commonClashes } from "../clashes.ts";
import { classicDefaults } from "./classic/defaults.ts";
import { classicHelpers } from "./classic/helpers.ts";
import { classicSpelling } from "./classic/spelling.ts";
import type { Mapping } from "./mapping.ts";
import { nativeDefaults } from "./native/defaults.ts";
import { nativeHelpers } from "./native/helpers.ts";
import { nativeSpelling } from "./native/spelling.ts";

const extended: Mapping = {
  layer: "classic",
  spelling: classicSpelling,
  defaults: classicDefaults,
  helpers: classicHelpers,
  refusals: (model, options) => [...commonClashes(model), ...classicClashes(model, options)],
};

const classic: Mapping = extended;

const native: Mapping = {
  layer: "native",
  spelling: nativeSpelling,
  defaults: nativeDefaults,
  helpers: nativeHelpers,
  refusals: commonClashes,
};

export const MAPPINGS: Readonly<Record<CppOptions["mapping"], Mapping>> = { classic, extended, native };
