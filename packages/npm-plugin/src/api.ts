/** The API without the parser, which a run with nothing to do never needs. */

export { IdlError } from "@zdidl/core/idl-error";
export { BEGIN_MARKER, END_MARKER } from "@zdidl/core/markers";
export type { Model } from "@zdidl/core/model/model";
export type { Message, Place, Result, Settings } from "@zdidl/engine/public";
export { UsageError } from "@zdidl/engine/public";
export { GenerateError, type GenerateOptions, generate } from "./generate.ts";
