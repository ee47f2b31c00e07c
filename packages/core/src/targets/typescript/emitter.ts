/** What the engine calls to turn a model into a TypeScript module. */
import type { Emitter } from "../target.ts";
import { emitModule } from "./module.ts";

export const typescriptEmitter: Emitter = {
  emit: (model, stemOf) => ({ texts: [emitModule(model, stemOf)], diagnostics: [] }),
};
