/** Sequences and arrays of anything but numbers, and what all collections share. */
import { BAD_LENGTH, overBound, wrongLength } from "./error.ts";
import type { Read, Reader } from "./reader.ts";
import type { Dheader } from "./stream.ts";
import type { Step, Trail } from "./trail.ts";
import type { Write, Writer } from "./writer.ts";

/** How a sequence, a map, or one dimension of an array lies on the wire. */
export interface Layout {
  /** Of an array, which has no count on the wire. */
  readonly length?: number;
  readonly bound?: number;
  /** A reader drops what is past the bound. */
  readonly trim?: boolean;
  readonly dheader?: Dheader;
  /** An element may have no bytes at all. */
  readonly mayBeEmpty?: boolean;
  /** The memory that a reader counts for each element. */
  readonly charge?: number;
}

/** A longer list grows as it is read, so that a false count costs no memory. */
const PREALLOCATED = 256;

/** Gives the end to hand to `closeCollection`. */
export function openCollection(r: Reader, step: Step, isDelimited: boolean): number | undefined {
  r.enter(step);
  if (!isDelimited) return undefined;
  const outerEnd = r.end;
  r.end = r.length();
  return outerEnd;
}

/** No more than padding may be left of what a DHEADER counts. */
export function closeCollection<T>(r: Reader, outerEnd: number | undefined, collection: T): T {
  if (outerEnd !== undefined) {
    if (r.end - r.at >= 4) r.fail(BAD_LENGTH);
    r.at = r.end;
    r.end = outerEnd;
  }
  return r.leave(collection);
}

export function readCount(r: Reader, { bound, trim, mayBeEmpty, charge }: Layout): number {
  const count = r.uint32();
  if (bound !== undefined && count > bound && !trim) r.reject(overBound(count, bound));
  if (count > r.end - r.at && !mayBeEmpty) r.fail(BAD_LENGTH);
  if (charge !== undefined) r.charge(count * charge);
  return count;
}

export function readList<T>(r: Reader, step: Step, layout: Layout, read: Read<T>): T[] {
  const { length, bound } = layout;
  const outerEnd = openCollection(r, step, r.hasDheader(layout.dheader));
  const count = length ?? readCount(r, layout);
  const list = new Array<T>(Math.min(count, PREALLOCATED));
  for (let i = 0; i < count; i++) list[i] = read(r, i);
  if (bound !== undefined && count > bound) list.length = bound;
  return closeCollection(r, outerEnd, list);
}

export function checkCount(trail: Trail, count: number, { length, bound }: Layout): void {
  if (length !== undefined && count !== length) trail.fail(wrongLength(count, length));
  if (bound !== undefined && count > bound) trail.fail(overBound(count, bound));
}

/** Gives the position to hand to `endCollection`. */
export function beginCollection(w: Writer, step: Step, count: number, layout: Layout): number | undefined {
  w.enter(step);
  checkCount(w, count, layout);
  const from = w.hasDheader(layout.dheader) ? w.openLength() : undefined;
  if (layout.length === undefined) w.word(count);
  return from;
}

export function endCollection(w: Writer, from: number | undefined): void {
  if (from !== undefined) w.closeLength(from);
  w.leaveFinal();
}

export function writeList<T>(w: Writer, list: readonly T[], step: Step, layout: Layout, write: Write<T>): void {
  if (!Array.isArray(list)) w.expected("an array", list, step);
  const count = list.length;
  const from = beginCollection(w, step, count, layout);
  for (let i = 0; i < count; i++) write(w, list[i] as T, i);
  endCollection(w, from);
}

/** An array at its default. */
export const filled = <T>(length: number, create: () => T): T[] => Array.from({ length }, () => create());
