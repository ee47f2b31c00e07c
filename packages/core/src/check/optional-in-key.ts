/** Finds keys that hold an optional member. XTypes forbids that, and vendors do not agree on such a key's hash. */
import { nestedKey, partOf } from "../model/key-members.ts";
import type { Declaration, Member, Struct, Type } from "../model/model.ts";
import { resolved } from "../model/queries.ts";
import type { UnitState } from "./context.ts";

function structIn(type: Type): Struct | undefined {
  let inner = resolved(type);
  while ("element" in inner) inner = resolved(inner.element);
  return inner.kind === "struct" ? inner : undefined;
}

/** `seen` holds the structs that earlier keys led to, so each fault is reported once and long chains stay linear. */
function optionalBelow(key: Member, seen: Set<Struct>): Member | undefined {
  const queue = [partOf(key)];
  for (const { member, parts } of queue) {
    if (member.optional) return member;
    const struct = structIn(member.type);
    if (!struct || (!parts && seen.has(struct))) continue;
    if (!parts) seen.add(struct);
    for (const part of nestedKey(struct, parts)) queue.push(part);
  }
  return undefined;
}

export function reportOptionalsInKeys(declarations: readonly Declaration[], { options, reporter }: UnitState): void {
  const seen = new Set<Struct>();
  for (const declaration of declarations) {
    for (const key of declaration.kind === "struct" ? declaration.members : []) {
      const optional = key.key && !key.optional && optionalBelow(key, seen);
      if (!optional) continue;
      const what = `the optional member '${optional.name}' inside the key '${key.name}'`;
      const reported = options.strict
        ? reporter.report("strict", key.location, what, "mark the members that identify it with @key")
        : reporter.report("optional-in-key", key.location, key.name, optional.name);
      reported.note("that member is here", optional.location);
    }
  }
}
