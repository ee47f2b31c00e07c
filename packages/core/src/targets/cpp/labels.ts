/** Which discriminators select which case of a union. */
import type { Case, Type, Union } from "../../model/model.ts";
import { holderBits, resolved } from "../../model/queries.ts";
import type { Layer } from "./layer.ts";
import { labelLiteral } from "./values.ts";

const BITS: Readonly<Record<string, number>> = {
  boolean: 1,
  char: 8,
  octet: 8,
  int8: 8,
  uint8: 8,
  wchar: 16,
  int16: 16,
  uint16: 16,
};

/** Up to `count` values of a discriminator, from 0 up. */
function someValues(discriminator: Type, count: number): bigint[] {
  const type = resolved(discriminator);
  if (type.kind === "enum") return type.enumerators.map(({ value }) => BigInt(value));
  const name = type.kind === "primitive" ? type.name : "";
  const bits = type.kind === "bitmask" ? holderBits(type) : (BITS[name] ?? 32);
  const wrap = name.startsWith("int") ? BigInt.asIntN : BigInt.asUintN;
  return Array.from({ length: Math.min(count, 2 ** bits) }, (_, value) => wrap(bits, BigInt(value)));
}

/** A discriminator that selects no case, if there is one. */
export function freeLabel({ cases, discriminator }: Union): bigint | undefined {
  if (cases.some(({ isDefault }) => isDefault)) return undefined;
  const used = new Set(cases.flatMap(({ labels }) => labels));
  return someValues(discriminator, used.size + 1).find((value) => !used.has(value));
}

/** A C++ condition for `subject` not selecting `member`. It is empty where that cannot be, as compilers would warn. */
export function selectsAnother(layer: Layer, union: Union, member: Case, subject: string): string {
  const label = (value: bigint) => labelLiteral(layer, union.discriminator, value);
  if (member.isDefault) {
    const others = union.cases.flatMap((other) => (other === member ? [] : other.labels));
    return others.map((value) => `${subject} == ${label(value)}`).join(" || ");
  }
  const type = resolved(union.discriminator);
  if (type.kind === "primitive" && type.name === "boolean" && member.labels.length === 2) return "";
  return member.labels.map((value) => `${subject} != ${label(value)}`).join(" && ");
}
