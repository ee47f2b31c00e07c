/** The entry point for the C++ sources that are made from many files: the type support and the demo. */

export { headerNameOf } from "../file-names.ts";
export { enumeratorsOf } from "../shared-enumerators.ts";
export { cppTarget, type HeaderSummary } from "../target.ts";
export { demoPrograms, mappingDiagnostics } from "./demo.ts";
export { isSupported } from "./linked.ts";
export { emitTypeSupport, SHARED_SOURCE } from "./source.ts";
export { isTopicType, type TopicType } from "./topic-types.ts";
