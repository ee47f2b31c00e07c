/**
 * The hashes of the files in the output folder. They are many times the size of the IDL, so, as in git's index, a file
 * is read again only if its signature has changed.
 */
import { hashOfFile, signatureOf, statOf } from "../files.ts";
import { childOf } from "../paths.ts";

export type Sighting = readonly [name: string, hash: string, signature: string];

export interface OutputHashes {
  /** Nothing if there is no such file. */
  of(name: string): string | undefined;
  /** Spares reading a file that was put there just now. */
  wrote(name: string, hash: string): void;
  /** The signature that the file had when it was last found to have this hash; else an empty one. */
  sighting(name: string, hash: string): Sighting;
}

export function outputHashes(outDir: string, earlier: readonly Sighting[]): OutputHashes {
  const index = new Map<string, Sighting>();
  for (const seen of earlier) index.set(seen[0], seen);

  function look(name: string, hashAt: (path: string) => string | undefined): string | undefined {
    const path = childOf(outDir, name);
    const stats = statOf(path);
    if (!stats?.isFile()) return undefined;
    const signature = signatureOf(stats);
    const seen = index.get(name);
    if (seen?.[2] === signature) return seen[1];
    const hash = hashAt(path);
    // A file system that counts whole seconds would miss an edit right after a run.
    if (hash !== undefined && stats.ctimeMs % 1000 !== 0) index.set(name, [name, hash, signature]);
    return hash;
  }

  return {
    of: (name) => look(name, hashOfFile),
    wrote: (name, hash) => void look(name, () => hash),
    sighting(name, hash) {
      const seen = index.get(name);
      return seen?.[1] === hash ? seen : [name, hash, ""];
    },
  };
}
