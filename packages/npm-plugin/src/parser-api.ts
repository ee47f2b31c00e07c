/** Loaded at the first call, so it exports only functions. */
export { classicLayer, parseIdl } from "@zdidl/core";
