/** Compiles and emits single files, and describes them for the cache. Loaded only when the cache is not enough. */

import { readFileSync } from "node:fs";
import type { Diagnostic } from "@zdidl/core/compilation";
import { memoized } from "@zdidl/core/memo";
import type { Model } from "@zdidl/core/model/model";
import { declaredTypes } from "@zdidl/core/model/queries";
import { emitHeader } from "@zdidl/core/targets/cpp/header";
import { enumeratorsOf } from "@zdidl/core/targets/cpp/shared-enumerators";
import { tagOf, typeUnlikeIn } from "@zdidl/core/targets/cpp/tags";
import { hashOf } from "./files.ts";
import { compilerFor, readingOf } from "./input/front-end.ts";
import type { Sources } from "./input/sources.ts";
import type { Entry } from "./manifest.ts";
import { shown } from "./paths.ts";
import { isError, problem, type Request } from "./request.ts";

export interface Built {
  readonly entry: Entry;
  readonly model: Model | undefined;
  /** By name below the output folder. */
  readonly contents: ReadonlyMap<string, Buffer>;
  readonly region: string | undefined;
}

export interface Builder {
  build(path: string): Built;
  /**
   * Takes these files through one stage after another, up to their TypeObjects. That is a tenth faster than
   * taking one file after another through all stages, which push each other's code out of the processor's caches.
   */
  prepare(paths: readonly string[]): void;
}

const unlessEmpty = <Item>(items: readonly Item[]) => (items.length === 0 ? undefined : items);

/** The importer's TypeObjects are made from its own reading of imported IDL, so that must be the library's reading. */
function importMismatch(request: Request, model: Model, header: string): Diagnostic[] {
  const type = typeUnlikeIn(readFileSync(header, "utf8"), model);
  if (!type) return [];
  const message = `'${type.qualifiedName}' is not the same here as in the imported ${shown(request, header)}; generate that library again, and give it and its importers the same macros and options`;
  return [problem("import-mismatch", message, { location: type.location })];
}

export function createBuilder(request: Request, sources: Sources): Builder {
  const compiler = compilerFor(request, sources);
  const headerOf = (path: string) => sources.placeOf(path).header;

  function prepare(paths: readonly string[]): void {
    const models = paths.map((path) => compiler.compile(path).model);
    for (const model of models) for (const type of model ? declaredTypes(model) : []) tagOf(type);
  }

  const build = memoized((path: string): Built => {
    const unit = compiler.compile(path);
    const { model } = unit;
    const { header, imported, importedFile } = sources.placeOf(path);
    const emitted = model && imported === undefined ? emitHeader(model, headerOf, request.options) : undefined;
    const diagnostics = [...unit.diagnostics, ...(emitted?.diagnostics ?? [])];
    if (model && importedFile) diagnostics.push(...importMismatch(request, model, importedFile));
    const failed = model === undefined || diagnostics.some(isError);

    const contents = new Map<string, Buffer>();
    if (emitted && !failed) contents.set(header, Buffer.from(emitted.text));

    const { files, lookups } = readingOf([unit], sources);
    const entry: Entry = {
      path,
      header,
      files,
      lookups,
      imported,
      failed: failed || undefined,
      includes: unit.includes.map((included) => included.path),
      inlined: unlessEmpty(unit.inlined),
      // An imported library's warnings are for its own build to show.
      diagnostics: unlessEmpty(imported === undefined ? diagnostics : diagnostics.filter(isError)),
      outputs: [...contents].map(([name, content]) => [name, hashOf(content)]),
      region: emitted?.region && hashOf(emitted.region),
      names: model?.declarations.filter(({ kind }) => kind !== "typedef").map(({ qualifiedName }) => qualifiedName),
      enums: model && unlessEmpty(enumeratorsOf(model, request.options)),
    };
    return { entry, model, contents, region: emitted?.region };
  });
  return { build, prepare };
}
