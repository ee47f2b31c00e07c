export { compareVersions, type Finding } from "./compat/index.ts";
export { createCompiler } from "./compiler.ts";
export { classicLayer, emitHeader, type Header, type HeaderOf } from "./emit/header.ts";
export { IdlError } from "./idl-error.ts";
export { BEGIN_MARKER, END_MARKER } from "./markers.ts";
export { parseIdl } from "./parse-idl.ts";
