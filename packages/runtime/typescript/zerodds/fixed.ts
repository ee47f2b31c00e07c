/** `fixed`: text such as "-12.50" here; on the wire, two digits to a byte and then half a byte for the sign. */
import type { Reader } from "./reader.ts";
import type { Step, Trail } from "./trail.ts";
import type { Writer } from "./writer.ts";

const PLUS = "c";
const MINUS = "d";

const sizeOf = (digits: number): number => (digits + 2) >> 1;

/** The bytes of the wire, in hexadecimal. */
export function packFixed(trail: Trail, value: unknown, step: Step, digits: number, scale: number): string {
  const parts = typeof value === "string" && /\d/.test(value) ? /^([+-]?)(\d*)(?:\.(\d*))?$/.exec(value) : null;
  const [, sign, whole = "", fraction = ""] = parts ?? [];
  const significant = (whole + fraction.slice(0, scale).padEnd(scale, "0")).replace(/^0+/, "");
  if (!parts || significant.length > digits || /[1-9]/.test(fraction.slice(scale))) {
    trail.expected(`the text of a fixed<${digits}, ${scale}>`, value, step);
  }
  return (significant + (sign === "-" && significant ? MINUS : PLUS)).padStart(2 * sizeOf(digits), "0");
}

export function unpackFixed(packed: string, scale: number): string {
  const significant = packed.slice(0, -1).replace(/^0+/, "");
  const padded = significant.padStart(scale + 1, "0");
  const sign = packed.endsWith(MINUS) && significant ? "-" : "";
  return scale === 0 ? sign + padded : `${sign}${padded.slice(0, -scale)}.${padded.slice(-scale)}`;
}

export function readFixed(r: Reader, step: Step, digits: number, scale: number): string {
  const bytes = r.window(r.take(1, sizeOf(digits), step), sizeOf(digits));
  const packed = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const isValid = /^\d+[cd]$/.test(packed) && (digits % 2 === 1 || packed.startsWith("0"));
  return isValid ? unpackFixed(packed, scale) : r.fail("a fixed-point number has a bad digit or sign", step);
}

export function writeFixed(w: Writer, value: string, step: Step, digits: number, scale: number): void {
  const packed = packFixed(w, value, step, digits, scale);
  for (let i = 0; i < packed.length; i += 2) w.uint8(Number.parseInt(packed.slice(i, i + 2), 16));
}
