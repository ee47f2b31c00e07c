/** Include lookups as the cache keeps them. There are many, and every run reads them all. */
import type { IncludeLookup } from "@zdidl/core/base";

export type PackedLookup = readonly [
  name: string,
  from: string,
  quoted: boolean,
  found: string,
  line: number,
  column: number,
  length: number,
];

export function pack({ name, from, quoted, found = "", location }: IncludeLookup): PackedLookup {
  const { line, column, length } = location ?? { line: 1, column: 1, length: 0 };
  return [name, from, quoted, found, line, column, length];
}

export function unpack([name, from, quoted, found, line, column, length]: PackedLookup): IncludeLookup {
  return { name, from, quoted, found: found || undefined, location: { file: from, line, column, length } };
}
