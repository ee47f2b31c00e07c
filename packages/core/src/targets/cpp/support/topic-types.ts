import type { Declaration, Struct, Type, Union } from "../../../model/model.ts";

export type TopicType = Struct | Union;

export const isTopicType = (type: Declaration | Type): type is TopicType =>
  type.kind === "struct" || type.kind === "union";
