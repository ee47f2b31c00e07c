/** The API without the parser, which a run with nothing to do never needs. */

export { BEGIN_MARKER, END_MARKER, IdlError, type Model } from "@zdidl/core/base";
export type { Message, Place, Result, Settings } from "@zdidl/engine/public";
export { UsageError } from "@zdidl/engine/public";
export { GenerateError, type GenerateOptions, generate } from "./generate.ts";
