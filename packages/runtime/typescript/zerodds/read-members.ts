/** Reads members that stand behind a header: those of mutable types, and in XCDR1 every optional. */
import { BAD_LENGTH, BAD_MEMBER, TRUNCATED } from "./error.ts";
import {
  COUNT_OF_BYTES,
  EMHEADER_MUST_UNDERSTAND,
  EXTENDED_SIZE,
  ID_MASK,
  LENGTH_CODE_SHIFT,
  NEXT_INT,
  NO_ID,
  PID_EXTENDED,
  PID_IGNORE,
  PID_MUST_UNDERSTAND,
  PID_PRIVATE,
  PID_SENTINEL,
} from "./member-headers.ts";
import type { Read, Reader } from "./reader.ts";
import type { Step } from "./trail.ts";

const PID_FLAGS = PID_MUST_UNDERSTAND + PID_PRIVATE;

/** Walks the members of one value. While it is at a member, the reader sees that member's bytes alone. */
export class MemberCursor {
  id: number = NO_ID;
  private mustUnderstand = false;
  private isSentinel = false;
  private isAtMember = false;
  private readonly r: Reader;
  private readonly outerEnd: number;
  private readonly outerOrigin: number;

  constructor(r: Reader) {
    this.r = r;
    this.outerEnd = r.end;
    this.outerOrigin = r.origin;
  }

  /** Goes to the next member, if there is one. */
  next(): boolean {
    return this.r.xcdr2 ? this.nextEmheader() : this.nextParameter();
  }

  /** For a member that this version of the type does not have. */
  skip(): void {
    if (this.mustUnderstand) this.r.fail(`the unknown member ${this.id} is marked must-understand`);
    this.r.at = this.r.end;
  }

  /** `earlier` is what was read for this member before. */
  once(earlier: unknown, step: Step): void {
    if (earlier !== undefined) this.r.fail(BAD_MEMBER, step);
  }

  /** Goes to the discriminator of a union, which must come first. */
  findDiscriminator(): void {
    while (this.next() && this.id === NO_ID) this.skip();
    if (!this.isAtMember || this.id !== 0) this.r.fail(BAD_MEMBER);
  }

  /** Walks the rest of a union, and gives the value of the selected case if that is there. */
  selected<T>(id: number, step: Step, read: Read<T>): T | undefined {
    let value: T | undefined;
    while (this.next()) {
      if (this.id === id) value = read(this.r, step);
      else this.skip();
    }
    return value;
  }

  /** Walks the rest of a union whose discriminator selects no case. */
  skipRest(): void {
    while (this.next()) this.skip();
  }

  /** An optional of a final or appendable type, in XCDR1. */
  optional<T>(id: number, step: Step, read: Read<T>): T | undefined {
    const size = this.checked(this.readParameterHeader(step), step);
    if (this.id !== id) this.r.fail(BAD_MEMBER, step);
    this.openParameter(size);
    const value = size === 0 ? undefined : read(this.r, step);
    this.closeParameter();
    return value;
  }

  /** No more than padding may be left of the member before. */
  private nextEmheader(): boolean {
    const { r } = this;
    if (this.isAtMember) {
      if (r.end - r.at >= 4) r.fail(BAD_MEMBER);
      r.at = r.end;
      r.end = this.outerEnd;
    }
    const at = r.tryTake(4, 4);
    this.isAtMember = at !== 0;
    if (at === 0) return r.padding(4) < r.end - r.at && r.fail(TRUNCATED);
    const word = r.view.getInt32(at, r.littleEndian);
    const code = (word >> LENGTH_CODE_SHIFT) & 7;
    this.id = word & ID_MASK;
    this.mustUnderstand = (word & EMHEADER_MUST_UNDERSTAND) !== 0;
    const size = this.checked(code < NEXT_INT ? 1 << code : this.readSize(code), undefined);
    r.end = r.at + size;
    return true;
  }

  private readSize(lengthCode: number): number {
    const count = this.r.uint32();
    if (lengthCode === NEXT_INT) return count;
    this.r.at -= 4;
    return 4 + count * (lengthCode === COUNT_OF_BYTES ? 1 : 4 * (lengthCode - COUNT_OF_BYTES));
  }

  private checked(size: number, step: Step): number {
    return size > this.r.end - this.r.at ? this.r.fail(BAD_LENGTH, step) : size;
  }

  private nextParameter(): boolean {
    if (this.isAtMember) this.closeParameter();
    if (this.isSentinel) return false;
    const size = this.checked(this.readParameterHeader(undefined), undefined);
    if (!this.isSentinel) this.openParameter(size);
    return !this.isSentinel;
  }

  private openParameter(size: number): void {
    const { r } = this;
    this.isAtMember = true;
    r.end = r.at + size;
    r.origin = r.at;
  }

  /** What is left may be members that a newer writer appended. */
  private closeParameter(): void {
    const { r } = this;
    this.isAtMember = false;
    r.at = r.end;
    r.end = this.outerEnd;
    if (!r.keepsParameterOrigin) r.origin = this.outerOrigin;
  }

  /** Gives the size of the value. */
  private readParameterHeader(step: Step): number {
    const { r } = this;
    const at = r.take(4, 4, step);
    const pid = r.view.getUint16(at, r.littleEndian);
    const size = r.view.getUint16(at + 2, r.littleEndian);
    const id = pid & ~PID_FLAGS;
    this.isSentinel = id === PID_SENTINEL;
    if (id !== PID_EXTENDED) {
      this.identify(id, id === PID_IGNORE ? PID_PRIVATE : pid & PID_FLAGS);
      return size;
    }
    if (size !== EXTENDED_SIZE) r.fail(BAD_MEMBER, step);
    const word = r.int32(step);
    this.identify(word & ID_MASK, (word >> 16) & PID_FLAGS);
    return r.uint32(step);
  }

  /** OpenDDS sets both flags on ordinary members. */
  private identify(id: number, flags: number): void {
    this.id = flags === PID_PRIVATE ? NO_ID : id;
    this.mustUnderstand = flags === PID_MUST_UNDERSTAND;
  }
}

/** An optional member of a final or appendable type. */
export function readOptional<T>(r: Reader, step: Step, id: number, read: Read<T>): T | undefined {
  if (r.xcdr2) return r.boolean(step) ? read(r, step) : undefined;
  return new MemberCursor(r).optional(id, step, read);
}
