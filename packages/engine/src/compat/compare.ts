/** `zdidl compat`: reads two versions of the IDL, and compares them. */
import { realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Diagnostic, Note } from "@zdidl/core/compilation";
import { compareVersions } from "@zdidl/core/xtypes/compat/index";
import { attempt, statOf } from "../files.ts";
import { openSources } from "../input/sources.ts";
import { newTrace } from "../input/trace.ts";
import { isWithin, nameBelow, withSeparator } from "../paths.ts";
import { type Request, UsageError } from "../request.ts";
import { includeDirsFor, type Roots, rootsOf } from "./includes.ts";
import { openRevision, type Revision } from "./revision.ts";
import { nothingToCompare, readVersion, type Version } from "./version.ts";

/** `skipped` is the other version, which may be a folder inside this one. */
async function read(request: Request, path: string, roots: Roots, skipped?: string, trace = newTrace()) {
  const includeDirs = includeDirsFor(roots, request.includeDirs);
  const sources = await openSources({ ...request, inputs: [path], includeDirs }, trace);
  const nested = skipped !== undefined && skipped !== path && isWithin(path, skipped);
  const inputs = new Set([...sources.inputs].filter((file) => !(nested && isWithin(skipped, file))));
  return readVersion(request, { ...sources, inputs });
}

function findingsOf(oldName: string, old: Version, now: Version): readonly Diagnostic[] {
  const errors = [...old.errors, ...now.errors];
  if (errors.length > 0) return errors;
  return old.models.length > 0 ? compareVersions(old.models, now.models) : [nothingToCompare(oldName)];
}

async function readRevision(request: Request, revision: Revision, path: string): Promise<Version> {
  const includeDirs = request.includeDirs.map((folder) => attempt(() => realpathSync(folder)) ?? folder);
  const roots = { own: revision.folder, other: revision.top };
  for (;;) {
    const trace = newTrace();
    const version = await read({ ...request, includeDirs }, path, roots, undefined, trace);
    // Included files with other extensions come only when they are missed.
    if (!revision.fetch(trace.absent)) return version;
  }
}

/** Names the temporary copies as git does: `v1.0:idl/a.idl`. */
function relabelled<Item extends Note>(item: Item, folder: string, name: string): Item {
  const file = item.location && nameBelow(folder, item.location.file);
  return {
    ...item,
    message: item.message.replaceAll(withSeparator(folder), () => `${name}:`),
    ...(file && { location: { ...item.location, file: `${name}:${file}` } }),
  };
}

/** `oldName` is `REVISION`, for the same path as the new version's, or `REVISION:PATH` as git has it. */
async function compareWithRevision(request: Request, oldName: string, newPath: string): Promise<readonly Diagnostic[]> {
  const [name = "", given] = oldName.split(/:(.*)/);
  const realNew = realpathSync(newPath);
  let revision: Revision;
  try {
    revision = openRevision(name, statOf(realNew)?.isDirectory() ? realNew : dirname(realNew));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`'${oldName}' is no file, folder or git revision; ${error.message}`);
  }
  const { folder, top } = revision;
  try {
    const start = /^\.\.?(\/|$)/.test(given ?? "") ? realpathSync(request.cwd) : top;
    const inTree = relative(top, given === undefined ? realNew : resolve(start, given));
    const oldPath = join(folder, inTree);
    revision.fetch([oldPath]);
    if (!isWithin(folder, oldPath) || !statOf(oldPath)) {
      throw new UsageError(`${name} has no IDL at '${inTree}'; if it has moved, give its old place as ${name}:PATH`);
    }
    const moved = includeDirsFor(rootsOf(join(top, inTree), realNew), request.includeDirs);
    const old = await readRevision({ ...request, includeDirs: moved }, revision, oldPath);
    const now = await read(request, newPath, { own: top, other: top });
    return findingsOf(oldName, old, now).map((found) => ({
      ...relabelled(found, folder, name),
      notes: found.notes?.map((note) => relabelled(note, folder, name)),
    }));
  } finally {
    revision.remove();
  }
}

/** The findings, or else the errors in either version. `request` says how IDL is read. */
export async function compare(request: Request, oldName: string, newName: string): Promise<readonly Diagnostic[]> {
  const oldPath = resolve(request.cwd, oldName);
  const newPath = resolve(request.cwd, newName);
  if (!statOf(newPath)) throw new UsageError(`there is no file or folder '${newName}'; check the path`);
  if (!statOf(oldPath)) return compareWithRevision(request, oldName, newPath);
  const old = await read(request, oldPath, rootsOf(oldPath, newPath), newPath);
  const now = await read(request, newPath, rootsOf(newPath, oldPath), oldPath);
  return findingsOf(oldName, old, now);
}
