import type { Bitset, Exception, Struct } from "../../model/model.ts";
import { baseOf } from "../../model/queries.ts";
import { writeAggregateHelpers, writeNativeTag, writeNestedNames } from "./aggregates.ts";
import { type Constructor, initialiseClassic, nativeInitialiser } from "./defaults.ts";
import type { Layer } from "./layer.ts";
import { writeDoc } from "./text.ts";
import { primitiveType, spellMember } from "./types.ts";

export function writeStruct(layer: Layer, struct: Struct | Exception): void {
  const { out } = layer;
  const { local } = layer.name(struct);
  const base = struct.kind === "struct" ? baseOf(struct) : undefined;
  out.block(`struct ${local}${base ? ` : ${layer.name(base).qualified}` : ""} {`, () => {
    writeNestedNames(layer, struct);
    for (const member of struct.members) {
      writeDoc(out, member);
      const initialiser = layer.mapping === "native" ? nativeInitialiser(layer, member) : "";
      out.line(`${spellMember(layer, member, layer.member(member, struct))}${initialiser};`);
    }
    if (struct.members.length > 0) out.gap();
    if (layer.mapping === "classic") writeClassicConstructor(layer, struct, local);
    else writeOwnership(layer, struct, local);
    writeNativeTag(layer, struct);
  });
  if (struct.kind === "struct") writeAggregateHelpers(layer, struct);
}

function writeClassicConstructor(layer: Layer, struct: Struct | Exception, name: string): void {
  const parts: Constructor = { entries: [], statements: [] };
  for (const member of struct.members) initialiseClassic(layer, member, layer.member(member, struct), parts);
  const { entries, statements } = parts;
  const list = entries.join(", ");
  const head =
    list.length > 80 ? `${name}()\n      : ${entries.join(",\n        ")}` : `${name}()${list && ` : ${list}`}`;
  if (statements.length === 0) layer.out.line(`${head} {}`);
  else layer.out.block(`${head} {`, () => layer.out.lines(statements), "}");
}

/** A native struct owns what its optional members point to. */
function writeOwnership(layer: Layer, struct: Struct | Exception, name: string): void {
  const owned = struct.members.filter((member) => member.optional && !member.external);
  if (owned.length === 0) return;
  const { out } = layer;
  out.line(`${name}() = default;`);
  out.line(`${name}(const ${name}& _other) : ${name}() { ::zerodds::owner::copy(*this, _other); }`);
  out.line(`${name}(${name}&& _other) noexcept : ${name}() { ::zerodds::owner::swap(*this, _other); }`);
  const assignment = ["::zerodds::owner::swap(*this, _other);", "return *this;"];
  out.block(`${name}& operator=(${name} _other) noexcept {`, () => out.lines(assignment), "}");
  const releases = owned.map((member) => `::zerodds::owner::release(${layer.member(member, struct)});`);
  out.block(`~${name}() {`, () => out.lines(releases), "}");
}

export function writeBitset(layer: Layer, bitset: Bitset): void {
  const { out } = layer;
  const { local } = layer.name(bitset);
  out.block(`struct ${local} {`, () => {
    const entries = bitset.fields.map((field) => {
      const name = layer.member(field, bitset);
      writeDoc(out, field);
      out.line(
        `${primitiveType(layer, field.type.name === "octet" ? "uint8" : field.type.name)} ${name} : ${field.width};`,
      );
      return `${name}()`;
    });
    if (entries.length > 0) {
      out.gap();
      out.line(`${local}() : ${entries.join(", ")} {}`);
    }
    writeNativeTag(layer, bitset);
  });
}
