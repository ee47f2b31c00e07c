/** Turns a value in the format of the wire vectors into the one that generated TypeScript has for it. */
import { allMembers, holderBits, resolved } from "../../packages/core/src/model/queries.ts";

const TYPED_ARRAYS = {
  octet: Uint8Array,
  uint8: Uint8Array,
  int8: Int8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
  float: Float32Array,
  double: Float64Array,
  "long double": Float64Array,
};

const numberName = (type) =>
  type.kind === "bitmask" ? `uint${holderBits(type)}` : type.kind === "primitive" ? type.name : "";

function listOf(element, items) {
  const values = items.map((item) => valueInTs(element, item));
  return TYPED_ARRAYS[numberName(resolved(element))]?.from(values) ?? values;
}

const memberOf = (member, value) => [member.name, value === null ? undefined : valueInTs(member.type, value)];

function unionOf(type, value) {
  const chosen = type.cases.find(({ name }) => Object.hasOwn(value, name));
  const tags = { $case: chosen?.name, $discriminator: valueInTs(type.discriminator, value._d) };
  return chosen ? { ...tags, ...Object.fromEntries([memberOf(chosen, value[chosen.name])]) } : tags;
}

export function valueInTs(declared, value) {
  const type = resolved(declared);
  switch (type.kind) {
    case "struct":
      return Object.fromEntries(allMembers(type).map((member) => memberOf(member, value[member.name])));
    case "union":
      return unionOf(type, value);
    case "array":
      return listOf(
        type.dimensions.length > 1 ? { ...type, dimensions: type.dimensions.slice(1) } : type.element,
        value,
      );
    case "sequence":
      return listOf(type.element, value);
    case "map":
      return new Map(value.map(([key, item]) => [valueInTs(type.key, key), valueInTs(type.element, item)]));
    default:
      return numberName(type).endsWith("int64") ? BigInt(value) : value;
  }
}

const IDS = { 1: { final: 0, appendable: 0, mutable: 2 }, 2: { final: 6, appendable: 8, mutable: 10 } };

/** The whole payload, in hexadecimal, for a body of this type. */
export function payloadOf(type, body, { xcdr, bigEndian }) {
  const padding = -(body.length / 2) & 3;
  const header = Buffer.of(0, IDS[xcdr][type.extensibility] + (bigEndian ? 0 : 1), 0, padding).toString("hex");
  return header + body + "00".repeat(padding);
}

export const FORMS = {
  xcdr1_le: { xcdr: 1, bigEndian: false },
  xcdr1_be: { xcdr: 1, bigEndian: true },
  xcdr2_le: { xcdr: 2, bigEndian: false },
  xcdr2_be: { xcdr: 2, bigEndian: true },
};
