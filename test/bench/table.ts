/** Rows as a Markdown table, aligned so that it also reads well in a terminal. */
import { type Goal, isMet, type Measurement, type Report, type Row, speedup } from "./row.ts";

const HEADINGS = ["Work", "Beside", "ZdIdl", "Theirs", "Ratio", "Goal", "Result"];
const TIME_UNITS = [
  [1, "s"],
  [1e-3, "ms"],
  [1e-6, "µs"],
] as const;

export const rounded = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function figure(value: number, unit: Measurement["unit"]): string {
  if (unit !== "s") return unit === "/s" ? `${rounded(value)}/s` : `${rounded(value)} ${unit}`;
  const [scale, name] = TIME_UNITS.find(([least]) => value >= least) ?? [1e-9, "ns"];
  return `${rounded(value / scale)} ${name}`;
}

function ratio(row: Measurement): string {
  const times = speedup(row);
  if (times !== undefined) return `${rounded(times)}× as fast`;
  return row.unit === "files" ? "" : `${rounded(row.ours / row.theirs)}× the cost`;
}

function describe(goal: Goal, unit: Measurement["unit"]): string {
  if ("timesAsFast" in goal) return `at least ${goal.timesAsFast}×`;
  if ("atMostTimes" in goal) return `at most ${goal.atMostTimes}×`;
  return unit === "files" && goal.below === 1 ? "none" : `under ${figure(goal.below, unit)}`;
}

function cells(row: Row): string[] {
  if ("needs" in row) return [row.work, "", "", "", "", "", `skipped: needs ${row.needs}`];
  const verdict = row.goal ? [describe(row.goal, row.unit), isMet(row, row.goal) ? "met" : "missed"] : ["", ""];
  return [row.work, row.beside, figure(row.ours, row.unit), figure(row.theirs, row.unit), ratio(row), ...verdict];
}

export function table({ title, rows }: Report): string {
  const body = rows.map(cells);
  const widths = HEADINGS.map((heading, at) => Math.max(heading.length, ...body.map((line) => line[at].length)));
  const lines = [HEADINGS, widths.map((width) => "-".repeat(width)), ...body];
  const text = lines.map((line) => `| ${line.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |\n`);
  return `### ${title}\n\n${text.join("")}`;
}
