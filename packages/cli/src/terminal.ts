/** All printing. Node sets up `process.stdout` and `process.stderr` at first use, which a quiet run avoids. */
import { writeSync } from "node:fs";
import type { Diagnostic } from "@zdidl/core/base";
import type { Progress } from "@zdidl/engine";
import { attempt } from "@zdidl/engine";
import type { Viewpoint } from "@zdidl/engine/report";

const PROGRESS_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

const streams = new Set<NodeJS.WriteStream>();

function write(stream: NodeJS.WriteStream, text: string): void {
  // A reader such as `head` may leave early.
  if (!streams.has(stream)) streams.add(stream.on("error", () => {}));
  stream.write(text);
}

export function print(text: string): void {
  // A short line of ASCII is written whole or not at all, and reads the same on every console.
  if (streams.size === 0 && /^[ -~]{0,200}\n$/.test(text) && attempt(() => writeSync(1, text))) return;
  write(process.stdout, text);
}

export const printError = (text: string) => write(process.stderr, text);

/** Spares Node's tidying up, unless a stream may still have something to write. */
export function exit(status: number): void {
  process.exitCode = status;
  if (streams.size === 0) process.exit();
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const isTerminal = () => process.stderr.isTTY && process.env.TERM !== "dumb";

export async function printDiagnostics(diagnostics: readonly Diagnostic[], viewpoint: Viewpoint): Promise<void> {
  if (diagnostics.length === 0) return;
  const { formatDiagnostics } = await import("@zdidl/engine/report");
  printError(`${formatDiagnostics(diagnostics, viewpoint, isTerminal() && !process.env.NO_COLOR)}\n`);
}

export function printUsageError(error: Error): void {
  printError(`zdidl: error: ${error.message}\n`);
}

/** One line on a terminal that follows a long run, and goes when it ends. */
export function startProgress(): { progress: Progress; stop(): void } {
  let next = Date.now() + PROGRESS_AFTER_MS;
  let line = "";
  let drawn = false;
  let timer: NodeJS.Timeout | undefined;

  function draw(): void {
    if (Date.now() < next || !isTerminal()) return;
    next = Date.now() + PROGRESS_EVERY_MS;
    drawn = true;
    printError(CLEAR_LINE + line);
  }
  return {
    progress(activity, done, total) {
      line = `zdidl: ${activity} ${done}/${total}`;
      // Nothing reports while the compiler runs.
      if (activity === "verifying") timer ??= setInterval(draw, PROGRESS_EVERY_MS);
      draw();
    },
    stop() {
      if (timer) clearInterval(timer);
      if (drawn) printError(CLEAR_LINE);
    },
  };
}
