/** The rules for enums, bitmasks and bitsets. */
import type { Bitfield, Bitmask, Bitset, Enum, Enumerator, Flag, Named } from "../../model/model.ts";
import { holderBits } from "../../model/queries.ts";
import { type Context, placeOf, wholePlace } from "./comparison.ts";
import { type Both, NEW_TYPE, other, SIDES } from "./findings.ts";
import { firstOfEachShift, type Lineup, lineUp, mapBoth, reportRenamed } from "./parts.ts";

const CODES = { new: "literal-added", old: "literal-removed" } as const;

const numberOf = (literal: Enumerator) => literal.value;
const positionOf = (bit: Flag | Bitfield) => bit.position;

function compareWidths(context: Context, bits: Both<number>): void {
  if (bits.old === bits.new) return;
  context.report(wholePlace(context), {
    code: "bit-bound-changed",
    change: `changed its size from ${bits.old} to ${bits.new} bits`,
    advice: `keep the size, or ${NEW_TYPE}`,
  });
}

function reportRenumbered<Part extends Named>(
  context: Context,
  lineup: Lineup<Part>,
  annotation: "value" | "position",
  number: (part: Part) => number,
): boolean {
  const shifted = firstOfEachShift(lineup.common, number);
  for (const part of shifted) {
    context.report(placeOf(context, part.new), {
      code: "literal-changed",
      change: `changed its ${annotation} from ${number(part.old)} to ${number(part.new)}`,
      advice: `pin it with @${annotation}(${number(part.old)}), and add new ones at the end`,
    });
  }
  return shifted.length > 0;
}

/** What only one version has. `loss` is what the other's readers do; without it, the change is breaking. */
function reportLone(context: Context, { only }: Lineup<Named>, loss: string | undefined, owner: string): void {
  for (const side of SIDES) {
    for (const part of only[side]) {
      const advice = loss ? "update every reader before a writer uses it" : NEW_TYPE;
      context.report(placeOf(context, part, side === "new"), {
        code: CODES[side],
        change: `${side === "new" ? "was added to" : "was removed from"} ${owner}`,
        advice: side === "new" ? advice : "keep it, even if it is no longer used",
        ...(loss && { readers: other(side), loss: `${loss} samples from ${side} writers that use it` }),
      });
    }
  }
}

export function compareEnums(context: Context, types: Both<Enum>): void {
  compareWidths(context, mapBoth(types, holderBits));
  const literals = mapBoth(types, (type) => type.enumerators);
  const lineup = lineUp(literals, numberOf);
  reportRenamed(context, lineup.common, "literal-changed");
  if (reportRenumbered(context, lineup, "value", numberOf)) return;
  if (types.new.extensibility === "final") reportLone(context, lineup, undefined, "a final enum");
  else reportLone(context, lineup, "drop", "the enum");
}

/** A flag's name is not on the wire and XTypes does not compare it, so it may change; its position may not. */
export function compareBitmasks(context: Context, types: Both<Bitmask>): void {
  compareWidths(context, { old: types.old.bitBound, new: types.new.bitBound });
  const lineup = lineUp({ old: types.old.flags, new: types.new.flags }, positionOf);
  if (!reportRenumbered(context, lineup, "position", positionOf))
    reportLone(context, lineup, "may drop", "the bitmask");
}

/** XTypes has no rule by which two different bitsets are assignable. */
export function compareBitsets(context: Context, types: Both<Bitset>): void {
  compareWidths(context, mapBoth(types, holderBits));
  const lineup = lineUp({ old: types.old.fields, new: types.new.fields }, positionOf);
  reportRenamed(context, lineup.common, "member-renamed");
  reportLone(context, lineup, undefined, "a bitset");
  for (const field of lineup.common) {
    const shape = mapBoth(field, ({ width, type, position }) => `${width} bits of ${type.name} at ${position}`);
    if (shape.old === shape.new) continue;
    const change = `changed from ${shape.old} to ${shape.new}`;
    context.report(placeOf(context, field.new), { code: "type-changed", change, advice: NEW_TYPE });
  }
}
