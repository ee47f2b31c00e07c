import { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lockSync } from "proper-lockfile";
import { attempt, statOf } from "../files.ts";

/** Only the writing is locked, so the library's shortest lease is enough, and a killed run delays the next little. */
const LEASE_MS = 2000;
const RETRY_MS = 20;

/** Waits for the lock on `folder`, and returns the function that releases it. */
export async function lockFolder(folder: string): Promise<() => void> {
  let lost = false;
  const options = {
    lockfilePath: join(folder, "lock"),
    realpath: false,
    // The library copies all of `fs` otherwise, which makes Node load its file streams.
    fs: { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync },
    stale: LEASE_MS,
    // The run that takes over removes what we have staged, and so stops us.
    onCompromised: () => {
      lost = true;
    },
  };
  const isAbandoned = abandonmentWatcher(options.lockfilePath);
  for (;;) {
    try {
      const release = lockSync(folder, options);
      return () => lost || attempt(release);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      // Dated in the past, it is stale to the library, which then takes it over.
      if (isAbandoned()) utimesSync(options.lockfilePath, 0, 0);
      await setTimeout(RETRY_MS);
    }
  }
}

/**
 * The library goes by the lock's date, which another machine's clock may have put in the future. A live run renews
 * that date twice in each lease, so one that stays the same for longer belongs to a dead run, whatever it says.
 */
function abandonmentWatcher(lockPath: string): () => boolean {
  let date: number | undefined;
  let since = 0;
  return () => {
    const seen = statOf(lockPath)?.mtimeMs;
    if (seen !== date) [date, since] = [seen, performance.now()];
    return date !== undefined && performance.now() - since > LEASE_MS * 1.5;
  };
}
