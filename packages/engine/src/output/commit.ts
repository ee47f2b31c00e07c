/**
 * Carries out a plan, in an order that is safe to interrupt anywhere. All bytes are staged first, so a full disk
 * changes nothing. Old files go while the old manifest still lists them, and new ones come once the new one does.
 * The manifest may thus be ahead of the folder, which the next run sees because it checks every output.
 * The receipt, which lets a run skip all that, exists only while nothing is half done.
 */
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CACHE_FOLDER, cachePath, formatCache, readCacheText } from "../cache.ts";
import { attempt } from "../files.ts";
import type { Generation } from "../generation.ts";
import { type Manifest, otherGroupsIn } from "../manifest.ts";
import { childOf, closest, isWithin } from "../paths.ts";
import { receiptOf } from "../receipt.ts";
import type { GenerationResult } from "../request.ts";
import { lockFolder } from "./lock.ts";
import type { Plan } from "./plan.ts";
import { retryWhileBusy } from "./retry.ts";
import { headOf } from "./seal.ts";

const STAGING = "staging-";

type Pieces = readonly (string | Buffer)[];

/** By path, in the order in which they are put in place. */
type Contents = Map<string, Pieces>;

/** False if the folder has changed since it was planned; then nothing has been written. */
export async function commit(
  generation: Generation,
  plan: Plan,
  manifest: Manifest,
  result: GenerationResult,
): Promise<boolean> {
  const { request, outputHashes } = generation;
  const cache = join(request.outDir, CACHE_FOLDER);
  const inputs = [...generation.sources.inputs];
  const root = closest(request.outDir, (folder) => inputs.every((input) => isWithin(folder, input)));
  const contents = await contentsOf(generation, plan, manifest, root);

  mkdirSync(cache, { recursive: true });
  const release = await lockFolder(cache);
  try {
    if (isOvertaken(generation, plan)) return false;
    await replaceFiles(generation, plan, contents);
    for (const { name, hash } of plan.toWrite) outputHashes.wrote(name, hash);
    const sightings = plan.outputs.map(({ name, hash }) => outputHashes.sighting(name, hash));
    const receipt = formatCache(receiptOf(generation, sightings, result), request.outDir, root);
    // Without a whole receipt, the next run only takes longer.
    attempt(() => writeFileSync(cachePath(request, "receipt"), receipt));
    return true;
  } finally {
    release();
  }
}

async function contentsOf(generation: Generation, plan: Plan, manifest: Manifest, root: string): Promise<Contents> {
  const { outDir } = generation.request;
  const contents: Contents = new Map([[generation.manifestPath, [formatCache(manifest, outDir, root)]]]);
  if (generation.previous === undefined) contents.set(join(outDir, CACHE_FOLDER, ".gitignore"), ["*\n"]);
  for (const [name, copy] of plan.toSave) contents.set(childOf(outDir, copy), [readFileSync(childOf(outDir, name))]);
  for (const { name, source, hash, body } of plan.toWrite) {
    const bytes = body ?? ((await generation.builder()).build(source).bodies.get(name) as Buffer);
    contents.set(childOf(outDir, name), [headOf(name, hash, manifest.group), bytes]);
  }
  return contents;
}

async function replaceFiles(generation: Generation, plan: Plan, contents: Contents): Promise<void> {
  const { request, previousText, manifestPath } = generation;
  const cache = dirname(manifestPath);
  for (const name of readdirSync(cache)) if (name.startsWith(STAGING)) remove(join(cache, name));
  const staging = mkdtempSync(join(cache, STAGING));
  const draft = (index: number) => childOf(staging, `${index}`);
  try {
    await inTurns([...contents.values()], (pieces, index) => writePieces(draft(index), pieces));
    remove(cachePath(request, "receipt"));
    if (previousText === undefined) remove(manifestPath);
    await inTurns(plan.toRemove, (name) => removeFile(request.outDir, name));
    for (const folder of new Set([...contents.keys()].map(dirname))) mkdirSync(folder, { recursive: true });
    await inTurns([...contents.keys()], (path, index) => retryWhileBusy(() => renameSync(draft(index), path)));
  } finally {
    remove(staging);
  }
}

function writePieces(path: string, pieces: Pieces): void {
  const descriptor = openSync(path, "w");
  try {
    for (const piece of pieces) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

/** By another run, or by the user, who may have saved an edit while the compiler ran. */
function isOvertaken({ request, manifestPath, previousText, outputHashes }: Generation, plan: Plan): boolean {
  if (readCacheText(manifestPath) !== previousText) return true;
  const others = otherGroupsIn(request.outDir, manifestPath);
  return (
    plan.toRemove.some((name) => others.claimTo(name) !== undefined) ||
    [...plan.seen].some(([name, hash]) => outputHashes.of(name) !== hash)
  );
}

/** Pauses now and then, so that the lock's timer can renew the lease. */
async function inTurns<Item>(items: readonly Item[], action: (item: Item, index: number) => unknown): Promise<void> {
  for (const [index, item] of items.entries()) {
    await action(item, index);
    if (index % 32 === 31) await setImmediate();
  }
}

/** Folders that this leaves empty go too. */
async function removeFile(outDir: string, name: string): Promise<void> {
  await retryWhileBusy(() => rmSync(childOf(outDir, name), { force: true }));
  for (let folder = dirname(name); folder !== "."; folder = dirname(folder)) {
    attempt(() => rmdirSync(childOf(outDir, folder)));
  }
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
