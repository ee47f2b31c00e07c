import { spawn } from "node:child_process";
import { expect, onTestFinished, vi } from "vitest";

export const until = (expectation) => vi.waitFor(expectation, { timeout: 60_000, interval: 10 });

/** `zdidl generate --watch` in a project, until the test ends. */
export function watching(app, ...args) {
  const env = { ...process.env, CXX: app.compiler.path };
  const child = spawn(process.execPath, [app.bin, "generate", "--watch", ...args], { cwd: app.root, env });
  onTestFinished(() => child.kill());
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      printed += text;
    });
  }
  return {
    child,
    /** Makes a change, and waits for the watcher to print what is expected. */
    async after(change, expected) {
      printed = "";
      change();
      await until(() => expect(printed).toMatch(expected));
    },
  };
}
