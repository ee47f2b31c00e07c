/** The C++ compiler: how it is called, and how a new one is noticed without running it. */
import { existsSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";
import { signatureOf, statOf } from "../files.ts";
import { childOf } from "../paths.ts";
import type { Toolchain } from "../request.ts";

const WINDOWS = process.platform === "win32";
const PROGRAM_ENDINGS = WINDOWS ? ["", ".exe", ".cmd", ".bat"] : [""];
const hasFolder = (word: string) => basename(word) !== word;

/** The path of a program is one word, whatever it holds. Anything else is split at spaces outside quotes. */
export function commandOf({ compiler, args }: Toolchain, cwd: string): string[] {
  if (hasFolder(compiler) && statOf(resolve(cwd, compiler))?.isFile()) return [compiler, ...args];
  const words = compiler.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return [...words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")), ...args];
}

export function styleOf({ style }: Toolchain, command: readonly string[]): "gcc" | "msvc" {
  const looksLikeMsvc = command.some((word) => /^(clang-)?cl(\.(exe|cmd|bat))?$/i.test(basename(word)));
  return style ?? (looksLikeMsvc ? "msvc" : "gcc");
}

/** Every program that a word of the command can mean counts: a launcher such as ccache runs a later one on PATH. */
export function identityOf(toolchain: Toolchain, cwd: string): unknown {
  const command = commandOf(toolchain, cwd);
  const searchPath = process.env.PATH?.split(delimiter) ?? [];
  const programs = command
    .filter((word) => !word.startsWith("-"))
    .flatMap((word) =>
      hasFolder(word) ? resolve(cwd, word) : searchPath.map((folder) => childOf(folder || ".", word)),
    )
    .flatMap((path) => PROGRAM_ENDINGS.map((ending) => path + ending))
    .filter((path) => existsSync(path))
    .flatMap((path) => statOf(path) ?? [])
    .filter((stats) => stats.isFile() && (WINDOWS || stats.mode & 0o111))
    .map(signatureOf);
  // npm adds folders to PATH, which must not make the same compiler look new.
  return [command, toolchain.style, [...new Set(programs)]];
}
