/** How each version is read: as its project generates it. */
import { dirname, resolve } from "node:path";
import { statOf } from "../files.ts";
import { newTrace } from "../input/trace.ts";
import { isWithin } from "../paths.ts";
import type { Request } from "../request.ts";
import { loadProject, loadProjectNear } from "../settings/project.ts";
import type { CommandSettings } from "../settings/schema.ts";

/** What the user typed, and where. */
export interface Invocation {
  readonly given: CommandSettings;
  readonly cwd: string;
}

const isFolder = (path: string) => statOf(path)?.isDirectory() ?? false;
export const folderOf = (path: string) => (isFolder(path) ? path : dirname(path));

/** A version may be only a part of the project's inputs, and must still find what it includes from the others. */
function projectAbove(path: string, { given, cwd }: Invocation): Request | undefined {
  const request = loadProjectNear(folderOf(path), given, cwd, newTrace())?.request;
  if (!request) return undefined;
  const inputFolders = request.inputs.map((input) => resolve(request.cwd, input)).filter(isFolder);
  const baseDirs = request.baseDir === undefined ? [] : [request.baseDir];
  return { ...request, baseDir: undefined, includeDirs: [...inputFolders, ...request.includeDirs, ...baseDirs] };
}

export function requestForNew(name: string, invocation: Invocation): Request {
  const { given, cwd } = invocation;
  const inputs = [name];
  const project = projectAbove(resolve(cwd, name), invocation) ?? projectAbove(cwd, invocation);
  return project ? { ...project, cwd, inputs } : loadProject({ ...given, inputs }, cwd, newTrace()).request;
}

/** An old version with a package.json of its own was generated with those settings. `top` bounds the search for it. */
export function requestForOld(path: string, invocation: Invocation, forNew: Request, top?: string): Request {
  const own = projectAbove(path, invocation);
  if (!own || (top !== undefined && !isWithin(top, own.cwd))) return forNew;
  const ownFolders = own.includeDirs.filter(
    (folder) => isWithin(own.cwd, folder) && !forNew.includeDirs.includes(folder),
  );
  return {
    ...forNew,
    options: own.options,
    encoding: own.encoding,
    includeDirs: [...ownFolders, ...forNew.includeDirs],
  };
}
