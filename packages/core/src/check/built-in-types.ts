/** The types that need no declaration. */
import type { Primitive, PrimitiveName, Type } from "../model/model.ts";

const SIZED = ["int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64"] as const;
const NAMED = ["octet", "boolean", "char", "wchar", "float", "double", "long double"] as const;
export const TYPE_WORDS = [...SIZED, ...NAMED, "short", "long", "string", "wstring"];

export const PRIMITIVES = Object.fromEntries(
  [...SIZED, ...NAMED].map((name) => [name, { kind: "primitive", name }]),
) as Readonly<Record<PrimitiveName, Primitive>>;

/** A type, or the words for one that is no data. */
type BuiltIn = Type | string;

const ALWAYS = new Map<string, BuiltIn>([
  ...SIZED.map((name) => [name, PRIMITIVES[name]] as const),
  ["Object", "the object reference 'Object'"],
  ["ValueBase", "the value type 'ValueBase'"],
  ["TypeCode", "the pseudo-object 'TypeCode'"],
  ["Principal", "the pseudo-object 'Principal'"],
]);

const SEQUENCE_ELEMENTS: Readonly<Record<string, Type>> = {
  Boolean: PRIMITIVES.boolean,
  Char: PRIMITIVES.char,
  WChar: PRIMITIVES.wchar,
  Octet: PRIMITIVES.octet,
  Int8: PRIMITIVES.int8,
  UInt8: PRIMITIVES.uint8,
  Short: PRIMITIVES.int16,
  UShort: PRIMITIVES.uint16,
  Long: PRIMITIVES.int32,
  ULong: PRIMITIVES.uint32,
  LongLong: PRIMITIVES.int64,
  ULongLong: PRIMITIVES.uint64,
  Float: PRIMITIVES.float,
  Double: PRIMITIVES.double,
  LongDouble: PRIMITIVES["long double"],
  String: { kind: "string", wide: false, bound: 0 },
  WString: { kind: "string", wide: true, bound: 0 },
};

const ORB_SEQUENCES = new Map<string, BuiltIn>([
  ...Object.entries(SEQUENCE_ELEMENTS).map(([name, element]): [string, BuiltIn] => [
    `CORBA::${name}Seq`,
    { kind: "sequence", element, bound: 0, elementTryConstruct: "discard" },
  ]),
  ["CORBA::AnySeq", "the type 'any'"],
]);

/** The files of an ORB that declare `CORBA::OctetSeq` and its kin. */
export const declaresOrbSequences = (includeName: string) => /^(tao\/\w+Seq\.pidl|(tao\/)?orb\.idl)$/.test(includeName);

/** Old IDL declares `int32` itself, and newer IDL has a struct `Object`; so ask only when nothing is found. */
export function builtInNamed(name: string, withOrbSequences: boolean): BuiltIn | undefined {
  const found = ALWAYS.get(name) ?? ALWAYS.get(name.replace(/^(::)?CORBA::/, ""));
  return found ?? (withOrbSequences ? ORB_SEQUENCES.get(name.replace(/^::/, "")) : undefined);
}
