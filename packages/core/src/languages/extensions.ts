/** The file name extensions of each language. The engine reads them without loading a parser. */

export const IDL_EXTENSIONS = [".idl"] as const;
export const ROS_EXTENSIONS = [".msg", ".srv", ".action"] as const;
export const SOURCE_EXTENSIONS: readonly string[] = [...IDL_EXTENSIONS, ...ROS_EXTENSIONS];
