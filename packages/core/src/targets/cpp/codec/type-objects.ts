import type { DeclaredType } from "../../../model/model.ts";
import { typeObjectOf } from "../../../xtypes/typeobject/index.ts";
import { tagOf, writeOnce } from "../tags.ts";
import { narrowLiteral } from "../text.ts";
import type { CppWriter } from "../writer.ts";

const BYTES_PER_LINE = 48;
const NEW_LINE = "\n      ";
/** Compilers need not take a longer string literal. A list of numbers is much slower to compile. */
const LONGEST_LITERAL = 65_000;

/** Ends in a 0 that is not part of the data, as a string literal does. */
export function byteArrayInitialiser(bytes: Uint8Array): string {
  if (bytes.length <= LONGEST_LITERAL) return NEW_LINE + narrowLiteral(bytes, BYTES_PER_LINE, NEW_LINE);
  const numbers = Array.from(bytes, (byte, at) => `${at % BYTES_PER_LINE === 0 ? NEW_LINE : ""}${byte},`);
  return ` {${numbers.join("")}0}`;
}

export function writeTypeObject(out: CppWriter, type: DeclaredType): void {
  const { complete, minimalHash, completeHash, uses } = typeObjectOf(type);
  writeOnce(out, type, "OBJECT", () => {
    out.block(`template <> struct TypeObject<0x${tagOf(type)}> {  // ${type.qualifiedName}`, () => {
      out.line(`using Dependencies = Uses<${uses.map((used) => `0x${tagOf(used)}`).join(", ")}>;`);
      if (type.kind === "struct" || type.kind === "union") {
        out.line(`static constexpr uint8_t hashes[] = ${narrowLiteral(minimalHash)} ${narrowLiteral(completeHash)};`);
      }
      out.line(`static constexpr uint8_t complete[] =${byteArrayInitialiser(complete)};`);
    });
  });
}
