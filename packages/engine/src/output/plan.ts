/** What must change in the output folder, so that no byte that we did not write is lost. Nothing here writes. */
import { existsSync, lstatSync } from "node:fs";
import { dirname } from "node:path";
import { type Diagnostic, engineDiagnostic, memoized } from "@zdidl/core/base";
import { CACHE_FOLDER } from "../cache.ts";
import { attempt, statOf } from "../files.ts";
import type { Generation } from "../generation.ts";
import { type OtherGroups, otherGroupsIn } from "../manifest.ts";
import { childOf, closest, folded, shown } from "../paths.ts";
import type { Output } from "./outputs.ts";
import { earlierNames, provenanceOf } from "./ownership.ts";
import { groupMarkOf } from "./seal.ts";

export interface Plan {
  readonly outputs: readonly Output[];
  /** Missing, or with other bytes. */
  readonly toWrite: ReadonlySet<Output>;
  readonly toRemove: string[];
  /** Files to be replaced that may hold the user's work, each with the name that it is first copied to. */
  readonly toSave: (readonly [name: string, copy: string])[];
  /** The hash, if any, that each file to be written or removed had when this was decided. */
  readonly seen: Map<string, string | undefined>;
  /** Errors, which keep the plan from being carried out. */
  readonly obstacles: Diagnostic[];
  /** Warnings about edited files that are replaced, and about those that are no longer generated but stay. */
  readonly restorations: Diagnostic[];
  readonly leftovers: Diagnostic[];
}

export function planOutputs(generation: Generation, outputs: readonly Output[]): Plan {
  const seen = new Map(outputs.map(({ name }) => [name, generation.outputHashes.of(name)]));
  const toWrite = new Set(outputs.filter(({ name, hash }) => seen.get(name) !== hash));
  const plan = { outputs, toWrite, seen, toRemove: [], toSave: [], obstacles: [], restorations: [], leftovers: [] };

  const earlier = earlierNames(generation);
  const wanted = new Set(outputs.map(({ name }) => folded(name)));
  const unwanted = earlier.filter((name) => !wanted.has(folded(name)));
  if (toWrite.size + unwanted.length === 0) return plan;

  const others = otherGroupsIn(generation.request.outDir, generation.manifestPath);
  for (const name of unwanted) if (others.claimTo(name) === undefined) planRemoval(generation, plan, others, name);
  planWrites(generation, plan, others, earlier);
  return plan;
}

function planRemoval(generation: Generation, plan: Plan, others: OtherGroups, name: string): void {
  const { request, previous, outputHashes } = generation;
  const path = childOf(request.outDir, name);
  const hash = outputHashes.of(name);
  if (hash === undefined) return;
  const found = provenanceOf(generation, name, previous !== undefined);
  // A file that groups have shared is the last one's to remove, whichever wrote it.
  const isOurs = (mark: string) => mark === groupMarkOf(request.group) || (previous && others.marks.has(mark));
  if (found.kind === "unedited" && isOurs(found.groupMark)) {
    plan.toRemove.push(name);
    plan.seen.set(name, hash);
  } else if (found.kind === "edited" && isOurs(found.groupMark)) {
    plan.leftovers.push(engineDiagnostic("edited-leftover", shown(request, path)));
  } else if (found.kind === "unsealed") {
    plan.leftovers.push(engineDiagnostic("unsealed-leftover", shown(request, path)));
  }
}

function planWrites(generation: Generation, plan: Plan, others: OtherGroups, earlier: readonly string[]): void {
  const { request, previous } = generation;
  // Where case does not count, the file in the way may have been written under another spelling.
  const spellings = new Map(earlier.map((name) => [folded(name), name]));
  const occupantOf = occupantFinder();
  const reported = new Set<string>();
  for (const { name, source } of plan.toWrite) {
    const path = childOf(request.outDir, name);
    const occupant = occupantOf(path);
    if (occupant === undefined || reported.has(occupant)) continue;
    const rival = others.claimTo(name);
    const isListed = rival !== undefined || (previous !== undefined && spellings.has(folded(name)));
    const isReplaceable = occupant === path && !statOf(path)?.isDirectory();
    const found = isReplaceable ? provenanceOf(generation, spellings.get(folded(name)) ?? name, isListed) : undefined;
    if (found === undefined || found.kind === "foreign") {
      reported.add(occupant);
      plan.obstacles.push(engineDiagnostic("foreign-file", shown(request, occupant)));
    } else if (rival !== undefined && rival !== source && existsSync(rival)) {
      plan.obstacles.push(engineDiagnostic("claimed-output", shown(request, path), shown(request, rival)));
    } else if (found.kind !== "unedited") {
      planSaving(generation, plan, name, found.kind === "edited");
    }
  }
}

function planSaving({ request }: Generation, plan: Plan, name: string, isEdited: boolean): void {
  const hash = plan.seen.get(name);
  if (hash === undefined) return;
  const copy = `${CACHE_FOLDER}/replaced/${name}.${hash.slice(-8)}`;
  const show = (below: string) => shown(request, childOf(request.outDir, below));
  plan.toSave.push([name, copy]);
  if (isEdited) plan.restorations.push(engineDiagnostic("edited-output", show(name), show(copy)));
}

/** Finds what stands at `path`, or in the place of one of its folders. */
function occupantFinder(): (path: string) => string | undefined {
  const existingPart = memoized((folder: string) => closest(folder, existsSync));
  const isFolder = memoized((path: string) => statOf(path)?.isDirectory());
  return (path) => {
    const folder = dirname(path);
    const existing = existingPart(folder);
    if (!isFolder(existing)) return existing;
    return existing === folder && attempt(() => lstatSync(path, { throwIfNoEntry: false })) ? path : undefined;
  };
}
