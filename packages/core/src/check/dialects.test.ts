/** IDL that other generators take. */
import { describe, expect, test } from "vitest";
import { codes, compile, declared, each, idl, include, last, messages } from "../../../../test/front/in-memory.ts";
import { allMembers } from "../model/queries.ts";

const EXTENDED = { mapping: "extended" };
const STRICT = { strict: true };
const keysOf = (struct) => allMembers(struct).flatMap(({ name, key }) => (key ? name : []));

describe("a keylist", () => {
  const INHERITED = "struct B { long id; }; struct D : B { long x; };\n#pragma keylist D id\n";
  const INCLUDED = idl({ base: "struct B { long id; long x; };", main: `${include("base")}#pragma keylist B id\n` });

  test("may name an inherited member, which stays no key of the base", () => {
    const { model } = compile(INHERITED);
    expect([keysOf(model.find("D")), keysOf(model.find("B"))]).toEqual([["id"], []]);
  });
  test("may name an included struct", () => expect(keysOf(compile(INCLUDED).model.find("B"))).toEqual(["id"]));
  test.each([[INHERITED], [INCLUDED]])("of those kinds is refused under --strict", (files) => {
    expect([codes(files), codes(files, STRICT)]).toEqual([[], ["strict"]]);
  });
});

test("a default case that nothing can select is left out, and refused under --strict", () => {
  const text = "union U switch (boolean) { case TRUE: long a; case FALSE: long b; default: long c; };";
  expect(
    compile(text)
      .model.find("U")
      .cases.map(({ name }) => name),
  ).toEqual(["a", "b"]);
  expect([codes(text), codes(text, STRICT)]).toEqual([["unreachable-default"], ["strict"]]);
});

test("the text of @verbatim may span lines, but not under --strict", () => {
  const text = '@verbatim(language="comment", text="one\ntwo") struct S { long a; };';
  expect(last(text).doc).toBe("one\ntwo");
  expect(codes(text, STRICT)).toEqual(["strict"]);
});

test("an optional member inside a key is a warning, and refused under --strict", () => {
  const text = "struct K { @optional long a; }; struct S { @key K inner; };";
  expect([codes(text), codes(text, STRICT)]).toEqual([["optional-in-key"], ["strict"]]);
  expect(codes("struct K { @key long id; @optional long a; }; struct S { @key K k; };")).toEqual([]);
});

test("RTI's //@copy is a warning", () => {
  expect(codes('//@copy #include "own.h"\nstruct S { long a; };')).toEqual(["ignored-comment"]);
});

test("an enumerator above the signed range keeps its 32 bits", () => {
  const { enumerators } = last("enum E { @value(0xFFFFFFFF) A, @value(0x80000000) B };");
  expect(enumerators.map(({ value }) => value >>> 0)).toEqual([0xffffffff, 0x80000000]);
  expect(codes("enum E { @value(0xFFFFFFFF) A, @value(-1) B };")).toEqual(["duplicate"]);
});

test("a default may be nan or inf, unless a constant has that name", () => {
  const values = (text) => each("defaultValue", text).map(({ value }) => value);
  expect(values("struct S { @default(value=nan) float a; @default(-inf) double b; };")).toEqual([
    Number.NaN,
    -Infinity,
  ]);
  expect(values("const double inf = 2; struct S { @default(inf) double a; };")).toEqual([2]);
});

test.each([
  ["@data_representation(XCDR1)", [1]],
  ["@data_representation(XCDR1 | XCDR2)", [1, 2]],
  ["@OpenDDS::data_representation(XCDR2)", [2]],
])("%s allows the versions %j", (annotation, versions) => {
  expect(last(`${annotation} struct S { long a; };`).representations).toEqual(versions);
});

test.each([
  ["tao/LongSeq.pidl", "LongSeq", "int32"],
  ["orb.idl", "OctetSeq", "octet"],
])("an include of %s that is not found gives CORBA::%s", (file, name, element) => {
  const { model } = compile(`#include <${file}>\nstruct S { CORBA::${name} a; };`);
  expect(model.find("S").members[0].type).toMatchObject({ kind: "sequence", element: { name: element } });
});

describe("under --mapping extended", () => {
  test("a value type with only state members is a struct", () => {
    const text = "valuetype B { public long a; }; valuetype V : B { private string b; };";
    expect(allMembers(compile(text).model.find("V")).map(({ name }) => name)).toEqual(["a", "b"]);
    expect(codes(text, EXTENDED)).toEqual([]);
    expect(messages(text)[0]).toMatch(/value type.*--mapping extended/);
  });

  test("a type that holds an any is left out with those that hold it, each with a warning", () => {
    const text = "struct A { any a; }; typedef sequence<A> As; struct B { As a; }; struct C { long c; };";
    expect(declared(compile(text))).toEqual(["C"]);
    expect(messages(text, EXTENDED).map((message) => /^'(\w+)' is left out/.exec(message)[1])).toEqual([
      "A",
      "As",
      "B",
    ]);
    expect(messages(text)[0]).toMatch(/'any'.*--mapping extended/);
  });
});

test("a member may be called __proto__", () =>
  expect(each("name", "struct S { long __proto__; };")).toEqual(["__proto__"]));
