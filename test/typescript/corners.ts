import { readFileSync } from "node:fs";

export const CORNERS_IDL = readFileSync(new URL("corners.idl", import.meta.url), "utf8");

/** Samples for corners.idl: the type that writes, its value as JSON, and the type that reads if that is another. */
const wide = {
  cut: "abcé!",
  wideCut: "ab😀c",
  replaced: "too long",
  numbers: [1, 2, 3],
  texts: ["a", "long"],
  level: "M_TOP",
  entries: { 1: "a", 2: "b" },
  pair: ["abc", "d"],
  maybe: "abc",
  fixedUnion: { low: 1 },
  open: { top: "t" },
  loose: { top: "t" },
  tail: 77,
};
const fitting = {
  cut: "ab",
  wideCut: "é",
  texts: ["a"],
  open: { $discriminator: "M_MID" },
  loose: { $discriminator: "M_MID" },
};

export const CORNERS = [
  [
    "Scalars",
    {
      price: "-123.45",
      whole: "12",
      bits: { on: true, delta: -2, count: 2 ** 39 },
      huge: "9223372036854775809",
      letter: "世",
      wide: 0.1,
    },
  ],
  [
    "Lists",
    {
      rows: [[1, 2]],
      bits: [{ delta: 3 }],
      flags: [true, false],
      letters: ["a", "é"],
      wideLetters: ["世"],
      masks: [1],
      nothings: [{}, {}],
      wides: [5e-324, "-inf", "-0"],
      prices: ["1.5"],
      texts: ["é😀", ""],
    },
  ],
  [
    "Maps",
    {
      byPoint: { '{"x":1,"y":0}': "LOW", '{"x":0,"y":0}': "HIGH" },
      byLevel: { LOW: 1, MID: 2 },
      byDouble: { 0: "zero", nan: "nan", 2: "two" },
      byName: { a: 1, b: 2 },
    },
  ],
  ["Wide", wide, "Narrow"],
  ["Wide", fitting, "Narrow"],
  ["Wide", { ...fitting, fixedUnion: { top: "t" } }, "Narrow"],
  ["Old", { a: 1 }, "New"],
  ["New", { a: 1, b: false, e: 5 }],
  ["Loose", { id: 1, text: "é😀", letter: "x", levels: ["HIGH"], nothing: {}, level: 2, names: { a: 1 } }],
  ["Tree", { left: { left: {} }, branches: [{ tree: {} }, { leaf: "x" }], named: { a: {} } }],
  ["ManyShort", { items: Array(6).fill({}) }, "ManySparse"],
  ["ManyShort", { items: Array(7).fill({}) }, "ManySparse"],
];
