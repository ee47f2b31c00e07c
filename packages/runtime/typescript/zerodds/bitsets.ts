/** Bitsets: an object here, and one unsigned integer on the wire. */
import type { Init } from "./codec.ts";
import * as json from "./json.ts";
import { int64, uint64 } from "./number-kinds.ts";
import type { Read, Reader } from "./reader.ts";
import { own, structForm } from "./structs.ts";
import type { Step, Trail } from "./trail.ts";
import type { Write, Writer } from "./writer.ts";

export interface Bitfield {
  readonly name: string;
  readonly position: number;
  readonly width: number;
  readonly type: "boolean" | "number" | "bigint";
  readonly signed?: boolean;
}

export interface Bitset<T> {
  /** A value with the given fields, and the rest at zero. */
  create(init?: Init<T>): T;
  readonly read: Read<T>;
  readonly write: Write<T>;
  readonly json: json.JsonForm<T>;
}

const truncated = ({ width, signed }: Bitfield, bits: bigint): bigint =>
  signed ? BigInt.asIntN(width, bits) : BigInt.asUintN(width, bits);

function fieldIn(bits: bigint, field: Bitfield): unknown {
  const value = truncated(field, bits >> BigInt(field.position));
  return field.type === "boolean" ? value !== 0n : field.type === "number" ? Number(value) : value;
}

function bitsOf(trail: Trail, value: unknown, field: Bitfield): bigint {
  const isWhole = typeof value === field.type && (typeof value !== "number" || Number.isInteger(value));
  const bits = isWhole ? BigInt(value as boolean | number | bigint) : undefined;
  if (bits !== undefined && truncated(field, bits) === bits) return BigInt.asUintN(field.width, bits);
  return trail.expected(`a ${field.type} that fits in ${field.width} bits`, value, field.name);
}

function fieldForm(field: Bitfield): json.JsonForm {
  if (field.type === "boolean") return json.boolean;
  const integer: json.JsonForm<bigint> = field.signed ? json.number(int64) : json.number(uint64);
  return {
    to: integer.to,
    from(given, trail, step) {
      const value = integer.from(given, trail, step);
      const converted = field.type === "number" ? Number(value) : value;
      bitsOf(trail, converted, field);
      return converted;
    },
  };
}

function readBits(r: Reader, size: number, step: Step): bigint {
  return size === 8
    ? r.uint64(step)
    : BigInt(size === 4 ? r.uint32(step) : size === 2 ? r.uint16(step) : r.uint8(step));
}

function writeBits(w: Writer, size: number, bits: bigint): void {
  if (size === 8) w.uint64(bits, undefined);
  else if (size === 4) w.word(Number(bits));
  else if (size === 2) w.uint16(Number(bits));
  else w.uint8(Number(bits));
}

/** `size` is in bytes. */
export function bitset<T extends object>(size: 1 | 2 | 4 | 8, fields: readonly Bitfield[]): Bitset<T> {
  const byName = <V>(valueFor: (field: Bitfield) => V) =>
    Object.fromEntries(fields.map((field) => [field.name, valueFor(field)]));
  const create = (init: object = {}) => byName((field) => own(init, field.name) ?? fieldIn(0n, field)) as T;
  return {
    create,
    read(r, step) {
      const bits = readBits(r, size, step);
      return byName((field) => fieldIn(bits, field)) as T;
    },
    write(w, value, step) {
      w.enterFinal(value, step);
      let bits = 0n;
      for (const field of fields) bits |= bitsOf(w, own(value, field.name), field) << BigInt(field.position);
      writeBits(w, size, bits);
      w.leaveFinal();
    },
    json: structForm(create, () => byName(fieldForm), false),
  } as Bitset<T>;
}
