/** The files of a git revision, copied to a temporary folder. The repository and its work tree are only read. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { attempt } from "../files.ts";
import { isSourceName } from "../input/trace.ts";
import { isWithin } from "../paths.ts";
import { UsageError } from "../request.ts";

const LINK_MODE = "120000";
/** They say how the source files are read: with which settings, and as which ROS 2 package. */
const MANIFESTS = ["package.json", "package.xml"];

export interface Revision {
  /** Stands for the top of the work tree, `top`. It starts with the revision's source files, manifests and links. */
  readonly folder: string;
  readonly top: string;
  /** Copies those of `paths`, below `folder`, that the revision has. Returns whether there were any. */
  fetch(paths: Iterable<string>): boolean;
  remove(): void;
}

function git(cwd: string, args: readonly string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = spawnSync("git", args, { cwd, input, maxBuffer: Number.POSITIVE_INFINITY });
  if (status === 0) return stdout;
  throw new UsageError(error ? `git cannot be run (${error.message})` : `git says: ${`${stderr}`.split("\n")[0]}`);
}

/** `from` is a folder in the work tree. Throws a `UsageError` with git's reason if there is no such revision. */
export function openRevision(name: string, from: string): Revision {
  const top = resolve(`${git(from, ["rev-parse", "--show-toplevel"])}`.replace(/\n$/, ""));
  const listing = `${git(top, ["ls-tree", "-r", "-z", "--end-of-options", name])}`;
  const temporary = mkdtempSync(join(realpathSync(tmpdir()), "zdidl-compat-"));
  // The name of the top folder may be that of a ROS 2 package.
  const folder = join(temporary, basename(top));
  const waiting = new Map<string, { path: string; id: string; isLink: boolean }>();
  for (const [, mode, id = "", file = ""] of listing.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)) {
    const path = join(folder, file);
    if (isWithin(folder, path)) waiting.set(path, { path, id, isLink: mode === LINK_MODE });
  }

  function fetch(paths: Iterable<string>): boolean {
    const files = [...new Set(paths)].flatMap((path) => waiting.get(path) ?? []);
    if (files.length === 0) return false;
    // Each object comes as a line with its size, its bytes, and a line break.
    const objects = git(top, ["cat-file", "--batch=%(objectsize)"], files.map(({ id }) => `${id}\n`).join(""));
    let at = 0;
    for (const { path, isLink } of files) {
      const start = objects.indexOf("\n", at) + 1;
      const size = Number(objects.toString("latin1", at, start));
      if (Number.isNaN(size)) throw new UsageError(`git lacks some files of ${name}; fetch that revision in full`);
      const content = objects.subarray(start, start + size);
      at = start + size + 1;
      waiting.delete(path);
      mkdirSync(dirname(path), { recursive: true });
      // Windows may refuse a link, which then is an include that is not found.
      if (isLink) attempt(() => symlinkSync(content, path));
      else writeFileSync(path, content, { flag: "wx" });
    }
    return true;
  }

  const remove = () => rmSync(temporary, { recursive: true, force: true });
  try {
    // Files first, so that none is written through a link.
    const first = [...waiting.values()].filter(
      ({ path, isLink }) => isLink || isSourceName(path) || MANIFESTS.includes(basename(path)),
    );
    fetch(first.sort((a, b) => Number(a.isLink) - Number(b.isLink)).map(({ path }) => path));
  } catch (error) {
    remove();
    throw error;
  }
  return { folder, top, fetch, remove };
}
