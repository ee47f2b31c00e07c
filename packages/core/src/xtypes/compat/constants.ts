/** The rule for constants. None is on the wire, but programs send their values, and compare with them. */
import type { Constant } from "../../model/model.ts";
import { resolved } from "../../model/queries.ts";
import type { Comparison } from "./comparison.ts";
import { describeValue } from "./describe.ts";
import { type Both, problem } from "./findings.ts";
import { mapBoth } from "./parts.ts";

const LONGEST_SHOWN = 60;

const clipped = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text);

function textOf({ type, value }: Constant): string {
  const target = resolved(type);
  return describeValue(value, target.kind === "string" && target.wide);
}

export function compareConstants(comparison: Comparison, constants: Both<Constant>): void {
  const { old, new: now } = mapBoth(constants, textOf);
  if (old === now) return;
  const changed = problem("constant-changed", clipped(old), clipped(now));
  const site = { path: constants.new.qualifiedName, at: constants.new };
  comparison.report(undefined, site, { ...changed, loss: "disagree on what that value means" });
}
