/** A run is neighbouring numbers of a final struct that lie at fixed offsets, and so need one check of the length. */
import type { Member } from "../../model/model.ts";
import { isHeld, resolved } from "../../model/queries.ts";
import { aligned, alignmentOf, scalarSize } from "../../xtypes/scalars.ts";
import { call, keyOf } from "./text.ts";
import { numberKindOf } from "./types.ts";

const GETTERS: Readonly<Record<string, string>> = {
  boolean: "getUint8",
  int8: "getInt8",
  uint8: "getUint8",
  int16: "getInt16",
  uint16: "getUint16",
  int32: "getInt32",
  uint32: "getUint32",
  int64: "getBigInt64",
  uint64: "getBigUint64",
  float32: "getFloat32",
  float64: "getFloat64",
};

export interface Slot {
  readonly member: Member;
  readonly offset: number;
  readonly size: number;
}

/** A member that shares a run with no other is a run of one. */
export type Run = [Slot, ...Slot[]];

function isBoolean({ type }: Member): boolean {
  const target = resolved(type);
  return target.kind === "primitive" && target.name === "boolean";
}

const getterOf = (member: Member): string | undefined =>
  isHeld(member) ? undefined : GETTERS[isBoolean(member) ? "boolean" : `${numberKindOf(member.type)}`];

const sizeOf = (run: Run): number => (run.at(-1) as Slot).offset + (run.at(-1) as Slot).size;

/** The member's place in the run, if that is the same wherever the run starts, and in both XCDR versions. */
function slotIn(run: Run, member: Member): Slot | undefined {
  const size = scalarSize(member.type);
  if (!getterOf(run[0].member) || !getterOf(member) || size > run[0].size) return undefined;
  const offset = aligned(sizeOf(run), alignmentOf(size, 1));
  return offset === aligned(sizeOf(run), alignmentOf(size, 2)) ? { member, offset, size } : undefined;
}

export function runsOf(members: readonly Member[]): Run[] {
  const runs: Run[] = [];
  for (const member of members) {
    const last = runs.at(-1);
    const slot = last && slotIn(last, member);
    if (slot) last.push(slot);
    else runs.push([{ member, offset: 0, size: scalarSize(member.type) }]);
  }
  return runs;
}

/** An expression that steps over the run, and gives where it starts. */
export function takeRun(run: Run): string {
  const sizes = run.map(({ member, size }) => `${keyOf(member.name)}: ${size}`);
  return `${call("r.tryTake", run[0].size, sizeOf(run))} || r.failAmong({ ${sizes.join(", ")} })`;
}

export function readSlot({ member, offset, size }: Slot, start: string): string {
  const at = offset === 0 ? start : `${start} + ${offset}`;
  const value = call(`r.view.${getterOf(member)}`, at, size > 1 ? "r.littleEndian" : undefined);
  return isBoolean(member) ? `${value} !== 0` : value;
}
