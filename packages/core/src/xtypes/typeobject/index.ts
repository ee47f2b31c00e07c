/** XTypes 1.3 TypeObjects, minimal and complete, computed from the model. */
export { typeInformationOf, typeMappingOf } from "./discovery.ts";
export { type TypeObject, typeObjectOf } from "./hashes.ts";
export type { Dialect } from "./identifiers.ts";
