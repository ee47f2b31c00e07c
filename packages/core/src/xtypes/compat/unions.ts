/** The rules for unions: each discriminator value must select the same member in both versions, or none in one. */
import type { Case, Union } from "../../model/model.ts";
import { type Context, placeOf, wholePlace } from "./comparison.ts";
import { describeLabel } from "./describe.ts";
import { type Both, NEW_TYPE, other, type Side } from "./findings.ts";
import { casesByLabel, DEFAULT, idOf, lineUp, mapBoth, reportChangedIds, reportRenamed, sameKeys } from "./parts.ts";
import { compareSlots, plainSlot } from "./types.ts";

const CODES = { new: "label-added", old: "label-removed" } as const;

/** A label that only the version `side` has. The other selects `fallback`, its default case, or nothing. */
function reportLoneLabel(context: Context, side: Side, label: string, branch: Case, final: boolean, fallback?: Case) {
  const readers = other(side);
  const effect = fallback ? `take it for their default case, ${fallback.name}` : "get no member";
  context.report(placeOf(context, branch, side === "new"), {
    code: CODES[side],
    change: `${side === "new" ? "gained" : "lost"} ${label}${final ? " in a final union" : ""}`,
    advice: side === "old" ? "keep the label" : final ? NEW_TYPE : "update every reader before a writer uses it",
    ...(!final && { readers, loss: `${effect} when ${side} writers select it` }),
  });
}

export function compareUnions(context: Context, types: Both<Union>): void {
  const whole = wholePlace(context);
  const discriminators = mapBoth(types, (union) => plainSlot(union.discriminator));
  compareSlots(context, { ...whole, path: `${whole.path}._d` }, discriminators, "inline");

  const cases = mapBoth(types, casesByLabel);
  const branches = mapBoth(cases, (byLabel) => [...new Set(byLabel.values())]);
  const { common } = lineUp(branches, idOf);
  reportRenamed(context, common, "member-renamed");
  reportChangedIds(context, common);
  for (const branch of common) compareSlots(context, placeOf(context, branch.new), branch, "framed");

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
      context.report(placeOf(context, labelled.new), {
        code: "label-moved",
        change: `took ${describeLabel(types.new, label)} from ${labelled.old.name}`,
        advice: "leave each label with its member, and give a new member a new label",
      });
      continue;
    }
    const side = labelled.new ? "new" : "old";
    const branch = labelled[side];
    if (!branch || (sameMember && !final)) continue;
    reportLoneLabel(context, side, describeLabel(types[side], label), branch, final, side === "new" ? old : now);
    if (!old || !now || sameMember) continue;
    const place = { ...placeOf(context, branch, side === "new"), qualifier: "as the default case sees it" };
    compareSlots(context, place, { old, new: now }, "framed");
  }
  if (!shareLabel && !sameKeys(cases) && !final) {
    const change = "has no label in common with its old version";
    context.report(whole, { code: "nothing-in-common", change, advice: NEW_TYPE });
  }
}
