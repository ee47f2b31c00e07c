/** Sequences and arrays of numbers, as typed arrays. */
import {
  beginCollection,
  closeCollection,
  endCollection,
  type Layout,
  openCollection,
  readCount,
} from "./collections.ts";
import { type NumberKind, type TypedArray, uint8 } from "./number-kinds.ts";
import type { Reader } from "./reader.ts";
import type { Stream } from "./stream.ts";
import type { Step, Trail } from "./trail.ts";
import type { Writer } from "./writer.ts";

const HOST_IS_LITTLE_ENDIAN = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(1).buffer)[0] === 1)();
/** Up to this many numbers, a loop is faster than the views that a copy needs. */
const FEW = 64;

const isPlainCopy = (stream: Stream, { size, List }: NumberKind<TypedArray>, count: number): boolean =>
  count > FEW && size === List.BYTES_PER_ELEMENT && (size === 1 || stream.littleEndian === HOST_IS_LITTLE_ENDIAN);

const bytesOf = (list: TypedArray): Uint8Array => new Uint8Array(list.buffer, list.byteOffset, list.byteLength);

function loaded<List extends TypedArray>(r: Reader, kind: NumberKind<List>, at: number, count: number): List {
  if (r.borrow && kind === (uint8 as unknown)) return r.window(at, count) as unknown as List;
  const list = new kind.List(count);
  if (isPlainCopy(r, kind, count)) bytesOf(list).set(r.window(at, count * kind.size));
  else kind.load(list, r.view, at, r.littleEndian);
  return list;
}

export function readNumbers<List extends TypedArray>(
  r: Reader,
  step: Step,
  layout: Layout,
  kind: NumberKind<List>,
): List {
  const outerEnd = openCollection(r, step, r.hasDheader(layout.dheader));
  const count = layout.length ?? readCount(r, layout);
  const at = r.take(count > 0 ? kind.size : 1, count * kind.size, undefined);
  return closeCollection(r, outerEnd, loaded(r, kind, at, Math.min(count, layout.bound ?? count)));
}

/** Checks each item, which a typed array would wrap around in silence. */
function typedArrayOf<List extends TypedArray>(trail: Trail, items: ArrayLike<unknown>, kind: NumberKind<List>) {
  const list: TypedArray<unknown> = new kind.List(items.length);
  for (let i = 0; i < items.length; i++) {
    list[i] = kind.holds(items[i]) ? items[i] : trail.expected(kind.name, items[i], i);
  }
  return list as List;
}

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Callers without types may give any array of numbers. */
export function writeNumbers<List extends TypedArray>(
  w: Writer,
  value: List,
  step: Step,
  layout: Layout,
  kind: NumberKind<List>,
): void {
  const isTyped: boolean = value instanceof kind.List;
  if (!isTyped && !isList(value)) w.expected("a typed array", value, step);
  const count = value.length;
  const from = beginCollection(w, step, count, layout);
  const list = isTyped ? value : typedArrayOf(w, value, kind);
  if (isPlainCopy(w, kind, count)) {
    w.claim(kind.size, 0);
    w.block(bytesOf(list));
  } else if (count > 0) {
    const at = w.claim(kind.size, count * kind.size);
    kind.store(list, w.view, at, w.littleEndian);
  }
  endCollection(w, from);
}
