/** The state of one encoding: primitives, strings, and what stands around a struct's members. */
import { BAD_UNICODE, overBound } from "./error.ts";
import type { EncodeOptions } from "./options.ts";
import { Output } from "./output.ts";
import type { Step } from "./trail.ts";
import { encodeUtf8 } from "./utf8.ts";

export type Write<T> = (w: Writer, value: T, step?: Step) => void;

/** The least number that a `float` rounds to infinity. */
const FLOAT_OVERFLOW = 3.4028235677973366e38;

export const isFloat32 = (value: unknown): boolean =>
  typeof value === "number" && (Math.abs(value) < FLOAT_OVERFLOW || !Number.isFinite(value));

export const isInt64 = (value: unknown): boolean => typeof value === "bigint" && BigInt.asIntN(64, value) === value;
export const isUint64 = (value: unknown): boolean => typeof value === "bigint" && BigInt.asUintN(64, value) === value;

export const isCharacter = (value: unknown, highest: number): boolean =>
  typeof value === "string" && value.length === 1 && value.charCodeAt(0) <= highest;

export const CHAR = "one character, up to U+00FF";
export const WCHAR = "one character, up to U+FFFF";

/** Each method takes room before it reads `view`, which taking room may replace. */
export class Writer extends Output {
  private readonly bodyStarts: number[] = [0];

  start(xcdr2: boolean, isRos: boolean, options: EncodeOptions | undefined): void {
    this.begin(xcdr2, !options?.bigEndian, isRos, options);
  }

  boolean(value: boolean, step: Step): void {
    if (typeof value !== "boolean") this.expected("a boolean", value, step);
    this.uint8(value ? 1 : 0, step);
  }

  int8(value: number, step: Step): void {
    if (typeof value !== "number" || (value << 24) >> 24 !== value) this.expected("an int8", value, step);
    const at = this.claim(1, 1);
    this.view.setInt8(at, value);
  }

  uint8(value: number, step?: Step): void {
    if (typeof value !== "number" || (value & 0xff) !== value) this.expected("a uint8", value, step);
    const at = this.claim(1, 1);
    this.view.setUint8(at, value);
  }

  int16(value: number, step: Step): void {
    if (typeof value !== "number" || (value << 16) >> 16 !== value) this.expected("an int16", value, step);
    const at = this.claim(2, 2);
    this.view.setInt16(at, value, this.littleEndian);
  }

  uint16(value: number, step?: Step): void {
    if (typeof value !== "number" || (value & 0xffff) !== value) this.expected("a uint16", value, step);
    const at = this.claim(2, 2);
    this.view.setUint16(at, value, this.littleEndian);
  }

  int32(value: number, step: Step): void {
    if (typeof value !== "number" || (value | 0) !== value) this.expected("an int32", value, step);
    const at = this.claim(4, 4);
    this.view.setInt32(at, value, this.littleEndian);
  }

  uint32(value: number, step: Step): void {
    if (typeof value !== "number" || value >>> 0 !== value) this.expected("a uint32", value, step);
    this.word(value);
  }

  int64(value: bigint, step: Step): void {
    if (!isInt64(value)) this.expected("an int64, as a bigint", value, step);
    const at = this.claim(8, 8);
    this.view.setBigInt64(at, value, this.littleEndian);
  }

  uint64(value: bigint, step: Step): void {
    if (!isUint64(value)) this.expected("a uint64, as a bigint", value, step);
    const at = this.claim(8, 8);
    this.view.setBigUint64(at, value, this.littleEndian);
  }

  float32(value: number, step: Step): void {
    if (!isFloat32(value)) this.expected("a float", value, step);
    const at = this.claim(4, 4);
    this.view.setFloat32(at, value, this.littleEndian);
  }

  float64(value: number, step: Step): void {
    if (typeof value !== "number") this.expected("a number", value, step);
    const at = this.claim(8, 8);
    this.view.setFloat64(at, value, this.littleEndian);
  }

  char(value: string, step: Step): void {
    if (!isCharacter(value, 0xff)) this.expected(CHAR, value, step);
    this.uint8(value.charCodeAt(0));
  }

  wchar(value: string, step: Step): void {
    if (!isCharacter(value, 0xffff)) this.expected(WCHAR, value, step);
    if (this.wcharSize === 2) this.uint16(value.charCodeAt(0));
    else this.word(value.charCodeAt(0));
  }

  /** A bound of 0 is none. */
  string(value: string, step: Step, bound = 0): void {
    if (typeof value !== "string") this.expected("a string", value, step);
    const from = this.claim(4, 4) + 4;
    const size = encodeUtf8(this, value);
    if (size < 0) this.fail(BAD_UNICODE, step);
    if (bound !== 0 && size > bound) this.fail(overBound(size, bound), step);
    this.view.setUint32(from - 4, size + 1, this.littleEndian);
    this.bytes[from + size] = 0;
    this.at = from + size + 1;
  }

  enterFinal(value: unknown, step: Step): void {
    if (typeof value !== "object" || value === null) this.expected("an object", value, step);
    this.enter(step);
  }

  leaveFinal(): void {
    this.level--;
  }

  /** For an appendable or mutable type, which has a DHEADER in XCDR2. */
  enterExtensible(value: unknown, step: Step): void {
    if (this.xcdr2) this.bodyStarts[this.level] = this.openLength();
    this.enterFinal(value, step);
  }

  leaveExtensible(): void {
    this.level--;
    if (this.xcdr2) this.closeLength(this.bodyStarts[this.level] as number);
  }
}
