/** What the path of a file in a ROS 2 package says about it. The engine reads this without loading a parser. */

export type InterfaceKind = "msg" | "srv" | "action";

export interface InterfaceFile {
  /** The folder above `msg`, `srv` or `action`, which may hold a `package.xml`. */
  readonly packageFolder: string;
  /** That folder's own name. */
  readonly folderName: string;
  readonly kind: InterfaceKind;
  /** The file's name without its extension. */
  readonly name: string;
}

/**
 * `pkg/msg/Name.idl` and `pkg/msg/Name.msg`, also with `srv` and `action`. A message file may lie deeper, as in
 * `pkg/msg/versioned/Name.msg`, and its extension gives its kind.
 */
export function interfaceFileOf(path: string): InterfaceFile | undefined {
  if (!/[/\\](?:msg|srv|action)[/\\]/.test(path)) return undefined;
  const parts = path.split(/[/\\]/);
  const [, name, extension] = /^(.+)\.(idl|msg|srv|action)$/.exec(parts.pop() ?? "") ?? [];
  const depth = parts.findLastIndex((part) => part === "msg" || part === "srv" || part === "action");
  const folderName = parts[depth - 1];
  if (!name || !folderName || (extension === "idl" && depth < parts.length - 1)) return undefined;
  const kind = (extension === "idl" ? parts[depth] : extension) as InterfaceKind;
  return { packageFolder: path.slice(0, parts.slice(0, depth).join("/").length), folderName, kind, name };
}
