/** The ROS 2 packages that a run's files belong to. */
import { basename, dirname, extname } from "node:path";
import { interfaceFileOf as locate, memoized } from "@zdidl/core/base";
import { attempt, isHidden } from "../files.ts";
import { childOf } from "../paths.ts";
import { packageNameIn } from "./package-xml.ts";
import type { SourceBytes } from "./read.ts";
import { isKind, isMessageFile, type MessageName } from "./ros.ts";
import { isTracedFile, listFolder, type Trace } from "./trace.ts";

export interface Packages {
  /** The name in the `package.xml` of the file's package, if there is one. */
  declaredName(path: string): string | undefined;
  /** `package/msg/Name`, if the file lies where ROS 2 has such files. */
  stemOf(path: string): string | undefined;
  /** Whether the file is in a package of which a message file is an input. */
  hasMessageInputs(path: string): boolean;
  /** Where `from` seeks a message before the search path: in its own package, and then in those of the inputs. */
  nearPaths(message: MessageName, from: string): Iterable<string>;
  /** And after it: in a package that is on the search path, in a folder on it, or beside the package of `from`. */
  farPaths(message: MessageName, from: string, searchPath: readonly string[]): Iterable<string>;
}

export function packagesOf(inputs: readonly string[], trace: Trace, read: (path: string) => SourceBytes): Packages {
  const interfaceFileOf = memoized(locate);
  const foldersOf = (paths: readonly string[]) => [
    ...new Set(paths.flatMap((path) => interfaceFileOf(path)?.packageFolder ?? [])),
  ];
  const declaredIn = memoized((folder: string) => {
    const path = childOf(folder, "package.xml");
    const source = isTracedFile(path, trace) ? read(path) : undefined;
    return source && "bytes" in source ? packageNameIn(source.bytes) : undefined;
  });
  const nameOf = (folder: string) => declaredIn(folder) ?? basename(folder);
  const named = (name: string, folders: readonly string[]) => folders.filter((folder) => nameOf(folder) === name);
  const inputFolders = foldersOf(inputs);
  const inputFoldersNamed = memoized((name: string) => named(name, inputFolders));
  const messageFolders = new Set(foldersOf(inputs.filter(isMessageFile)));

  return {
    declaredName(path) {
      const file = interfaceFileOf(path);
      return file && declaredIn(file.packageFolder);
    },
    stemOf(path) {
      const file = interfaceFileOf(path);
      // A name that is unfit for a package is an error elsewhere, and must not lead out of the output folder.
      return file && `${nameOf(file.packageFolder).replace(/[^\w-]/g, "_")}/${file.kind}/${file.name}`;
    },
    hasMessageInputs: (path) => messageFolders.has(interfaceFileOf(path)?.packageFolder ?? ""),
    nearPaths(message, from) {
      const own = named(message.packageName, foldersOf([from]));
      return pathsIn([...own, ...inputFoldersNamed(message.packageName)], message, trace);
    },
    farPaths(message, from, searchPath) {
      const themselves = searchPath.map((folder) => (isKind(basename(folder)) ? dirname(folder) : folder));
      const holders = [...searchPath, ...foldersOf([from]).map(dirname)];
      const held = holders.map((folder) => childOf(folder, message.packageName));
      return pathsIn([...named(message.packageName, themselves), ...held], message, trace);
    },
  };
}

/** Made one by one, so that no folder is looked into once the message is found. */
function* pathsIn(packageFolders: readonly string[], { kind, file }: MessageName, trace: Trace): Iterable<string> {
  for (const packageFolder of new Set(packageFolders)) {
    const folder = childOf(packageFolder, kind);
    yield childOf(folder, file);
    for (const inner of foldersBelow(folder, trace)) yield childOf(inner, `${basename(file, extname(file))}.${kind}`);
  }
}

/** A message file may lie deeper, as in `msg/versioned`. */
function* foldersBelow(folder: string, trace: Trace): Iterable<string> {
  const entries = attempt(() => listFolder(folder, trace)) ?? [];
  const names = entries.filter((entry) => entry.isDirectory() && !isHidden(entry.name)).map(({ name }) => name);
  for (const name of names.sort()) {
    yield childOf(folder, name);
    yield* foldersBelow(childOf(folder, name), trace);
  }
}
