/** What a peer is told of a type, and what it is sent by default. */
import type { Struct, Union, XcdrVersion } from "../model/model.ts";

export const isRosType = (type: Struct | Union): type is Struct & { ros: true } =>
  type.kind === "struct" && type.ros === true;

/** `pkg::msg::Name` is `pkg::msg::dds_::Name_` to a ROS 2 node. */
export function wireName(type: Struct | Union): string {
  if (!isRosType(type)) return type.qualifiedName;
  return [...type.scope.map(({ name }) => name), "dds_", `${type.name}_`].join("::");
}

/** What `serialize` and a writer use unless they are told: XCDR2, but for ROS 2 and where the type rules it out. */
export function defaultVersion(type: Struct | Union): XcdrVersion {
  const usual = isRosType(type) ? 1 : 2;
  return type.representations?.includes(usual) === false ? (type.representations[0] ?? usual) : usual;
}
