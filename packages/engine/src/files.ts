import { hash } from "node:crypto";
import { closeSync, type Dirent, openSync, readdirSync, readSync, type Stats, statSync } from "node:fs";
import { withSeparator } from "./paths.ts";

export const hashOf = (content: string | Uint8Array) => hash("sha256", content, "base64url").slice(0, 22);

/** Only the pages that are used cost anything, and each further block costs time. */
const BLOCK_SIZE = 1 << 23;
let buffer = Buffer.allocUnsafeSlow(BLOCK_SIZE);

/**
 * The file's bytes, valid until the next call of this or the two functions below. It stops once it has more than `limit`.
 * Reusing one buffer makes this several times faster than `readFileSync` on many small files.
 */
export function borrowBytes(path: string, limit = Number.POSITIVE_INFINITY): Buffer {
  const descriptor = openSync(path, "r");
  try {
    let length = 0;
    for (;;) {
      if (length === buffer.length) buffer = Buffer.concat([buffer], Math.max(length * 2, BLOCK_SIZE));
      const count = readSync(descriptor, buffer, length, buffer.length - length, null);
      length += count;
      if (count === 0 || length > limit) return buffer.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** As `borrowBytes`, but later reads go behind these bytes. */
export function keepBytes(path: string, limit?: number): Buffer {
  const bytes = borrowBytes(path, limit);
  buffer = buffer.subarray(bytes.length);
  return bytes;
}

/** As UTF-8, in the same blocks. `Buffer.from` would first measure the text, and then allocate for it. */
export function keepText(text: string): Buffer {
  const mostBytes = text.length * 3;
  if (mostBytes > BLOCK_SIZE) return Buffer.from(text);
  if (mostBytes > buffer.length) buffer = Buffer.allocUnsafeSlow(BLOCK_SIZE);
  const bytes = buffer.subarray(0, buffer.write(text));
  buffer = buffer.subarray(bytes.length);
  return bytes;
}

/** The result of a file operation, or nothing if the system refuses it. */
export function attempt<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}

export const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && "syscall" in error;

/** "no space left on device", out of "ENOSPC: no space left on device, write". */
export const reasonOf = (error: Error) => error.message.replace(/^\w+: ([^,]+),.*/s, "$1");

export const statOf = (path: string): Stats | undefined => attempt(() => statSync(path, { throwIfNoEntry: false }));

/** It changes whenever the file does, as no program can set the change time. No cached result of IDL rests on it. */
export const signatureOf = (stats: Stats) => `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;

/** The first bytes of a file. */
export function readHead(path: string, size: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const head = Buffer.allocUnsafe(size);
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** Calls `visit` for all that is below `folder`, and enters each entry for which it returns true. */
export function walk(folder: string, visit: (path: string, entry: Dirent) => boolean): void {
  const prefix = withSeparator(folder);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (visit(prefix + entry.name, entry)) walk(prefix + entry.name, visit);
  }
}

/** What a search of the user's folders passes over. */
export const isHidden = (name: string) => name.startsWith(".") || name === "node_modules";
