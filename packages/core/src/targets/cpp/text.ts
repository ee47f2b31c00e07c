/** Users' text inside C++, where it must stay text. */
import type { Named } from "../../model/model.ts";
import type { CppWriter } from "./writer.ts";

const MARKER_STEM = /ZD-(?=CLASSIC)/g;
const octal = (code: number): string => `\\${code.toString(8).padStart(3, "0")}`;
const hex = (code: number, digits: number): string => code.toString(16).toUpperCase().padStart(digits, "0");

const NAMED_ESCAPES: Readonly<Record<number, string>> = {
  9: "\\t",
  10: "\\n",
  13: "\\r",
  34: '\\"',
  63: "\\?",
  92: "\\\\",
};
const BYTES = Array.from(
  { length: 256 },
  (_, code) => NAMED_ESCAPES[code] ?? (code >= 32 && code < 127 ? String.fromCharCode(code) : octal(code)),
);

/** For each byte, and then for each byte before a digit: its spelling as a little-endian word, and the length. */
const SPELLINGS = new Int32Array(512);
const LENGTHS = new Uint8Array(512);
for (let index = 0; index < 512; index++) {
  // An escape needs all three digits only before another digit.
  const spelling = index < 8 ? `\\${index}` : (BYTES[index & 255] as string);
  LENGTHS[index] = spelling.length;
  for (let at = 0; at < spelling.length; at++) (SPELLINGS[index] as number) |= spelling.charCodeAt(at) << (8 * at);
}

let scratch = Buffer.allocUnsafeSlow(0);
let words = new DataView(scratch.buffer);

const withoutMarkers = (escaped: string): string => escaped.replace(MARKER_STEM, "ZD\\055");

/**
 * With `perLine`, it is several literals with `separator` between them.
 * Every TypeObject goes through here, so it fills a buffer instead of joining a string for each byte.
 */
export function narrowLiteral(bytes: ArrayLike<number>, perLine = Infinity, separator = ""): string {
  const lineBreak = `"${separator}"`;
  const { length } = bytes;
  const room = length * 4 + Math.floor(length / perLine) * lineBreak.length;
  if (room > scratch.length) {
    scratch = Buffer.allocUnsafeSlow(room * 2);
    words = new DataView(scratch.buffer);
  }
  let size = 0;
  for (let i = 0, lineEnd = Math.min(perLine, length); i < length; i++) {
    if (i === lineEnd) {
      for (let at = 0; at < lineBreak.length; at++) scratch[size++] = lineBreak.charCodeAt(at);
      lineEnd += perLine;
    }
    const beforeDigit = i + 1 < length && (bytes[i + 1] as number) >> 3 === 6;
    const index = (bytes[i] as number) + (beforeDigit ? 256 : 0);
    words.setInt32(size, SPELLINGS[index] as number, true);
    size += LENGTHS[index] as number;
  }
  return `"${withoutMarkers(scratch.toString("latin1", 0, size))}"`;
}

function wideUnit(point: number): string {
  if (point < 256) return BYTES[point] as string;
  if (point > 0xffff) return `\\U${hex(point, 8)}`;
  // A surrogate has no universal name, and a hexadecimal escape would run on into the next character.
  return point >> 11 === 0x1b ? `\\x${hex(point, 4)}" L"` : `\\u${hex(point, 4)}`;
}

export const wideLiteral = (points: readonly number[]): string => `L"${withoutMarkers(points.map(wideUnit).join(""))}"`;

export function characterLiteral(code: number, wide: boolean): string {
  const text = code === 39 ? "\\'" : code < 256 ? BYTES[code] : `\\x${hex(code, 4)}`;
  return `${wide ? "L" : ""}'${text}'`;
}

/** Control and direction characters, trigraphs, our markers and a last backslash all mean something in a comment. */
export const safeComment = (line: string): string =>
  line
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, " ")
    .replace(/\?(?=\?[=/'()!<>-])/g, "? ")
    .replace(MARKER_STEM, "ZD ")
    .trimEnd()
    .replace(/\\$/, "\\ //");

export function writeDoc(out: CppWriter, { doc }: Named): void {
  if (!doc) return;
  for (const line of doc.split("\n")) out.line(`/// ${safeComment(line)}`.trimEnd());
}
