/** `zdidl compat`: reads two versions of the IDL, and compares them. */
import { realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type Diagnostic, engineDiagnostic, type Note } from "@zdidl/core/base";
import { judgeVersions } from "@zdidl/core/compat";
import { attempt, statOf } from "../files.ts";
import { openSources } from "../input/sources.ts";
import { newTrace } from "../input/trace.ts";
import { isWithin, nameBelow, withSeparator } from "../paths.ts";
import { type Request, UsageError } from "../request.ts";
import { includeDirsFor, type Roots, rootsOf } from "./includes.ts";
import { openRevision, type Revision } from "./revision.ts";
import { folderOf, type Invocation, requestForNew, requestForOld } from "./settings.ts";
import { readVersion, type Version } from "./version.ts";

/** `skipped` is the other version, which may be a folder inside this one. */
async function read(request: Request, path: string, roots: Roots, skipped?: string, trace = newTrace()) {
  const includeDirs = includeDirsFor(roots, request.includeDirs);
  const sources = await openSources({ ...request, inputs: [path], includeDirs }, trace);
  const nested = skipped !== undefined && skipped !== path && isWithin(path, skipped);
  const inputs = new Set([...sources.inputs].filter((file) => !(nested && isWithin(skipped, file))));
  return readVersion(request, { ...sources, inputs });
}

/** The findings, or else the errors in either version. */
interface Judgement {
  readonly diagnostics: readonly Diagnostic[];
  readonly notes: readonly string[];
}

function judge(names: { old: string; new: string }, old: Version, now: Version): Judgement {
  const empty = [old.isEmpty && names.old, now.isEmpty && names.new].flatMap((name) =>
    name ? engineDiagnostic("no-inputs", name) : [],
  );
  const errors = [...empty, ...old.errors, ...now.errors];
  if (errors.length > 0) return { diagnostics: errors, notes: [] };
  const { findings, notes } = judgeVersions(old.models, now.models);
  return { diagnostics: findings, notes };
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
async function compareWithRevision(
  invocation: Invocation,
  request: Request,
  oldName: string,
  newName: string,
): Promise<Judgement> {
  const newPath = resolve(request.cwd, newName);
  const [name = "", given] = oldName.split(/:(.*)/);
  const realNew = realpathSync(newPath);
  let revision: Revision;
  try {
    revision = openRevision(name, folderOf(realNew));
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
    const old = await readRevision(
      requestForOld(oldPath, invocation, { ...request, includeDirs: moved }, folder),
      revision,
      oldPath,
    );
    const now = await read(request, newPath, { own: top, other: top });
    const { diagnostics, notes } = judge({ old: oldName, new: newName }, old, now);
    const relabel = <Item extends Note>(item: Item) => relabelled(item, folder, name);
    return {
      diagnostics: diagnostics.map((found) => ({ ...relabel(found), notes: found.notes?.map(relabel) })),
      notes,
    };
  } finally {
    revision.remove();
  }
}

/** `request` has the settings that apply to the new version. */
export async function compare(
  invocation: Invocation,
  oldName: string,
  newName: string,
): Promise<Judgement & { request: Request }> {
  const oldPath = resolve(invocation.cwd, oldName);
  const newPath = resolve(invocation.cwd, newName);
  if (!statOf(newPath)) throw new UsageError(`there is no file or folder '${newName}'; check the path`);
  const request = requestForNew(newName, invocation);
  if (!statOf(oldPath)) return { ...(await compareWithRevision(invocation, request, oldName, newName)), request };
  const old = await read(requestForOld(oldPath, invocation, request), oldPath, rootsOf(oldPath, newPath), newPath);
  const now = await read(request, newPath, rootsOf(newPath, oldPath), oldPath);
  return { ...judge({ old: oldName, new: newName }, old, now), request };
}
