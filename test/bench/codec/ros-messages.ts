/** ROS 2's common messages, which we did not choose, as one module of IDL that every peer takes. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { resolved } from "../../../packages/core/src/model/queries.ts";
import { compilerFor } from "../../front/in-memory.ts";
import { CORPUS } from "../../support/files.ts";

const PRIMITIVES = {
  ...{ int8: "octet", uint8: "octet", int16: "short", uint16: "unsigned short" },
  ...{ int32: "long", uint32: "unsigned long", int64: "long long", uint64: "unsigned long long" },
};

export function rosMessages() {
  const folder = join(CORPUS, "ros2");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".idl"));
  const compiler = compilerFor(
    Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")])),
  );
  const structs = new Map<string, string>();

  function spelt(declared): string {
    const type = resolved(declared);
    if (type.kind === "primitive") return PRIMITIVES[type.name] ?? type.name;
    if (type.kind === "string") return "string";
    if (type.kind === "sequence") return `sequence<${spelt(type.element)}>`;
    if (!structs.has(type.name)) structs.set(type.name, type.members.map(memberText).join(" "));
    return type.name;
  }

  // With the suffix, no member is named like a keyword or a type.
  function memberText({ name, type: declared }): string {
    const type = resolved(declared);
    if (type.kind !== "array") return `${spelt(type)} ${name}_m;`;
    return `${spelt(type.element)} ${name}_m[${type.dimensions[0]}];`;
  }

  const messages = names.filter((name) => /_msgs\/msg\//.test(name)).sort();
  const cases = messages.map((name) => spelt(compiler.compile(name).model.declarations.at(-1)));
  const lines = [...structs].map(([name, members]) => `@final struct ${name} { ${members} };\n`);
  return { idl: `module bench {\n${lines.join("")}};\n`, cases };
}
