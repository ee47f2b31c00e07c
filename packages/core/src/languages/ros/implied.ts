/** The types that a service or an action has beside those that its file spells out. */
import type { UnitBuilder } from "../../unit.ts";
import type { Awaiting } from "../language.ts";
import type { Token } from "../tokens.ts";
import type * as Tree from "../tree.ts";
import { importMessage, type MessageName } from "./dependencies.ts";
import { inPackage, integer, member, named, plain, sequenceOf, struct, word } from "./nodes.ts";
import type { InterfaceKind } from "./package-layout.ts";

/** Which file it is: `pkg/srv/Name`. */
export interface InterfaceName {
  readonly packageName: string;
  readonly kind: InterfaceKind;
  readonly name: string;
}

/** What each section of a file adds to the file's name. */
export const SECTION_SUFFIXES: Readonly<Record<InterfaceKind, readonly string[]>> = {
  msg: [""],
  srv: ["_Request", "_Response"],
  action: ["_Goal", "_Result", "_Feedback"],
};

type FieldType =
  | { readonly primitive: "boolean" | "int8" }
  | { readonly message: MessageName }
  /** Another type of the same file, by its suffix. */
  | { readonly sibling: string; readonly atMostOne?: true };

type ImpliedTypes = Readonly<Record<string, Readonly<Record<string, FieldType>>>>;

const GOAL_ID = { goal_id: { message: ["unique_identifier_msgs", "UUID"] } } as const;

const eventOf = (service: string): ImpliedTypes => ({
  [`${service}_Event`]: {
    info: { message: ["service_msgs", "ServiceEventInfo"] },
    request: { sibling: `${service}_Request`, atMostOne: true },
    response: { sibling: `${service}_Response`, atMostOne: true },
  },
});

/** By suffix, each after those that it holds. */
const IMPLIED: Readonly<Record<InterfaceKind, ImpliedTypes>> = {
  msg: {},
  srv: eventOf(""),
  action: {
    _SendGoal_Request: { ...GOAL_ID, goal: { sibling: "_Goal" } },
    _SendGoal_Response: { accepted: { primitive: "boolean" }, stamp: { message: ["builtin_interfaces", "Time"] } },
    ...eventOf("_SendGoal"),
    _GetResult_Request: GOAL_ID,
    _GetResult_Response: { status: { primitive: "int8" }, result: { sibling: "_Result" } },
    ...eventOf("_GetResult"),
    _FeedbackMessage: { ...GOAL_ID, feedback: { sibling: "_Feedback" } },
  },
};

export const suffixesOf = (kind: InterfaceKind) => [...SECTION_SUFFIXES[kind], ...Object.keys(IMPLIED[kind])];

const prefixOf = ({ packageName, kind, name }: InterfaceName) => `${packageName}::${kind}::${name}`;

/** Nothing, if it is a type that is not to be had. */
function* specOf(
  type: FieldType,
  file: InterfaceName,
  at: Token,
  unit: UnitBuilder,
): Awaiting<Tree.TypeSpec | undefined> {
  if ("primitive" in type) return { kind: "primitive", at, name: type.primitive };
  if ("message" in type) yield* importMessage(type.message, at, unit);
  const qualifiedName = "message" in type ? type.message.join("::msg::") : prefixOf(file) + type.sibling;
  if (!unit.checker.find(qualifiedName)) return undefined;
  const name = named(`::${qualifiedName}`, at);
  return "atMostOne" in type ? sequenceOf(name, integer(1n, at)) : name;
}

/** A type that needs a package which is not on the search path is left out, as is one that the file declares itself. */
export function* checkImpliedTypes(file: InterfaceName, at: Token, unit: UnitBuilder): Awaiting {
  const { checker } = unit;
  if (!SECTION_SUFFIXES[file.kind].every((suffix) => checker.find(prefixOf(file) + suffix))) return;
  for (const [suffix, fields] of Object.entries(IMPLIED[file.kind])) {
    if (checker.find(prefixOf(file) + suffix)) continue;
    const members: Tree.Annotated<Tree.Member>[] = [];
    for (const [name, type] of Object.entries(fields)) {
      const spec = yield* specOf(type, file, at, unit);
      if (spec) members.push(plain(member(spec, word(name, at))));
    }
    if (members.length < Object.keys(fields).length) continue;
    const definition = inPackage(file.packageName, file.kind, at, [struct(word(file.name + suffix, at), members)]);
    checker.check({ definitions: [definition], lostWords: [] });
  }
}
