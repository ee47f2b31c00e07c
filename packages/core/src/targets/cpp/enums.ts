import type { Bitmask, Enum } from "../../model/model.ts";
import { holderBits } from "../../model/queries.ts";
import { writeAlias } from "./aggregates.ts";
import type { Layer } from "./layer.ts";
import { writeDoc } from "./text.ts";
import { integerLiteral } from "./values.ts";

export function writeEnum(layer: Layer, type: Enum): void {
  const { out } = layer;
  const { spelling } = layer.mapping;
  out.block(`${spelling.enumHead(layer, type)} {`, () => {
    for (const enumerator of type.enumerators) {
      const name = spelling.enumerator(layer, type, enumerator).local;
      const comma = enumerator === type.enumerators.at(-1) ? "" : ",";
      writeDoc(out, enumerator);
      out.line(
        `${name} = ${integerLiteral(BigInt(enumerator.value), enumerator.value < 2 ** 31 ? "int32" : "uint32")}${comma}`,
      );
    }
  });
}

export function writeBitmask(layer: Layer, type: Bitmask): void {
  const { out } = layer;
  const { local, qualified } = layer.name(type);
  const bits = holderBits(type);
  writeAlias(layer, local, layer.primitives[`uint${bits}`]);
  for (const flag of type.flags) {
    const name = layer.literal(type, flag).local;
    writeDoc(out, flag);
    out.line(`ZD_CONST ${qualified} ${name} = ${bits === 64 ? "1ULL" : "1u"} << ${flag.position};`);
  }
}
