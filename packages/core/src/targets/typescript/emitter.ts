/** What the engine calls to turn a model into a TypeScript module. */
import { refusalsOf } from "../refusals.ts";
import type { Emitter } from "../target.ts";
import { emitModule } from "./module.ts";

export const typescriptEmitter: Emitter = {
  emit: (model, stemOf, { mapping }) => ({
    texts: [emitModule(model, stemOf)],
    // As in C++, a value type is read as a struct, and a type that holds no data is left out, only on request.
    diagnostics: refusalsOf(model, mapping === "extended" ? [] : ["value-type", "non-data"]),
  }),
};
