/** From a type as written to a type of the model. Each function reports what is wrong, and then returns nothing. */
import { LIMITS } from "../diagnostics/limits.ts";
import type { Token } from "../languages/tokens.ts";
import {
  type Constructed,
  type Declarator,
  type Expression,
  listOf,
  type Name,
  type TypeSpec,
} from "../languages/tree.ts";
import type { Primitive, PrimitiveName, Type } from "../model/model.ts";
import { resolved } from "../model/queries.ts";
import { tryConstructOf } from "./annotation-values.ts";
import { readAnnotations } from "./annotations.ts";
import { type Context, dialect } from "./context.ts";
import { lookUp, noteUnresolved, reportUndefined, reportWrongKind } from "./lookup.ts";
import { FIXED_DIGITS } from "./operands.ts";
import type { Binding, Declared } from "./symbols.ts";
import { flattened } from "./tuples.ts";
import { integerIn } from "./values.ts";

export type SimpleSpec = Exclude<TypeSpec, Constructed>;

export interface Usage {
  /** The value is held through a pointer or a collection, so its type need not be complete. */
  readonly indirect: boolean;
  /** Called, instead of refusing it, for a type that only operations can use. */
  readonly onOpaque?: ((construct: string) => void) | undefined;
}

export const BY_VALUE: Usage = { indirect: false };
export const INDIRECT: Usage = { indirect: true };

const MAX_BOUND = 2 ** 32 - 1;
const SIZED = ["int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64"] as const;
const NAMED = ["octet", "boolean", "char", "wchar", "float", "double", "long double"] as const;
const TYPE_WORDS = [...SIZED, ...NAMED, "short", "long", "string", "wstring"];

export const PRIMITIVES = Object.fromEntries(
  [...SIZED, ...NAMED].map((name) => [name, { kind: "primitive", name }]),
) as Readonly<Record<PrimitiveName, Primitive>>;

/** Old IDL declares `int32` itself, and newer IDL has a struct `Object`; so these count only when nothing is found. */
const BUILT_IN = new Map<string, Primitive | string>([
  ...SIZED.map((name) => [name, PRIMITIVES[name]] as const),
  ["Object", "the object reference 'Object'"],
  ["ValueBase", "the value type 'ValueBase'"],
  ["TypeCode", "the pseudo-object 'TypeCode'"],
  ["Principal", "the pseudo-object 'Principal'"],
]);

function refuseOpaque(construct: string, at: Token, usage: Usage, { unit }: Context): undefined {
  if (usage.onOpaque) usage.onOpaque(construct);
  else unit.reporter.report("unsupported", at, `${construct} as data`, "hold a name or an id instead");
}

export function needNative(construct: string, at: Token, { unit }: Context): void {
  if (unit.options.mapping === "classic") unit.reporter.report("needs-native-mapping", at, construct);
}

function noteIncomplete(found: Binding<Declared>, name: Name, usage: Usage, { unit }: Context): Type | undefined {
  if (!usage.indirect) {
    // A file that includes this one may have the definition.
    unit.needsIncluder ||= found.meaning.state === "forward";
    unit.reporter.report("incomplete-type", name.at, name.text).note("it is declared here", found.location);
    return undefined;
  }
  // This unit fills in its own copy of an included file's forward declaration.
  const symbol =
    found.owner === unit.symbols.unit
      ? found
      : unit.symbols.add(found.node, found.location, {
          ...found.meaning,
          declaration: { ...found.meaning.declaration },
        });
  if (!unit.namedEarly.has(symbol)) unit.namedEarly.set(symbol, name.at);
  return symbol.meaning.declaration as Type;
}

function namedType(name: Name, usage: Usage, context: Context): Type | undefined {
  const symbol = lookUp(name, context);
  const meaning = symbol?.meaning;
  if (
    meaning?.kind === "declared" &&
    meaning.declaration.kind !== "const" &&
    meaning.declaration.kind !== "exception"
  ) {
    return meaning.state === "complete"
      ? meaning.declaration
      : noteIncomplete(symbol as Binding<Declared>, name, usage, context);
  }
  if (meaning?.kind === "interface")
    return refuseOpaque(`the object reference '${name.text}'`, name.at, usage, context);
  if (meaning?.kind === "opaque") return refuseOpaque(meaning.construct, name.at, usage, context);
  const builtIn = BUILT_IN.get(name.text) ?? BUILT_IN.get(name.text.replace(/^(::)?CORBA::/, ""));
  if (typeof builtIn === "object") return builtIn;
  if (symbol) return void reportWrongKind(name, symbol, "a type", context);
  if (!builtIn) return void reportUndefined(name, context, TYPE_WORDS);
  noteUnresolved(context.unit, [{ context, text: name.text }]);
  return refuseOpaque(builtIn, name.at, usage, context);
}

const boundOf = (bound: Expression | null, context: Context) =>
  bound ? integerIn(1, MAX_BOUND, "a bound", bound, context) : 0;

function collection(spec: Extract<TypeSpec, { element: unknown }>, usage: Usage, context: Context): Type | undefined {
  const { onOpaque } = usage;
  const key =
    spec.kind === "map" ? typeFrom(spec.key.type as SimpleSpec, { indirect: false, onOpaque }, context) : undefined;
  const element = typeFrom(spec.element.type as SimpleSpec, { indirect: true, onOpaque }, context);
  const applied = readAnnotations(spec.element.annotations, "element", undefined, context);
  const elementTryConstruct = tryConstructOf(applied, context);
  const bound = boundOf(spec.bound, context);
  if (!element || bound === undefined) return undefined;
  if (spec.kind === "sequence") {
    if (resolved(element).kind === "array")
      needNative("an array as the element of a sequence", spec.element.type.at, context);
    return { kind: "sequence", element, bound, elementTryConstruct };
  }
  readAnnotations(spec.key.annotations, "mapKey", undefined, context);
  if (!key || !["array", "map"].includes(resolved(key).kind))
    return key && { kind: "map", key, element, bound, elementTryConstruct };
  return void context.unit.reporter.report("bad-type", spec.key.type.at, "a map's key", "neither an array nor a map");
}

export function typeFrom(spec: SimpleSpec, usage: Usage, context: Context): Type | undefined {
  if (spec.kind === "primitive") return PRIMITIVES[spec.name];
  if (spec.kind === "name") return namedType(spec, usage, context);
  const { reporter } = context.unit;
  if (spec.kind === "any") return void reporter.report("unsupported", spec.at, "the type 'any'", "use a union instead");
  if (spec.close?.type === ">>") dialect(context, spec.close, "'>>' as two closing brackets", "write '> >'");
  if (spec.kind === "string") {
    const bound = boundOf(spec.bound, context);
    return bound === undefined ? undefined : { kind: "string", wide: spec.at.type === "wstring", bound };
  }
  if (spec.kind !== "fixed") return collection(spec, usage, context);
  needNative("the type 'fixed'", spec.at, context);
  if (!spec.bound || !spec.scale) {
    return void reporter.report("bad-type", spec.at, "'fixed'", "given its digits and scale, as in fixed<9, 2>");
  }
  const digits = integerIn(1, FIXED_DIGITS, "the digits of 'fixed'", spec.bound, context);
  const scale = integerIn(0, digits ?? FIXED_DIGITS, "the scale of 'fixed'", spec.scale, context);
  return digits === undefined || scale === undefined ? undefined : { kind: "fixed", digits, scale };
}

/** The type of one declarator: `element`, or an array of it. */
export function withDimensions(element: Type, { name, dimensions }: Declarator, context: Context): Type | undefined {
  if (!dimensions) return element;
  const { reporter } = context.unit;
  const written = listOf(dimensions);
  if (written.length > LIMITS.nesting) reporter.exceeded(name, "the number of dimensions", LIMITS.nesting, "use fewer");
  const sizes = written.map((size) => integerIn(1, 2 ** 64, "an array's size", size, context));
  if (!sizes.every((size) => size !== undefined)) return undefined;
  const array: Type = { kind: "array", element, dimensions: sizes };
  if (flattened(array).count <= LIMITS.arrayElements) return array;
  return void reporter.report("limit", name, "the array size", `${LIMITS.arrayElements} elements`, "use a sequence");
}
