/** Runs again whenever something that the last run looked at changes. */
import { type FSWatcher, realpathSync, watch as watchFolder } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { attempt } from "./files.ts";
import { isIdlName, newTrace, sensitiveFolders, type Trace } from "./input/trace.ts";

/** Editors and `git checkout` change files in bursts. */
const SETTLE_MS = 40;

/** `run` does the work, and returns the function that reports it. That is called if an input has changed. */
export async function watch(run: (trace: Trace) => Promise<() => void>): Promise<never> {
  let trace = newTrace();
  let reported: string | undefined;
  for (;;) {
    // The watchers start before the run reads anything, so that no change falls between the two.
    const watched = foldersOf(trace);
    const { changed, close } = watchFolders(watched, filesOf(trace));
    trace = newTrace();
    const report = await run(trace);
    const state = [...trace.files].sort().join();
    if (state !== reported) report();
    reported = state;
    if ([...foldersOf(trace)].every((folder) => watched.has(folder))) await changed.then(() => setTimeout(SETTLE_MS));
    close();
  }
}

const filesOf = ({ files }: Trace) =>
  new Set([...files.keys()].flatMap((path) => [path, attempt(() => realpathSync.native(path)) ?? path]));

const foldersOf = (trace: Trace) => new Set([...sensitiveFolders(trace), ...[...filesOf(trace)].map(dirname)]);

/** Folders are watched rather than files, because editors save by replacing a file. */
function watchFolders(folders: ReadonlySet<string>, files: ReadonlySet<string>) {
  const watchers: FSWatcher[] = [];
  const changed = new Promise<void>((notify) => {
    for (const folder of folders) {
      const watcher = attempt(() =>
        watchFolder(folder, (event, name) => {
          if (event === "rename" || name === null || isIdlName(name) || files.has(join(folder, name))) notify();
        }),
      );
      if (watcher) watchers.push(watcher.on("error", () => notify()));
    }
  });
  const close = () => {
    for (const watcher of watchers) watcher.close();
  };
  return { changed, close };
}
