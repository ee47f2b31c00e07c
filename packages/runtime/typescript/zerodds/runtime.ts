/** What generated modules import. Programs need only `WireError` and the types. */
export { type Bitset, bitset } from "./bitsets.ts";
export { type Codec, type Init, type RosNames, withRos } from "./codec.ts";
export { filled, readList, writeList } from "./collections.ts";
export { type Enumeration, enumeration } from "./enums.ts";
export { WireError } from "./error.ts";
export { readFixed, writeFixed } from "./fixed.ts";
export type { Json, JsonObject } from "./json.ts";
export * as json from "./json.ts";
export { readLongDouble, writeLongDouble } from "./long-double.ts";
export { readMap, writeMap } from "./maps.ts";
export * from "./number-kinds.ts";
export { readNumbers, writeNumbers } from "./numbers.ts";
export type { DecodeOptions, Dialect, EncodeOptions, WideStrings } from "./options.ts";
export { MemberCursor, readOptional } from "./read-members.ts";
export { has, own, struct } from "./structs.ts";
export { asCase, readEnumLabel, union } from "./unions.ts";
export { readWideString, writeWideString } from "./wide-strings.ts";
export { isPresent, MemberHeaders, wideStringLengthCode, writeOptional } from "./write-members.ts";
