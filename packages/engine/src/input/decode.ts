import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { UsageError } from "../request.ts";

/** Decodes as the WHATWG Encoding Standard does: a BOM wins over the label, and bad bytes become U+FFFD. */
export function decodeSource(bytes: Uint8Array, label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding === null || encoding === "replacement") {
    throw new UsageError(`unknown encoding '${label}'; use a label such as utf-8, utf-16le, gbk, shift_jis or latin1`);
  }
  return legacyHookDecode(bytes, encoding);
}
