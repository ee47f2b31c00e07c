/** How ROS 2 lays out its files: `PACKAGE/msg/Name.msg`, and likewise `srv` and `action`. Only names are looked at. */
import { basename, dirname, extname } from "node:path";

const KINDS = ["msg", "srv", "action"];

const extensionOf = (path: string) => extname(path).slice(1).toLowerCase();

export const isMessageFile = (path: string) => KINDS.includes(extensionOf(path));

export const isRosFolder = (folder: string) => KINDS.includes(basename(folder));

export const isInRosFolder = (path: string) => isRosFolder(dirname(path));

/** The parts of an include such as `std_msgs/msg/Header.idl`. */
export function splitMessageName(name: string): { readonly package: string; readonly below: string } | undefined {
  const [, first, below = "", folder = ""] = /^([^/.]+)\/(([^/]+)\/[^/]+)$/.exec(name) ?? [];
  return first && KINDS.includes(folder) ? { package: first, below } : undefined;
}

/** `package/msg/Name`. A name that is unfit for a package is an error elsewhere, and must not lead out of a folder. */
export function rosStemOf(path: string, packageName: string): string {
  const kind = isMessageFile(path) ? extensionOf(path) : basename(dirname(path));
  return `${packageName.replace(/[^\w-]/g, "_") || "_"}/${kind}/${basename(path, extname(path))}`;
}

/**
 * An installation describes one type several times: `Name.msg` has `Name.idl` beside it, and `Name.srv` also has
 * `Name_Request.msg` and `Name_Response.msg`. These are the files that may stand for `path`, the best first.
 */
export function definitionsOf(path: string, prefersIdl: boolean): string[] {
  const kind = basename(dirname(path));
  const extension = extensionOf(path);
  const part = kind === "srv" && /_(Request|Response|Event)\.msg$/.exec(path);
  if (!KINDS.includes(kind) || !(part || extension === "idl" || extension === kind)) return [path];
  const bare = path.slice(0, part ? part.index : -extension.length - 1);
  const twins = [`${bare}.${kind}`, `${bare}.idl`];
  return [...new Set([...(prefersIdl ? twins.reverse() : twins), path])];
}
