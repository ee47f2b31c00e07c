/** The ROS 2 packages that a run's files belong to. */
import { basename, dirname } from "node:path";
import { memoized } from "@zdidl/core/memo";
import { childOf } from "../paths.ts";
import { packageNameIn } from "./package-xml.ts";
import type { Source } from "./read.ts";
import { isInRosFolder, isMessageFile, isRosFolder, rosStemOf } from "./ros.ts";
import { isTracedFile, type Trace } from "./trace.ts";

export interface Packages {
  /** For a file in a folder `msg`, `srv` or `action`: the name in the `package.xml` above that, if there is one. */
  declaredName(path: string): string | undefined;
  stemOf(path: string): string;
  /** Whether the file is in a package of which a message file is an input. */
  hasMessageInputs(path: string): boolean;
  /** The folders of this package that `from` prefers to the search path: its own, and then those of the inputs. */
  nearFolders(name: string, from: string): string[];
  /** The folders to try after the search path: a folder on it that is itself the package, and one beside `from`'s. */
  farFolders(name: string, from: string, searchPath: readonly string[]): string[];
}

const packageFolderOf = (path: string) => dirname(dirname(path));

const foldersOf = (paths: readonly string[]) => [...new Set(paths.filter(isInRosFolder).map(packageFolderOf))];

export function packagesOf(inputs: readonly string[], trace: Trace, read: (path: string) => Source): Packages {
  const declaredIn = memoized((folder: string) => {
    const path = childOf(folder, "package.xml");
    const source = isTracedFile(path, trace) ? read(path) : undefined;
    return source && "bytes" in source ? packageNameIn(source.bytes) : undefined;
  });
  const nameOf = (folder: string) => declaredIn(folder) ?? basename(folder);
  const declaredName = (path: string) => (isInRosFolder(path) ? declaredIn(packageFolderOf(path)) : undefined);
  const inputFolders = foldersOf(inputs);
  const inputFoldersOf = memoized((name: string) => inputFolders.filter((folder) => nameOf(folder) === name));
  const messageFolders = new Set(foldersOf(inputs.filter(isMessageFile)));

  return {
    declaredName,
    stemOf: (path) => rosStemOf(path, declaredName(path) ?? basename(packageFolderOf(path))),
    hasMessageInputs: (path) => isInRosFolder(path) && messageFolders.has(packageFolderOf(path)),
    nearFolders: (name, from) => [
      ...foldersOf([from]).filter((folder) => nameOf(folder) === name),
      ...inputFoldersOf(name),
    ],
    farFolders: (name, from, searchPath) => [
      ...searchPath.map((folder) => (isRosFolder(folder) ? dirname(folder) : folder)).filter((f) => nameOf(f) === name),
      ...foldersOf([from]).map((folder) => childOf(dirname(folder), name)),
    ],
  };
}
