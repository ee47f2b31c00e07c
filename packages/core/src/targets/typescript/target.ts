/** TypeScript as a target: an ES module for each source file. */
import type { Target } from "../target.ts";

export const typescriptTarget: Target = {
  name: "ts",
  filesOf: (stem) => [`${stem}.ts`],
  runtimeFolder: "typescript",
  loadEmitter: async () => (await import("./emitter.ts")).typescriptEmitter,
};
