export { createCompiler } from "./compiler.ts";
export { IdlError } from "./idl-error.ts";
export { BEGIN_MARKER, END_MARKER } from "./markers.ts";
export { classicLayer, parseIdl } from "./parse-idl.ts";
export { emitHeader, type Header, type HeaderOf } from "./targets/cpp/header.ts";
export { compareVersions, type Finding } from "./xtypes/compat/index.ts";
