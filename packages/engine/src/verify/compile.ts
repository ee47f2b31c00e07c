/** Has the C++ compiler check classic regions, cut out into a temporary folder. */
import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type { Diagnostic } from "@zdidl/core/compilation";
import { BEGIN_MARKER, END_MARKER } from "@zdidl/core/markers";
import { attempt, hashOf, isSystemError } from "../files.ts";
import { type Graph, includedFirst } from "../graph.ts";
import { RUNTIME_FOLDER } from "../installation.ts";
import { type Entry, namesOf } from "../manifest.ts";
import { childOf, withSeparator } from "../paths.ts";
import { problem, type Toolchain } from "../request.ts";
import type { Run } from "../run.ts";
import { temporaryFolder } from "../temporary.ts";
import { batchesOf, slices } from "./batches.ts";
import { checkingFlags, commandOf } from "./toolchain.ts";

/** Below this many bytes of regions, starting one more compiler costs more than it saves. */
const BYTES_PER_PROCESS = 300_000;
const MAX_OUTPUT_LINES = 40;

/** `pending` has included files first, so the header that is blamed is the one at fault. */
export async function compileRegions(
  run: Run,
  toolchain: Toolchain,
  graph: Graph,
  pending: readonly Entry[],
): Promise<Diagnostic[]> {
  const { cwd, imports } = run.request;
  const entryOf = (path: string) => graph.entries.get(path) as Entry;
  const needed = includedFirst(pending, entryOf);
  const regions = new Map<string, string>();
  for (const entry of needed) if (entry.region !== undefined) regions.set(entry.path, await regionOf(run, entry));
  const batches = batchesOf(
    pending.map(({ path }) => path),
    needed.map((entry) => ({ ...entry, names: namesOf(entry) })),
  ).flatMap((batch) => {
    const bytes = batch.reduce((sum, path) => sum + (regions.get(path)?.length ?? 0), 0);
    return slices(batch, Math.min(availableParallelism(), Math.ceil(bytes / BYTES_PER_PROCESS)));
  });

  const { folder, remove } = temporaryFolder("zdidl-verify-");
  const command = commandOf(toolchain, cwd);
  const folders = [folder, RUNTIME_FOLDER, ...new Set(imports.map(({ headers }) => headers))];
  const flags = checkingFlags(toolchain, command, folders);
  let count = 0;
  let done = 0;

  /** A batch that fails is halved: its headers may only be clashing with each other. */
  async function blame(batch: readonly string[]): Promise<Diagnostic | undefined> {
    const source = join(folder, `batch-${count++}.cpp`);
    // Included files come first, as compilers stop at 200 nested includes.
    const includes = includedFirst(batch.map(entryOf), entryOf).map(({ header }) => `#include "${header}"\n`);
    writeFileSync(source, `${includes.join("")}typedef int zd_never_empty;\n`);
    run.progress?.("verifying", done, pending.length);
    const output = await complaintsOf([...command, ...flags, source], cwd);
    if (output === undefined) {
      done += batch.length;
      return undefined;
    }
    if (batch.length === 1) return refusal(entryOf(batch[0] as string), toolchain, excerpt(output, folder));
    const [first = [], second = []] = slices(batch, 2);
    return (await blame(first)) ?? blame(second);
  }

  const errors = new Map<number, Diagnostic>();
  const queue = batches.entries();
  async function work(): Promise<void> {
    for (const [index, batch] of queue) {
      const error = await blame(batch);
      if (error) errors.set(index, error);
      if (errors.size > 0) return;
    }
  }

  try {
    for (const [path, region] of regions) writeRegion(folder, entryOf(path).header, region);
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    return errors.size === 0 ? [] : [errors.get(Math.min(...errors.keys())) as Diagnostic];
  } catch (error) {
    if (!isSystemError(error) || !error.syscall?.startsWith("spawn")) throw error;
    const reason = error.code === "ENOENT" ? "was not found" : `cannot be run (${error.code})`;
    const advice = "install one, name another with --compiler or CXX, or skip verification with --no-verify";
    return [problem("no-compiler", `the C++ compiler '${command[0]}' ${reason}; ${advice}`)];
  } finally {
    remove();
  }
}

/** A header in the output folder that has this very region spares the parser. */
async function regionOf({ request, builder }: Run, { path, header, region }: Entry): Promise<string> {
  const text = attempt(() => readFileSync(childOf(request.outDir, header), "utf8")) ?? "";
  const cut = text.slice(text.indexOf(BEGIN_MARKER), text.lastIndexOf(END_MARKER) + END_MARKER.length + 1);
  return hashOf(cut) === region ? cut : ((await builder()).build(path).region as string);
}

function writeRegion(folder: string, header: string, region: string): void {
  const guard = `ZD_VERIFY_${Buffer.from(hashOf(header)).toString("hex")}`;
  const path = childOf(folder, header);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#ifndef ${guard}\n#define ${guard}\n${region}\n#endif\n`);
}

/** What the command printed, if it failed. */
function complaintsOf([program, ...args]: readonly string[], cwd: string): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const child = spawn(program || '""', args, { cwd, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
    const chunks: Buffer[] = [];
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => chunks.push(chunk));
    child.on("error", reject).on("close", (status, signal) => {
      resolve(status === 0 ? undefined : `${Buffer.concat(chunks)}`.trim() || `It ended with ${signal ?? status}.`);
    });
  });
}

function excerpt(output: string, folder: string): string {
  const lines = output.replaceAll(withSeparator(folder), "").split(/\r?\n/);
  const isIncludeChain = (line: string) => /^(In file included| +) from /.test(line);
  return lines
    .filter((line) => !isIncludeChain(line))
    .slice(0, MAX_OUTPUT_LINES)
    .join("\n");
}

function refusal({ path, header }: Entry, { compiler }: Toolchain, output: string): Diagnostic {
  const advice = "mend the cause below, choose another compiler with --compiler, or skip this check with --no-verify";
  return problem("verification-failed", `the classic region of ${header} does not compile as C++03; ${advice}`, {
    location: { file: path, line: 1, column: 1, length: 0 },
    notes: [{ message: `${compiler} says:\n${output}` }],
  });
}
