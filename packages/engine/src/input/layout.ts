/** Where includes are found, and which header each IDL file has. No answer depends on who asks, or in what order. */
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { memoized } from "@zdidl/core/memo";
import { hashOfFile, statOf } from "../files.ts";
import { childOf, nameBelow, shown } from "../paths.ts";
import { type Request, UsageError } from "../request.ts";
import type { Inputs } from "./inputs.ts";
import { type Trace, realPathOf as tracedRealPath } from "./trace.ts";

export type LayoutRequest = Pick<Request, "cwd" | "inputs" | "baseDir" | "includeDirs" | "imports">;

export interface Layout {
  readonly inputs: ReadonlySet<string>;
  resolve(name: string, from: string, quoted: boolean): string | undefined;
  placeOf(path: string): Place;
}

export interface Place {
  /** Relative to an output folder, with `/`. */
  readonly header: string;
  /** The header's hash, if an imported library has it already. */
  readonly imported?: string;
  readonly importedFile?: string;
}

const headerName = (idlName: string) => `${idlName.replace(/\.[^./]*$/, "")}.hpp`;

export function layoutOf(request: LayoutRequest, { files, folders, byRealPath }: Inputs, trace: Trace): Layout {
  const inputs = new Set(files);
  const baseDirs = request.baseDir === undefined ? [] : [request.baseDir];
  const importDirs = request.imports.map(({ idl }) => idl);
  const searchPath = [...new Set([...folders, ...request.includeDirs, ...baseDirs, ...importDirs])];
  const inputBases = [...(baseDirs.length > 0 ? baseDirs : folders), ...request.includeDirs];
  const includeBases = [...inputBases, ...importDirs, ...[...new Set(files.map(dirname))].sort()];
  const realPathOf = memoized((path: string) => tracedRealPath(path, trace));

  /** A folder and a file in it may have been spelled through different links. */
  const nameIn = (folder: string, path: string) =>
    nameBelow(folder, path) ?? nameBelow(realPathOf(folder), childOf(realPathOf(dirname(path)), basename(path)));

  function nameInFirst(bases: readonly string[], path: string): string | undefined {
    for (const base of bases) {
      const name = nameIn(base, path);
      if (name !== undefined) return name;
    }
    return undefined;
  }

  function isFile(path: string): boolean {
    const found = statOf(path)?.isFile() ?? false;
    if (!found) trace.absent.add(path);
    return found;
  }

  /** The one path by which the run knows the file at `path`. */
  const identify = memoized((path: string) => {
    if (inputs.has(path)) return path;
    if (!isFile(path)) return undefined;
    const real = realPathOf(path);
    const input = byRealPath.get(real);
    if (input !== undefined) return input;
    for (const base of includeBases) {
      const name = nameBelow(realPathOf(base), real);
      if (name !== undefined) return childOf(base, name);
    }
    return path === resolve(path) ? path : real;
  });

  const findIn = (folder: string, name: string) => identify(childOf(folder, name));

  const findOnSearchPath = memoized((name: string) => {
    for (const folder of searchPath) {
      const found = findIn(folder, name);
      if (found !== undefined) return found;
    }
    return undefined;
  });

  function placeOfInput(path: string): Place {
    const name = nameInFirst(inputBases, path);
    if (name === undefined && request.baseDir !== undefined) {
      const [file, base] = [shown(request, path), shown(request, request.baseDir)];
      throw new UsageError(`${file} is outside the base folder ${base}; choose a base or -I folder that holds it`);
    }
    return { header: headerName(name ?? basename(path)) };
  }

  function placeOfIncluded(path: string): Place {
    for (const { idl, headers } of request.imports) {
      const name = nameIn(idl, path);
      if (name === undefined) continue;
      const header = headerName(name);
      const theirs = childOf(headers, header);
      const imported = isFile(theirs) && hashOfFile(theirs);
      if (!imported) continue;
      trace.files.set(theirs, imported);
      return { header, imported, importedFile: theirs };
    }
    return { header: headerName(nameInFirst(includeBases, path) ?? basename(path)) };
  }

  const folderOf = memoized(dirname);
  return {
    inputs,
    placeOf: memoized((path: string) => (inputs.has(path) ? placeOfInput(path) : placeOfIncluded(path))),
    resolve(written, from, quoted) {
      const name = written.replaceAll("\\", "/");
      if (isAbsolute(name)) return identify(name);
      return (quoted ? findIn(folderOf(from), name) : undefined) ?? findOnSearchPath(name);
    },
  };
}
