/** What the codecs of structs and unions share: their facts, and what stands around their members. */
import type { Struct, Union } from "../../model/model.ts";
import { defaultVersion, isRosType, wireName } from "../../xtypes/index.ts";
import type { Naming } from "./names.ts";
import { block, type Lines, PURE, quoted, wrapped } from "./text.ts";

export function aggregateCodec(naming: Naming, type: Struct | Union, methods: Lines): string[] {
  const facts = [
    `typeName: ${quoted(wireName(type))},`,
    `extensibility: ${quoted(type.extensibility)},`,
    ...(defaultVersion(type) === 1 ? ["defaultXcdr: 1,"] : []),
    ...(isRosType(type) ? ["ros: true,"] : []),
    ...(type.recursive ? ["recursive: true,"] : []),
  ];
  return block(`${PURE} $.${type.kind}${naming.typed(`<${naming.type(type)}>`)}({`, [...facts, ...methods], "})");
}

export function readMethod({ extensibility, recursive }: Struct | Union, body: Lines): string[] {
  const enter = extensibility === "final" ? "r.enter(step);" : "r.enterExtensible(step);";
  return block("read(r, step) {", [...(recursive ? ["r.descend(step);"] : []), enter, ...body], "},");
}

/** The statement that ends a `readMethod`. */
export function returning({ extensibility, recursive }: Struct | Union, value: Lines): string[] {
  const left = wrapped(extensibility === "final" ? "r.leave(" : "r.leaveExtensible(", value, ")");
  return recursive ? wrapped("return r.ascend(", left, ");") : wrapped("return ", left, ";");
}

export function writeMethod({ extensibility, recursive }: Struct | Union, members: Lines): string[] {
  const frame = extensibility === "final" ? "Final" : "Extensible";
  const headed = ["const headers = new $.MemberHeaders(w);", ...members, "headers.finish();"];
  const body = [
    `w.enter${frame}(value, step);`,
    ...(extensibility === "mutable" ? headed : members),
    `w.leave${frame}();`,
  ];
  return block("write(w, value, step) {", recursive ? ["w.descend(step);", ...body, "w.ascend(value);"] : body, "},");
}
