/** How a member gets its starting value. */
import type { Member, Type, Value } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import type { Layer } from "./layer.ts";
import { allDimensions, innermost, isScalar, spell } from "./types.ts";
import { literal } from "./values.ts";

/** What a classic string has room for without being told. */
const DEFAULT_ROOM = 255;

/** An external starts null, whatever its `@default`. */
const defaultOf = (member: Member): Value | undefined => (member.external ? undefined : member.defaultValue);
const isHeld = (member: Member): boolean => member.optional || member.external;

/** The value of a member that one expression can initialise, if it is not zero or empty. */
function simpleStart(layer: Layer, member: Member): string | undefined {
  const type = resolved(member.type);
  const value = defaultOf(member);
  if (isHeld(member) || value?.kind === "list") return undefined;
  if (value) return literal(layer, type, value);
  return type.kind === "enum" ? layer.enumerator(type, type.defaultEnumerator) : undefined;
}

/** Value-initialising it gives zeros, which are not its enum's default. */
function isArrayToStart(member: Member): boolean {
  const element = innermost(member.type);
  if (element.kind !== "enum" || isHeld(member)) return false;
  return element !== resolved(member.type) && element.defaultEnumerator.value !== 0;
}

function braced(layer: Layer, type: Type, value: Value): string {
  return value.kind === "list" ? literal(layer, type, value) : `{${literal(layer, type, value)}}`;
}

/** What follows the name of a native member. Class types get nothing, since theirs may not be complete yet. */
export function nativeInitialiser(layer: Layer, member: Member): string {
  const { type, defaultValue } = member;
  if (member.external) return "";
  if (member.optional) return defaultValue ? ` = new ${spell(layer, type)}${braced(layer, type, defaultValue)}` : "{}";
  if (defaultValue) return braced(layer, type, defaultValue);
  if (isArrayToStart(member)) return ` = ::zerodds::started<${spell(layer, type)}>()`;
  return isScalar(innermost(type)) ? `{${simpleStart(layer, member) ?? ""}}` : "";
}

/** A classic constructor's initialiser list and body. */
export interface Constructor {
  readonly entries: string[];
  readonly statements: string[];
}

export function initialiseClassic(
  layer: Layer,
  member: Member,
  name: string,
  { entries, statements }: Constructor,
): void {
  const start = simpleStart(layer, member);
  if (start !== undefined || (!isHeld(member) && isScalar(innermost(member.type))))
    entries.push(`${name}(${start ?? ""})`);
  const room = roomStatement(layer, member, name);
  if (room) statements.push(room);
  const value = defaultOf(member);
  if (value && member.optional) statements.push(`${name}.emplace();`);
  if (value && start === undefined) {
    for (const statement of assignments(layer, member.type, value, member.optional ? `${name}.value()` : name))
      statements.push(statement);
  } else if (isArrayToStart(member)) {
    statements.push(`::zerodds::start(${name});`);
  }
}

/** What a union's case needs beyond the starting value of its type. */
export function caseStatements(layer: Layer, member: Member, target: string): string[] {
  const value = defaultOf(member);
  const room = roomStatement(layer, member, target);
  return [...(room ? [room] : []), ...(value ? assignments(layer, member.type, value, target) : [])];
}

function roomStatement(layer: Layer, member: Member, target: string): string | undefined {
  if (layer.mapping === "native" || member.external) return undefined;
  let type = innermost(member.type);
  while (type.kind === "sequence") type = innermost(type.element);
  return type.kind === "string" && type.bound > DEFAULT_ROOM
    ? `::zerodds::make_room(${target}, ${type.bound}u);`
    : undefined;
}

function assignments(layer: Layer, type: Type, value: Value, target: string): string[] {
  if (value.kind !== "list" || layer.mapping === "native") return [`${target} = ${literal(layer, type, value)};`];
  const list = resolved(type);
  if (list.kind === "sequence") {
    const elements = value.value.flatMap((item, i) => assignments(layer, list.element, item, `${target}[${i}]`));
    return [`${target}.length(${value.value.length});`, ...elements];
  }
  const element = innermost(type);
  const places = allDimensions(type).reduce(
    (outer, size) => outer.flatMap((place) => Array.from({ length: size }, (_, i) => `${place}[${i}]`)),
    [target],
  );
  return value.value.flatMap((item, i) => assignments(layer, element, item, places[i] as string));
}
