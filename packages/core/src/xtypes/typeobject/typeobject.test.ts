import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseIdl } from "../../parse-idl.ts";
import { announcementsOf, typeInformationOf, typeMappingOf, typeObjectOf } from "./index.ts";

const VECTORS = new URL("../../../../../test/wire/vectors/", import.meta.url);
const read = (name) => readFileSync(new URL(name, VECTORS), "utf8");
const hex = (bytes) => bytes && Buffer.from(bytes).toString("hex");
const parse = (text) => parseIdl(text, { defaultExtensibility: "final", mapping: "native" });
const objectOf = (text, name = "S") => typeObjectOf(parse(text).find(name));

const resultsOf = (type, convention) => ({
  minimal_hash: hex(typeObjectOf(type, convention).minimalHash),
  complete_hash: hex(typeObjectOf(type, convention).completeHash),
  type_information: hex(typeInformationOf(type, convention)),
  type_mapping: hex(typeMappingOf(type, convention)),
});

describe.each(readdirSync(VECTORS).filter((name) => name.endsWith(".json")))("%s", (file) => {
  const { types } = JSON.parse(read(file));
  const model = parse(read(file.replace(".json", ".idl")));

  test("every declared type has both objects", () => {
    for (const type of model.declarations.filter(({ kind }) => kind !== "const")) {
      const { minimal, complete } = typeObjectOf(type);
      expect([minimal[4], complete[4]]).toEqual([0xf1, 0xf2]);
      expect(Buffer.from(complete).includes(type.qualifiedName)).toBe(true);
    }
  });

  for (const vector of types) {
    test(`${vector.type} has Cyclone's hashes and blobs`, () => {
      const type = model.find(vector.type);
      expect(vector).toMatchObject(resultsOf(type, "standard"));
      expect(typeObjectOf(type).component).toEqual(vector.scc);
      const old = vector.cyclone_0_10_2;
      if (!old) return;
      // idlc 0.10 describes an empty struct, but its library then refuses the topic.
      const withheld = vector.type === "emp::Holder" && { type_information: undefined, type_mapping: undefined };
      expect({ ...(old === "same" ? vector : old), ...withheld }).toMatchObject(resultsOf(type, "cyclone-0.10"));
    });
  }
});

test.each([
  ["struct S { sequence<S> a; };", false],
  ["typedef sequence<wstring> W; struct S { W a; };", false],
  ["bitset B { bitfield<1> b; }; struct S { B a; };", false],
  ["struct B { long b; }; struct S : B {};", false],
  [`struct S { long ${"a".repeat(257)}; };`, false],
  ["struct S { wchar a; long double b; map<long, long> c; @key sequence<long> d; };", true],
  ["@mutable union S switch (long) { case 1: long a; };", true],
])("Cyclone 0.10 gets blobs only for what it takes (%#)", (text, taken) => {
  const type = parse(text).find("S");
  for (const blobOf of [typeInformationOf, typeMappingOf]) {
    expect(blobOf(type, "cyclone-0.10") !== undefined).toBe(taken);
    expect(blobOf(type, "standard")).toBeDefined();
  }
});

test("Cyclone 0.10 counts a union's cases from 0, unless they have an @id", () => {
  const [counted, pinned] = ["", "@id(1)"].map((id) =>
    parse(`union S switch (long) { case 1: ${id} long a; };`).find("S"),
  );
  expect(typeObjectOf(pinned, "cyclone-0.10").minimal).toEqual(typeObjectOf(counted).minimal);
  expect(typeObjectOf(counted, "cyclone-0.10").minimal).not.toEqual(typeObjectOf(counted).minimal);
});

test.each([
  ["struct S { @key long a; };", [true, true, true], true],
  ["struct S { sequence<uint8> a; };", [true, true, true], false],
  ["struct S { wstring a; };", [false, true, true], false],
  ["struct B { long b; }; struct S : B { long a; };", [false, true, true], false],
  ["struct K { long a; }; struct S { @key K k; };", [false, true, true], false],
  ["struct K { @key long a; }; struct S { @key K k; };", [true, true, true], true],
  ["struct K { @key long a; @optional long b; }; struct S { @key K k; };", [true, true, true], true],
  ["struct K { @optional long a; }; struct S { @key K k; };", [false, false, false], false],
  ["struct S { sequence<S> a; };", [false, false, false], false],
])("each version of Cyclone announces only what it can take: %s", (text, announced, isPortable) => {
  const announcements = announcementsOf(parse(text).find("S"));
  expect(announcements.byVersion.map(({ information }) => information.length > 0)).toEqual(announced);
  expect(announcements.isPortable).toBe(isPortable);
});

test("the 11.0 releases number a union's cases as 0.10 does, and flag keys as the standard does", () => {
  const hashesOf = (text) =>
    announcementsOf(parse(text).find("S")).byVersion.map(({ minimalHash }) => hex(minimalHash));
  const unions = hashesOf("union S switch (long) { case 1: long count; case 2: string word; };");
  expect(unions).toEqual([
    "5bf0a29b813a9713cfc71a95b18a",
    "5bf0a29b813a9713cfc71a95b18a",
    "e658636b0bfe11a2c7ea1ecfa487",
  ]);
  const [older, released, latest] = hashesOf("struct S { @key long a; };");
  expect([older === released, released === latest]).toEqual([false, true]);
});

test("uses lists the declared types named directly, in order, each once", () => {
  const { uses } = objectOf(`
    struct Deep { long a; }; struct Base { long b; }; struct A { Deep d; }; enum E { X }; typedef A Alias; struct Skipped { long c; };
    struct S : Base { sequence<E> e; map<E, Alias> m; A a[2]; A again; @non_serialized Skipped s; };`);
  expect(uses.map((type) => type.name)).toEqual(["Base", "E", "Alias", "A"]);
});

test.each([
  ["a doc comment", "/** Text. */ struct S { /** More. */ long a; };", "struct S { long a; };"],
  ["@non_serialized", "struct S { long a; @non_serialized string b; };", "struct S { long a; };"],
  ["a base's typedef", "struct B {}; typedef B A; struct S : A {};", "struct B {}; struct S : B {};"],
  ["fixed", "struct S { fixed<5, 2> a; fixed<4, 0> b; };", "struct S { octet a[3]; octet b[3]; };"],
])("%s leaves no trace of its own", (_, text, plain) => {
  expect(objectOf(text).complete).toEqual(objectOf(plain).complete);
});

// No peer here writes these, so the bytes are laid out from annex B of XTypes 1.3.
test.each([
  ["long double", "0b"],
  ["wchar", "11"],
  ["wstring<300>", "73 00 2c010000"],
  ["map<string, short, 4>", "a0 f3 0100 04 03 0100 7000"],
  ["map<long, short, 256>", "a1 f3 0100 0000 00010000 03 00 0100 04"],
])("the identifier of %s", (type, identifier) => {
  // It stands between the member's flags and the hash of its name.
  expect(hex(objectOf(`struct S { ${type} a; };`).minimal)).toMatch(
    new RegExp(`0100${identifier.replaceAll(" ", "")}0cc175b9$`),
  );
});

test("a bitset lists its named fields", () => {
  const start = "26000000 f153 0000 1e000000 0000 0000 00000000";
  const fields = "12000000 01000000 0a000000 0200 0000 03 02 0cc175b9";
  const { minimal } = objectOf("bitset S { bitfield<2>; bitfield<3, octet> a; };");
  expect(hex(minimal)).toBe((start + fields).replaceAll(" ", ""));
});

test("a cycle has one hash, whichever of its types is asked for first", () => {
  const text = "struct B; typedef sequence<B> Bs; struct A { Bs b; }; struct B { sequence<A> a; };";
  const objects = ["A", "B", "Bs"].map((name) => objectOf(text, name));
  expect(new Set(objects.map((object) => hex(object.completeHash))).size).toBe(1);
  expect(objects.map((object) => object.component)).toEqual([1, 2, 3].map((index) => ({ length: 3, index })));
});

test("a chain of 20,000 types needs no deep stack, open or closed into a cycle", () => {
  const [template] = parse("struct S { long a; };").declarations;
  for (const closed of [false, true]) {
    const link = (type) => [{ ...template.members[0], type }];
    const first = { ...template };
    let last = first;
    for (let index = 1; index < 20_000; index++)
      last = { ...template, qualifiedName: `S${index}`, members: link(last) };
    if (closed) first.members = link(last);
    expect(typeObjectOf(last).component?.length).toBe(closed ? 20_000 : undefined);
    expect(typeInformationOf(last).length).toBeGreaterThan(20_000 * 2 * 14);
  }
});
