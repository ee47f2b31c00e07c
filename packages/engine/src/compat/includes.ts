/** Gives each version its own include folders. Else an `-I` into the new tree would hide what changed there. */
import { basename, dirname, join, relative } from "node:path";
import { isWithin } from "../paths.ts";

export interface Roots {
  readonly own: string;
  readonly other: string;
}

/** Where two paths part: `v1/idl/a.idl` and `v2/idl/a.idl` have the roots `v1` and `v2`. */
export function rootsOf(own: string, other: string): Roots {
  const alike = own !== other && basename(own) === basename(other);
  return alike ? rootsOf(dirname(own), dirname(other)) : { own, other };
}

/** A folder in the other version's tree is first looked for at the same place in this one's. */
export function includeDirsFor({ own, other }: Roots, includeDirs: readonly string[]): string[] {
  const isOthers = (folder: string) => isWithin(other, folder) && !(isWithin(own, folder) && isWithin(other, own));
  const mirrored = includeDirs.map((folder) => (isOthers(folder) ? join(own, relative(other, folder)) : folder));
  return [...new Set([...mirrored, ...includeDirs])];
}
