/** Wide strings, in each vendor's form. A bound counts UTF-16 units in all of them, and 0 is none. */
import { BAD_LENGTH, BAD_UNICODE, overBound } from "./error.ts";
import type { Reader } from "./reader.ts";
import type { Stream } from "./stream.ts";
import type { Step } from "./trail.ts";
import { isSurrogate, TextBuilder } from "./utf8.ts";
import type { Writer } from "./writer.ts";

/** With the `u` flag, a pair of surrogates is one character, which this does not match. */
export const hasLoneSurrogate = (text: string): boolean => /[\ud800-\udfff]/u.test(text);

const itemSizeOf = ({ wideStrings }: Stream): number => (wideStrings === "utf32" || wideStrings === "ros2" ? 4 : 2);

function readItems(r: Reader, size: number, step: Step): string {
  const { view, littleEndian } = r;
  const itemSize = itemSizeOf(r);
  const text = new TextBuilder();
  for (let at = r.take(1, size, step); at < r.at; at += itemSize) {
    const item = itemSize === 2 ? view.getUint16(at, littleEndian) : view.getUint32(at, littleEndian);
    if (item > 0x10ffff) r.fail(BAD_UNICODE, step);
    text.add(item);
  }
  return text.finish();
}

function trimmed(text: string, bound: number): string {
  const next = text.charCodeAt(bound);
  return text.slice(0, isSurrogate(next) && next >= 0xdc00 ? bound - 1 : bound);
}

export function readWideString(r: Reader, step: Step, bound = 0, trim = false): string {
  const size = r.uint32(step) * (r.wideStrings === "utf16Bytes" ? 1 : itemSizeOf(r));
  if (size > r.end - r.at) r.fail(BAD_LENGTH, step);
  if (size % 2 !== 0) r.fail(BAD_UNICODE, step);
  let text = readItems(r, size, step);
  if (bound !== 0 && text.length > bound) {
    if (!trim) r.reject(overBound(text.length, bound), step);
    text = trim ? trimmed(text, bound) : "";
  }
  return hasLoneSurrogate(text) ? r.fail(BAD_UNICODE, step) : text;
}

export function writeWideString(w: Writer, value: string, step: Step, bound = 0): void {
  if (typeof value !== "string") w.expected("a string", value, step);
  if (hasLoneSurrogate(value)) w.fail(BAD_UNICODE, step);
  if (bound !== 0 && value.length > bound) w.fail(overBound(value.length, bound), step);
  const itemSize = itemSizeOf(w);
  const from = w.openLength();
  for (let i = 0; i < value.length; i++) {
    const item = w.wideStrings === "utf32" ? (value.codePointAt(i) as number) : value.charCodeAt(i);
    if (itemSize === 2) w.uint16(item);
    else w.word(item);
    if (item > 0xffff) i++;
  }
  w.view.setUint32(from - 4, (w.at - from) / (w.wideStrings === "utf16Bytes" ? 1 : itemSize), w.littleEndian);
}
