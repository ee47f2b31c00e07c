/** The rules for enums, bitmasks and bitsets. */
import type { Bitfield, Bitmask, Bitset, Enum, Enumerator, Flag, Named } from "../../model/model.ts";
import { holderBits } from "../../model/queries.ts";
import { type PairCheck, siteOf, wholeSite } from "./comparison.ts";
import { type Both, other, problem, SIDES } from "./findings.ts";
import { firstOfEachShift, type Lineup, lineUp, mapBoth, renamedIn, reportRenamed } from "./parts.ts";

const numberOf = (literal: Enumerator) => literal.value;
const positionOf = (bit: Flag | Bitfield) => bit.position;

function compareWidths(check: PairCheck, bits: Both<number>): void {
  if (bits.old !== bits.new) check.report(wholeSite(check), problem("bit-bound-changed", bits.old, bits.new));
}

function reportRenumbered<Part extends Named>(
  check: PairCheck,
  lineup: Lineup<Part>,
  annotation: "value" | "position",
  number: (part: Part) => number,
): boolean {
  const shifted = firstOfEachShift(lineup.common, number);
  for (const part of shifted) {
    check.report(siteOf(check, part.new), problem("literal-changed", annotation, number(part.old), number(part.new)));
  }
  return shifted.length > 0;
}

/** What only one version has. `loss` is what the other's readers do; without it, the change is breaking. */
function reportLone(check: PairCheck, { only }: Lineup<Named>, loss: string | undefined, owner: string): void {
  for (const side of SIDES) {
    for (const part of only[side]) {
      check.report(siteOf(check, part, side === "new"), {
        ...(side === "new" ? problem("literal-added", owner, !loss) : problem("literal-removed", owner)),
        ...(loss && { readers: other(side), loss: `${loss} samples from ${side} writers that use it` }),
      });
    }
  }
}

export function compareEnums(check: PairCheck, types: Both<Enum>): void {
  compareWidths(check, mapBoth(types, holderBits));
  const literals = mapBoth(types, (type) => type.enumerators);
  const lineup = lineUp(literals, numberOf);
  for (const { old, new: now } of renamedIn(lineup.common)) {
    check.report(siteOf(check, now), problem("literal-changed", "name", old.name, now.name));
  }
  if (reportRenumbered(check, lineup, "value", numberOf)) return;
  if (types.new.extensibility === "final") reportLone(check, lineup, undefined, "a final enum");
  else reportLone(check, lineup, "drop", "the enum");
}

/** A flag's name is not on the wire and XTypes does not compare it, so it may change; its position may not. */
export function compareBitmasks(check: PairCheck, types: Both<Bitmask>): void {
  compareWidths(check, { old: types.old.bitBound, new: types.new.bitBound });
  const lineup = lineUp({ old: types.old.flags, new: types.new.flags }, positionOf);
  if (!reportRenumbered(check, lineup, "position", positionOf)) reportLone(check, lineup, "may drop", "the bitmask");
}

/** XTypes has no rule by which two different bitsets are assignable. */
export function compareBitsets(check: PairCheck, types: Both<Bitset>): void {
  compareWidths(check, mapBoth(types, holderBits));
  const lineup = lineUp({ old: types.old.fields, new: types.new.fields }, positionOf);
  reportRenamed(check, lineup.common);
  reportLone(check, lineup, undefined, "a bitset");
  for (const field of lineup.common) {
    const shape = mapBoth(field, ({ width, type, position }) => `${width} bits of ${type.name} at ${position}`);
    if (shape.old !== shape.new)
      check.report(siteOf(check, field.new), problem("type-changed", shape.old, shape.new, true));
  }
}
