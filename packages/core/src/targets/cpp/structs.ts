import type { Bitset, Exception, Struct } from "../../model/model.ts";
import { baseOf } from "../../model/queries.ts";
import { writeAlias, writeNativeTag, writeNestedNames } from "./aggregates.ts";
import type { Layer } from "./layer.ts";
import { writeDoc } from "./text.ts";
import { spellMember } from "./types.ts";

export function writeStruct(layer: Layer, struct: Struct | Exception): void {
  const { out } = layer;
  const { local } = layer.name(struct);
  const base = struct.kind === "struct" ? baseOf(struct) : undefined;
  out.block(`struct ${local}${base ? ` : ${layer.name(base).qualified}` : ""} {`, () => {
    writeNestedNames(layer, struct);
    for (const member of struct.members) {
      writeDoc(out, member);
      const initialiser = layer.mapping.defaults.initialiser(layer, member);
      out.line(`${spellMember(layer, member, layer.member(member, struct))}${initialiser};`);
    }
    if (struct.members.length > 0) out.gap();
    layer.mapping.defaults.writeSpecialMembers(layer, struct);
    if (struct.kind === "struct") layer.mapping.helpers.writeInside(layer, struct);
    writeNativeTag(layer, struct);
  });
  if (struct.kind === "struct") layer.mapping.helpers.writeAfter(layer, struct);
}

export function writeBitset(layer: Layer, bitset: Bitset): void {
  const { out } = layer;
  const { local } = layer.name(bitset);
  out.block(`struct ${local} {`, () => {
    const entries = bitset.fields.map((field) => {
      const name = layer.member(field, bitset);
      writeDoc(out, field);
      out.line(
        `${layer.primitives[field.type.name === "octet" ? "uint8" : field.type.name]} ${name} : ${field.width};`,
      );
      return `${name}()`;
    });
    out.gap();
    if (entries.length > 0 && !layer.mapping.defaults.isPlain(layer)) out.line(`${local}() : ${entries.join(", ")} {}`);
    writeAlias(layer, "_zd_bitset", "void");
    writeNativeTag(layer, bitset);
  });
}
