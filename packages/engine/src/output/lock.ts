import { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lockSync } from "proper-lockfile";
import { attempt } from "../files.ts";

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
  for (;;) {
    try {
      const release = lockSync(folder, options);
      return () => lost || attempt(release);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      await setTimeout(RETRY_MS);
    }
  }
}
