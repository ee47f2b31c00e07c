/** What a comparison of two versions reports. */
import type { Diagnostic } from "../../compilation.ts";
import { FINDINGS, type FindingCode, type Wording } from "../../diagnostics/compat-messages.ts";
import type { Named } from "../../model/model.ts";

export type Side = "old" | "new";
/** Whose readers fail to read the other version's writers. */
export type Readers = Side | "both";
/** One thing, in each of the two versions. */
export type Both<T> = Readonly<Record<Side, T>>;

export const SIDES = ["new", "old"] as const;
export const other = (side: Side): Side => (side === "old" ? "new" : "old");

export interface Finding extends Diagnostic {
  readonly code: FindingCode;
  /** The type, then members: `geo::Track.points[].x`. */
  readonly path: string;
  readonly readers: Readers;
  /** A safe way to make the change. */
  readonly advice: string;
}

/** Where a finding goes. */
export interface Site {
  readonly path: string;
  /** Gives the location: in the new version, wherever that has one. */
  readonly at: Named;
  /** What the finding is about, if that is not `at`. A code is reported once for it, however many types inherit it. */
  readonly subject?: Named | undefined;
  /** The typedef that the type at this site comes from. */
  readonly alias?: Named | undefined;
  /** Follows the path in the message. */
  readonly qualifier?: string;
}

export interface Problem extends Wording {
  readonly code: FindingCode;
  /** Both, unless given. */
  readonly readers?: Readers;
  /** Makes it a warning: the endpoints still match, and this is what those readers do. */
  readonly loss?: string | undefined;
}

/** A change that is breaking for both versions. */
export function problem<Code extends FindingCode>(code: Code, ...args: Parameters<(typeof FINDINGS)[Code]>): Problem {
  const word: (...args: never[]) => Wording = FINDINGS[code];
  return { code, ...word(...(args as never[])) };
}

function consequence(readers: Readers, loss: string | undefined): string {
  if (readers === "both") return loss ? `old and new readers ${loss}` : "old and new peers cannot read each other";
  return `${readers} readers ${loss ?? `cannot read ${other(readers)} writers`}`;
}

export function findingOf(site: Site, { code, change, advice, note, readers = "both", loss }: Problem): Finding {
  const { path, at, alias, qualifier } = site;
  return {
    severity: loss ? "warning" : "error",
    code,
    message: `${path}${qualifier ? `, ${qualifier},` : ""} ${change}, so ${consequence(readers, loss)}; ${advice}`,
    location: at.location,
    notes: [
      ...(alias ? [{ message: `through the typedef ${alias.name}`, location: alias.location }] : []),
      ...(note ? [{ message: note }] : []),
    ],
    path,
    readers,
    advice,
  };
}
