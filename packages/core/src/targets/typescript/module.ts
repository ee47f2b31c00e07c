/** One source file's ES module: its types first, and then their values. */
import { BANNER } from "../../markers.ts";
import type { Declaration, Model } from "../../model/model.ts";
import type { StemOf } from "../target.ts";
import { codecOf } from "./codecs.ts";
import { statementsOf } from "./declarations.ts";
import { ModuleNaming } from "./imports.ts";
import { codecSuffix, exportNamesOf } from "./names.ts";
import { docOf, type Lines, quoted, wrapped } from "./text.ts";

const RUNTIME = "zerodds/runtime.ts";
const KINDS_WITH_CODEC: ReadonlySet<Declaration["kind"]> = new Set(["struct", "union", "enum", "bitset"]);

/** Each paragraph is a statement with its comment. */
interface Paragraphs {
  readonly types: Lines[];
  readonly values: Lines[];
  /** For what is declared under another name than it is exported by. */
  readonly renamings: string[];
}

function addDeclaration(naming: ModuleNaming, declaration: Declaration, exported: string, into: Paragraphs): void {
  const local = naming.type(declaration);
  const paragraph = (lines: Lines, doc = docOf(declaration)) => [
    ...doc,
    ...wrapped(local === exported ? "export " : "", lines, ""),
  ];
  const { type, value } = statementsOf(naming, declaration);
  if (type) into.types.push(paragraph(type));
  if (value) (declaration.kind === "const" ? into.types : into.values).push(paragraph(value));
  if (local !== exported) into.renamings.push(`export ${value ? "" : "type "}{ ${local} as ${exported} };`);
  if (declaration.kind !== "enum") return;

  const codec = naming.codec(declaration);
  const definition = wrapped(`const ${codec}: $.Enumeration<${local}> = `, codecOf(naming, declaration), ";");
  into.values.push(paragraph(definition, ["/** For generated code. */"]));
  if (local !== exported) into.renamings.push(`export { ${codec} as ${exported}${codecSuffix(declaration)} };`);
}

export function emitModule(model: Model, stemOf: StemOf): string {
  const naming = new ModuleNaming(model, stemOf);
  const names = exportNamesOf(model);
  const paragraphs: Paragraphs = { types: [], values: [], renamings: [] };
  for (const declaration of model.declarations) {
    addDeclaration(naming, declaration, names.get(declaration) as string, paragraphs);
  }
  const runtime = naming.specifier(RUNTIME);
  const usesRuntime = model.declarations.some(({ kind }) => KINDS_WITH_CODEC.has(kind));
  const source = stemOf(model.file) + (/\.\w+$/.exec(model.file)?.[0] ?? "");
  const all = [
    [BANNER, `// From ${quoted(source).replace(/[\u2028\u2029]/g, " ")}.`],
    [...(usesRuntime ? [`import * as $ from ${runtime};`] : []), ...naming.importLines()],
    [...names.values()].includes("WireError") ? [] : [`export { WireError } from ${runtime};`],
    ...paragraphs.types,
    ...paragraphs.values,
    paragraphs.renamings,
  ];
  return `${all.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
