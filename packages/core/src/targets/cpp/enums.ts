import type { Bitmask, Enum } from "../../model/model.ts";
import { holderBits } from "../../model/queries.ts";
import { writeAlias } from "./aggregates.ts";
import type { Layer } from "./layer.ts";
import { identifier, literalName } from "./names.ts";
import { writeDoc } from "./text.ts";
import { enumHolder, primitiveType } from "./types.ts";
import { integerLiteral } from "./values.ts";

export function writeEnum(layer: Layer, type: Enum): void {
  const { out, mapping, options } = layer;
  const { local } = layer.name(type);
  const opening =
    mapping === "classic" ? `enum ${local} {` : `enum class ${local} : ${primitiveType(layer, enumHolder(type))} {`;
  out.block(opening, () => {
    for (const enumerator of type.enumerators) {
      const name =
        mapping === "classic"
          ? layer.use(literalName(type, enumerator, mapping, options)).local
          : layer.word(identifier(enumerator.name));
      const comma = enumerator === type.enumerators.at(-1) ? "" : ",";
      writeDoc(out, enumerator);
      out.line(`${name} = ${integerLiteral(BigInt(enumerator.value), "int32")}${comma}`);
    }
  });
}

export function writeBitmask(layer: Layer, type: Bitmask): void {
  const { out, mapping, options } = layer;
  const { local } = layer.name(type);
  const bits = holderBits(type);
  writeAlias(layer, local, primitiveType(layer, `uint${bits}`));
  for (const flag of type.flags) {
    const name = layer.use(literalName(type, flag, mapping, options)).local;
    writeDoc(out, flag);
    out.line(`ZD_CONST ${local} ${name} = ${bits === 64 ? "1ULL" : "1u"} << ${flag.position};`);
  }
}
