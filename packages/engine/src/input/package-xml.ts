/** Reads a ROS 2 package's name from its `package.xml`. */
import { decodeSource } from "./decode.ts";

/** A comment, CDATA, a declaration or a tag, in whose quoted values `>` may stand. */
const MARKUP =
  /<!--.*?(?:-->|$)|<!\[CDATA\[(.*?)(?:\]\]>|$)|<\?.*?(?:\?>|$)|<![^<>]*>|<(\/?)([^\s<>/]+)(?![^\s<>/])((?:"[^"<]*"|'[^'<]*'|[^"'<>])*)>/gs;

/** The text of the `<name>` directly inside the root element: an `<export>` may hold others. */
export function packageNameIn(bytes: Buffer): string | undefined {
  const text = decodeSource(bytes, "utf-8");
  let depth = 0;
  let name: string | undefined;
  let end = 0;
  for (const { 0: markup, 1: literal = "", 2: closes, 3: tag, 4: rest = "", index } of text.matchAll(MARKUP)) {
    if (name !== undefined) name += text.slice(end, index) + literal;
    end = index + markup.length;
    if (tag === undefined || rest.endsWith("/")) continue;
    if (name !== undefined) return name.trim() || undefined;
    depth += closes ? -1 : 1;
    if (!closes && depth === 2 && tag === "name") name = "";
  }
  return undefined;
}
