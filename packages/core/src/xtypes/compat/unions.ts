/** The rules for unions: each discriminator value must select the same member in both versions, or none in one. */
import type { Case, Union } from "../../model/model.ts";
import { type PairCheck, siteOf, wholeSite } from "./comparison.ts";
import { describeLabel } from "./describe.ts";
import { type Both, other, problem, type Side } from "./findings.ts";
import { checkHeldMemory } from "./memory.ts";
import { casesByLabel, DEFAULT, idOf, lineUp, mapBoth, reportChangedIds, reportRenamed, sameKeys } from "./parts.ts";
import { compareSlots, plainSlot } from "./types.ts";

/** A label that only the version `side` has. The other selects `fallback`, its default case, or nothing. */
function reportLoneLabel(check: PairCheck, side: Side, label: string, branch: Case, final: boolean, fallback?: Case) {
  const readers = other(side);
  const effect = fallback ? `take it for their default case, ${fallback.name}` : "get no member";
  check.report(siteOf(check, branch, side === "new"), {
    ...problem(side === "new" ? "label-added" : "label-removed", label, final),
    ...(!final && { readers, loss: `${effect} when ${side} writers select it` }),
  });
}

export function compareUnions(check: PairCheck, types: Both<Union>): void {
  const whole = wholeSite(check);
  const discriminators = mapBoth(types, (union) => plainSlot(union.discriminator));
  compareSlots(check, { ...whole, path: `${whole.path}._d` }, discriminators, "inline");

  const cases = mapBoth(types, casesByLabel);
  const branches = mapBoth(cases, (byLabel) => [...new Set(byLabel.values())]);
  const { common } = lineUp(branches, idOf);
  reportRenamed(check, common);
  reportChangedIds(check, common);
  for (const branch of common) {
    compareSlots(check, siteOf(check, branch.new), branch, "framed");
    checkHeldMemory(check, siteOf(check, branch.new), branch);
  }

  const successors = new Map(common.map((branch) => [branch.old, branch.new]));
  const final = types.new.extensibility === "final";
  let shareLabel = false;
  for (const label of new Set([...cases.new.keys(), ...cases.old.keys()])) {
    const labelled = mapBoth(cases, (byLabel) => byLabel.get(label));
    const { old, new: now } = mapBoth(cases, (byLabel) => byLabel.get(label) ?? byLabel.get(DEFAULT));
    const sameMember = old !== undefined && now !== undefined && successors.get(old) === now;
    if (labelled.old && labelled.new) {
      shareLabel ||= label !== DEFAULT;
      if (sameMember) continue;
      const moved = problem("label-moved", describeLabel(types.new, label), labelled.old.name);
      check.report(siteOf(check, labelled.new), moved);
      continue;
    }
    const side = labelled.new ? "new" : "old";
    const branch = labelled[side];
    if (!branch || (sameMember && !final)) continue;
    reportLoneLabel(check, side, describeLabel(types[side], label), branch, final, side === "new" ? old : now);
    if (!old || !now || sameMember) continue;
    const site = { ...siteOf(check, branch, side === "new"), qualifier: "as the default case sees it" };
    compareSlots(check, site, { old, new: now }, "framed");
  }
  if (!shareLabel && !sameKeys(cases) && !final) check.report(whole, problem("nothing-in-common", "label"));
}
