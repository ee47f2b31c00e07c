/** Every target, by its name. */
import { cppTarget } from "./cpp/target.ts";
import type { Target } from "./target.ts";
import { typescriptTarget } from "./typescript/target.ts";

export type { Emission, Emitter, StemOf, Target, Verification } from "./target.ts";

export const TARGETS = { cpp: cppTarget, ts: typescriptTarget } as const satisfies Record<string, Target>;

export type TargetName = keyof typeof TARGETS;
