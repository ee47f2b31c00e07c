/** For commands that read the IDL without generating from it. This loads the parser. */

export { chosenType } from "./chosen-type.ts";
export { compilerFor, withIncludes } from "./input/front-end.ts";
export { openSources, type Sources } from "./input/sources.ts";
export { topicTypesOf } from "./topic-types.ts";
