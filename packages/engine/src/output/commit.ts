/**
 * Carries out a plan, in an order that is safe to interrupt anywhere. All bytes are staged first, so a full disk
 * changes nothing. Old files go while the old manifest still lists them, and new ones come once the new one does.
 * The manifest may thus be ahead of the folder, which the next run sees because it checks every output.
 * The receipt, which lets a run skip all that, exists only while nothing is half done.
 */
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CACHE_FOLDER, cachePath, formatCache, readCacheText } from "../cache.ts";
import { attempt } from "../files.ts";
import { type Manifest, otherGroupsOutputs } from "../manifest.ts";
import { childOf, closest, isWithin } from "../paths.ts";
import { receiptOf } from "../receipt.ts";
import type { Outcome } from "../request.ts";
import type { Run } from "../run.ts";
import { lockFolder } from "./lock.ts";
import type { Output, Plan } from "./plan.ts";

const STAGING = "staging-";

/** False if another run has changed the folder since it was planned; then nothing has been written. */
export async function commit(run: Run, plan: Plan, manifest: Manifest, outcome: Outcome): Promise<boolean> {
  const { outDir } = run.request;
  const cache = join(outDir, CACHE_FOLDER);
  const receiptPath = cachePath(run.request, "receipt");
  const inputs = [...run.sources.inputs];
  const root = closest(outDir, (folder) => inputs.every((input) => isWithin(folder, input)));
  const files = new Map<string, string | Buffer>([[run.manifestPath, formatCache(manifest, outDir, root)]]);
  if (run.previous === undefined) files.set(join(cache, ".gitignore"), "*\n");
  for (const output of plan.toWrite) files.set(childOf(outDir, output.name), await contentOf(run, output));

  mkdirSync(cache, { recursive: true });
  const release = await lockFolder(cache);
  try {
    if (isOvertaken(run, plan)) return false;
    for (const name of readdirSync(cache)) if (name.startsWith(STAGING)) remove(join(cache, name));
    const staging = mkdtempSync(join(cache, STAGING));
    try {
      await inTurns([...files.values()], (content, index) => writeFileSync(childOf(staging, `${index}`), content));
      remove(receiptPath);
      if (run.previousText === undefined) remove(run.manifestPath);
      await inTurns(plan.toRemove, (name) => removeFile(outDir, name));
      for (const folder of new Set([...files.keys()].map(dirname))) mkdirSync(folder, { recursive: true });
      await inTurns([...files.keys()], (path, index) => renameSync(childOf(staging, `${index}`), path));
    } finally {
      remove(staging);
    }
    for (const { name, hash } of plan.toWrite) run.outputHashes.wrote(name, hash);
    const sightings = plan.outputs.map(({ name, hash }) => run.outputHashes.sighting(name, hash));
    // Without a whole receipt, the next run only takes longer.
    attempt(() => writeFileSync(receiptPath, formatCache(receiptOf(run, sightings, outcome), outDir, root)));
    return true;
  } finally {
    release();
  }
}

function isOvertaken({ request: { outDir }, manifestPath, previousText }: Run, plan: Plan): boolean {
  if (readCacheText(manifestPath) !== previousText) return true;
  const claimed = otherGroupsOutputs(outDir, manifestPath);
  const isLost = (output: Output) => !plan.toWrite.has(output) && !existsSync(childOf(outDir, output.name));
  return plan.toRemove.some((name) => claimed.has(name)) || plan.outputs.some(isLost);
}

const contentOf = async (run: Run, { name, source, content }: Output) =>
  content ?? ((await run.builder()).build(source).contents.get(name) as Buffer);

/** Pauses now and then, so that the lock's timer can renew the lease. */
async function inTurns<Item>(items: readonly Item[], action: (item: Item, index: number) => void): Promise<void> {
  for (const [index, item] of items.entries()) {
    action(item, index);
    if (index % 32 === 31) await setImmediate();
  }
}

/** Folders that this leaves empty go too. */
function removeFile(outDir: string, name: string): void {
  rmSync(childOf(outDir, name), { force: true });
  for (let folder = dirname(name); folder !== "."; folder = dirname(folder)) {
    attempt(() => rmdirSync(childOf(outDir, folder)));
  }
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true });
