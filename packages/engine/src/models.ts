/** For commands that read the IDL without generating from it. This loads the parser. */
export { compilerFor, withIncludes } from "./input/front-end.ts";
export { openSources, type Sources } from "./input/sources.ts";
