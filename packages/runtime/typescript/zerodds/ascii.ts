/**
 * Short ASCII strings, for which a call of `TextDecoder` costs more than its work. `String.fromCharCode` is several
 * times as fast with its arguments written out as with a list of them.
 */
const text = /* @__PURE__ */ (() => String.fromCharCode)();

/** So many bytes are read, whatever the size of the string. */
export const LONGEST_SHORT_TEXT = 24;

/** The last word may overlap the one before it or, in a string of under 4 bytes, its length. */
export function isAscii(view: DataView, from: number, size: number): boolean {
  const last = from + size - 4;
  let allBits = view.getInt32(last, true);
  for (let at = from; at < last; at += 4) allBits |= view.getInt32(at, true);
  return (allBits & 0x80808080) === 0;
}

// biome-ignore format: a table
export function shortText(bytes: Uint8Array, at: number, size: number): string {
  const a = bytes[at] as number, b = bytes[at + 1] as number, c = bytes[at + 2] as number, d = bytes[at + 3] as number;
  const e = bytes[at + 4] as number, f = bytes[at + 5] as number, g = bytes[at + 6] as number, h = bytes[at + 7] as number;
  const i = bytes[at + 8] as number, j = bytes[at + 9] as number, k = bytes[at + 10] as number, l = bytes[at + 11] as number;
  switch (size) {
    case 0: return "";
    case 1: return text(a);
    case 2: return text(a, b);
    case 3: return text(a, b, c);
    case 4: return text(a, b, c, d);
    case 5: return text(a, b, c, d, e);
    case 6: return text(a, b, c, d, e, f);
    case 7: return text(a, b, c, d, e, f, g);
    case 8: return text(a, b, c, d, e, f, g, h);
    case 9: return text(a, b, c, d, e, f, g, h, i);
    case 10: return text(a, b, c, d, e, f, g, h, i, j);
    case 11: return text(a, b, c, d, e, f, g, h, i, j, k);
    case 12: return text(a, b, c, d, e, f, g, h, i, j, k, l);
  }
  const m = bytes[at + 12] as number, n = bytes[at + 13] as number, o = bytes[at + 14] as number, p = bytes[at + 15] as number;
  if (size <= 16) return text(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p).slice(0, size);
  return text(
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p,
    bytes[at + 16] as number, bytes[at + 17] as number, bytes[at + 18] as number, bytes[at + 19] as number,
    bytes[at + 20] as number, bytes[at + 21] as number, bytes[at + 22] as number, bytes[at + 23] as number,
  ).slice(0, size);
}
