/** Whose a file in the output folder is. */
import { existsSync, lstatSync } from "node:fs";
import { CACHE_FOLDER } from "../cache.ts";
import { attempt, borrowBytes, isHidden, readHead, walk } from "../files.ts";
import type { Generation } from "../generation.ts";
import { childOf, nameBelow } from "../paths.ts";
import { groupMarkOf, HEAD_SIZE, hasBanner, isUnedited, sealIn } from "./seal.ts";

const LEADS_OUT = /(^|[/\\])\.\.([/\\]|$)/;

export type Provenance =
  /** We wrote it under this name, and it is unchanged. */
  | { readonly kind: "unedited"; readonly groupMark: string }
  | { readonly kind: "edited"; readonly groupMark: string }
  /** It has our banner and no seal, so nothing shows who wrote it or whether it was edited. */
  | { readonly kind: "unsealed" }
  /** Anything else, such as the user's copy of a generated file. */
  | { readonly kind: "foreign" };

/** `isListed`: the manifest says that the last run kept a file under this name. */
export function provenanceOf({ request, outputHashes }: Generation, name: string, isListed: boolean): Provenance {
  const path = childOf(request.outDir, name);
  const own = groupMarkOf(request.group);
  const isFile = attempt(() => lstatSync(path).isFile());
  const asLeft = isFile && isListed && outputHashes.isAsLeft(name);
  const bytes = isFile ? attempt(() => borrowBytes(path)) : undefined;
  const seal = bytes && sealIn(bytes);
  if (seal?.isFor(name))
    return { kind: isUnedited(bytes as Buffer, seal) ? "unedited" : "edited", groupMark: seal.groupMark };
  if (isListed) return { kind: asLeft ? "unedited" : "edited", groupMark: own };
  return { kind: bytes && !seal && hasBanner(bytes) ? "unsealed" : "foreign" };
}

/** The names that an earlier run may have written: those in the manifest, or without one those with our banner. */
export function earlierNames(generation: Generation): string[] {
  const listed = generation.previous?.outputs.map(([name]) => name);
  return listed?.filter((name) => !LEADS_OUT.test(name)) ?? namesWithBanner(generation);
}

/** Other output folders inside this one are left alone. */
function namesWithBanner({ request: { outDir }, runtime }: Generation): string[] {
  const signs = [CACHE_FOLDER, ...new Set(runtime.map(({ name }) => name.replace(/\/.*/, "")))];
  const isOutputFolder = (folder: string) => signs.some((name) => existsSync(childOf(folder, name)));
  const names: string[] = [];
  attempt(() =>
    walk(outDir, (path, entry) => {
      if (entry.isDirectory()) return !isHidden(entry.name) && !isOutputFolder(path);
      const isOurs = entry.isFile() && attempt(() => hasBanner(readHead(path, HEAD_SIZE)));
      if (isOurs) names.push(nameBelow(outDir, path) as string);
      return false;
    }),
  );
  return names;
}
