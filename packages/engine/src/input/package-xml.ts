/** Reads a ROS 2 package's name from its `package.xml`. */

/** A comment, CDATA, a declaration or a tag, in whose quoted values `>` may stand. */
const MARKUP =
  /<!--.*?(?:-->|$)|<!\[CDATA\[(.*?)(?:\]\]>|$)|<\?.*?(?:\?>|$)|<![^<>]*>|<(\/?)([^\s<>/]+)(?![^\s<>/])((?:"[^"<]*"|'[^'<]*'|[^"'<>])*)>/gs;

/** The text of the `<name>` directly inside the root element: an `<export>` may hold others. */
export function packageNameIn(bytes: Buffer): string | undefined {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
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

/** UTF-16 shows by its byte order mark, or by the zero byte of the first `<`. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}
