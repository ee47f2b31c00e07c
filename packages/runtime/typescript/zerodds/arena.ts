/**
 * Memory for the small typed arrays of one sample. Making an `ArrayBuffer` takes as long as reading a hundred numbers,
 * so they share one, as the three covariances of an `Imu` do. No two samples share any.
 */
import type { NumberKind, TypedArray } from "./number-kinds.ts";

/** In bytes. Engines keep an array up to this size in their own heap, which is faster still. */
const TINY = 64;
/** In bytes. A larger array has its own buffer, so that it can be transferred to a worker. */
const SMALL = 512;
const LARGEST_BUFFER = 4096;
const ALIGNMENT = 8;

export class Arena {
  private buffer: ArrayBuffer | undefined;
  private used = 0;
  private size = 0;

  reset(): void {
    this.buffer = undefined;
  }

  /** `bytesLeft` of the payload, from these numbers on, limit what the sample can still need. */
  listOf<List extends TypedArray>(kind: NumberKind<List>, count: number, bytesLeft: number): List {
    const size = count * kind.size;
    if (size <= TINY || size > SMALL) return new kind.List(count);
    if (this.buffer === undefined || this.used + size > this.size) {
      this.size = Math.min(bytesLeft, LARGEST_BUFFER);
      this.buffer = new ArrayBuffer(this.size);
      this.used = 0;
    }
    const list = new kind.List(this.buffer, this.used, count);
    this.used += size + (-size & (ALIGNMENT - 1));
    return list;
  }
}
