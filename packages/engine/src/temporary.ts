import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A new folder, which also goes when the build is interrupted. */
export function temporaryFolder(prefix: string): { folder: string; remove(): void } {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), prefix));

  function remove(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    rmSync(folder, { recursive: true, force: true });
  }
  function interrupt(signal: NodeJS.Signals): void {
    remove();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.prependListener(signal, interrupt);
  return { folder, remove };
}
