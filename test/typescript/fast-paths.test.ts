/** Sizes and shapes on both sides of each place where the codec takes a faster way. */
import { beforeAll, expect, test } from "vitest";
import { bytes, moduleOf } from "./modules.ts";

const IDL = `
  @final struct Texts { string first; string last; };
  @final struct Mixed { octet lead; double a; long b; double c; short d; boolean e; float f; string g; int8 h; uint8 i; };
  @final struct Lists { sequence<short> odd; sequence<double> some; sequence<octet> raw; sequence<sequence<float>> rows; };`;

let m: Record<string, never>;
beforeAll(async () => {
  m = await moduleOf(IDL);
});

const upTo = (length) => Array.from({ length }, (_, index) => index);

test("a string of each length is UTF-8, with a longer character in each place or in none", () => {
  for (const length of upTo(70)) {
    const ascii = String.fromCharCode(...upTo(length).map((index) => 48 + index));
    const others = upTo(length).map((at) => ascii.slice(0, at) + ["é", "世", "😀"][at % 3] + ascii.slice(at + 1));
    for (const text of [ascii, ...others]) {
      const payload = m.Texts.encode({ first: text, last: text });
      expect(
        Buffer.from(payload)
          .subarray(8, 8 + Buffer.byteLength(text))
          .toString(),
      ).toBe(text);
      for (const borrow of [false, true])
        expect(m.Texts.decode(payload, { borrow })).toEqual({ first: text, last: text });
    }
  }
});

test("a long text that outgrows the writer's memory after its start arrives whole", () => {
  const value = { first: "a".repeat(3 << 20) + "世".repeat(1 << 20), last: "z" };
  expect(m.Texts.decode(m.Texts.encode(value)).first === value.first).toBe(true);
});

const MIXED = { lead: 1, a: 2.5, b: -3, c: 4.5, d: -5, e: true, f: 6.5, g: "", h: -7, i: 8 };

test.each([
  [1, { lead: 1, a: 16, b: 20, c: 32, d: 34, e: 35, f: 40, g: 45, h: 46, i: 47 }],
  [2, { lead: 1, a: 12, b: 16, c: 24, d: 26, e: 27, f: 32, g: 37, h: 38, i: 39 }],
])("in XCDR%i, a payload that ends among neighbouring numbers names the one that is cut", (xcdr, ends) => {
  for (const bigEndian of [false, true]) {
    const payload = m.Mixed.encode(MIXED, { xcdr, bigEndian }).fill(0, 3, 4);
    expect(m.Mixed.decode(payload.subarray(0, 4 + ends.i))).toEqual(MIXED);
    for (const size of upTo(ends.i)) {
      const cut = Object.keys(ends).find((name) => ends[name] > size);
      expect(() => m.Mixed.decode(payload.subarray(0, 4 + size))).toThrow(new RegExp(`^${cut}: `));
    }
  }
});

const lists = (length) => ({
  odd: Int16Array.from(upTo(length)),
  some: Float64Array.from(upTo(length), (index) => index / 2),
  raw: Uint8Array.from(upTo(length)),
  rows: upTo(40).map((row) => Float32Array.from(upTo(length), (index) => row + index)),
});
const arraysIn = ({ rows, ...others }) => [...Object.values(others), ...rows];

test.each([8, 9, 33, 64, 65, 129, 300])(
  "arrays of %i numbers never overlap, nor share with another sample",
  (length) => {
    for (const bigEndian of [false, true]) {
      const payload = m.Lists.encode(lists(length), { bigEndian });
      const [first, second] = [m.Lists.decode(payload), m.Lists.decode(payload)];
      expect(first).toStrictEqual(lists(length));
      const buffers = new Set([payload, ...arraysIn(second)].map(({ buffer }) => buffer));
      for (const list of arraysIn(first)) {
        expect(buffers.has(list.buffer)).toBe(false);
        if (list === first.raw || list.byteLength > 512) expect(list.buffer.byteLength).toBe(list.byteLength);
      }
    }
  },
);

test('`borrow: "numbers"` shares the arrays that are aligned and in this byte order, and copies the others', () => {
  const shared = (bigEndian, offset) => {
    const memory = new Uint8Array([...Array(offset).fill(0), ...m.Lists.encode(lists(4), { xcdr: 1, bigEndian })]);
    const value = m.Lists.decode(memory.subarray(offset), { borrow: "numbers" });
    expect(value).toStrictEqual(lists(4));
    return ["odd", "some", "raw"].filter((name) => value[name].buffer === memory.buffer);
  };
  const bigEndianHost = new Uint16Array(bytes("0001").buffer)[0] === 1;
  expect(shared(bigEndianHost, 4)).toEqual(["odd", "some", "raw"]);
  expect(shared(bigEndianHost, 0)).toEqual(["odd", "raw"]);
  expect(shared(bigEndianHost, 1)).toEqual(["raw"]);
  expect(shared(!bigEndianHost, 4)).toEqual(["raw"]);
});
