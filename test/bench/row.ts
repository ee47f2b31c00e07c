/** What a section of the benchmark reports, and how a report is judged. */
import { hasProgram } from "../support/process.ts";

export type Goal =
  /** We are at least this many times as fast as the peer. */
  | { readonly timesAsFast: number }
  /** We cost at most this many times the yardstick. */
  | { readonly atMostTimes: number }
  /** Our own figure is below this, in the row's unit. */
  | { readonly below: number };

export interface Measurement {
  readonly work: string;
  readonly beside: string;
  readonly ours: number;
  readonly theirs: number;
  /** Seconds, megabytes and files are costs. A rate, "/s", is the only unit in which more is better. */
  readonly unit: "s" | "MB" | "files" | "/s";
  /** What stands beside it is a yardstick, and not a peer that does the same work. */
  readonly isYardstick?: boolean;
  /** Absent if the row is only reported. */
  readonly goal?: Goal;
}

export interface Skipped {
  readonly work: string;
  readonly needs: string;
}

export type Row = Measurement | Skipped;

export interface Section {
  /** Selects the section on the command line. */
  readonly name: string;
  readonly title: string;
  run(): Promise<Row[]>;
}

export interface Report {
  /** That of its section. */
  readonly name?: string;
  readonly title: string;
  readonly rows: readonly Row[];
}

/** The rows that `measure` gives, or one skipped row that names the programs which are not installed. */
export async function withPrograms(programs: string[], work: string, measure: () => Promise<Row[]>): Promise<Row[]> {
  const missing = programs.filter((name) => !hasProgram(name));
  return missing.length === 0 ? measure() : [{ work, needs: missing.join(", ") }];
}

/** How many times as fast as the peer we are, if that is what the row tells. */
export function speedup(row: Measurement): number | undefined {
  if (row.isYardstick || (row.goal && !("timesAsFast" in row.goal))) return undefined;
  if (row.unit === "s") return row.theirs / row.ours;
  return row.unit === "/s" ? row.ours / row.theirs : undefined;
}

export function isMet(row: Measurement, goal: Goal): boolean {
  if ("timesAsFast" in goal) return (speedup(row) ?? 0) >= goal.timesAsFast;
  return "atMostTimes" in goal ? row.ours / row.theirs <= goal.atMostTimes : row.ours < goal.below;
}
