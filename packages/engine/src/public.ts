/** What the package's users see of the engine. Its declarations must need none of Node's types. */
export { UsageError } from "./request.ts";
export type { Message, Place, Result } from "./result.ts";
export type { Settings } from "./settings/types.ts";
