/** The file name extensions of each language. The engine reads them without loading a parser. */

export const IDL_EXTENSIONS = [".idl"] as const;
export const ROS_EXTENSIONS = [".msg", ".srv", ".action"] as const;
export const SOURCE_EXTENSIONS: readonly string[] = [...IDL_EXTENSIONS, ...ROS_EXTENSIONS];

/** In any letter case, as Windows programs may save a name. */
export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.includes(path.slice(path.lastIndexOf(".")).toLowerCase());
}
