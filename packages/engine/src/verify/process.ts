/** Runs the compiler. On Windows that may be a `.cmd` file, which Node's own `spawn` refuses. */
import spawn from "cross-spawn";
import { withSeparator } from "../paths.ts";

const MAX_OUTPUT_LINES = 40;

/** What the command printed, if it failed. */
export function complaintsOf([program, ...args]: readonly string[], cwd: string): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const child = spawn(program || '""', args, { cwd, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
    const chunks: Buffer[] = [];
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => chunks.push(chunk));
    child.on("error", reject).on("close", (status, signal) => {
      resolve(status === 0 ? undefined : `${Buffer.concat(chunks)}`.trim() || `It ended with ${signal ?? status}.`);
    });
  });
}

/** The start of a compiler's output, without the temporary `folder` and the chains of includes. */
export function excerpt(output: string, folder: string): string {
  const lines = output.replaceAll(withSeparator(folder), "").split(/\r?\n/);
  const isIncludeChain = (line: string) => /^(In file included| +) from /.test(line);
  return lines
    .filter((line) => !isIncludeChain(line))
    .slice(0, MAX_OUTPUT_LINES)
    .join("\n");
}
