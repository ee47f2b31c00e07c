/** Times contenders in turns within one run, so that a busy moment of the machine falls on all of them. */
import { nodePath, nodes } from "../support/toolchains.ts";
import type { Row } from "./row.ts";

// With it, each start of Node reads a file of certificates, which would flatter every row that is counted in starts.
delete process.env.NODE_EXTRA_CA_CERTS;

/** The rows that `measure` gives with the path of that Node.js, or one skipped row if it is not installed. */
export async function withNode(version: string, work: string, measure: (node: string) => Promise<Row[]>) {
  const [[needs, isInstalled]] = Object.entries(nodes(version));
  return isInstalled ? measure(nodePath(version)) : [{ work, needs }];
}

export interface Contender {
  /** Not timed; runs before every turn. */
  prepare?(): unknown;
  run(): unknown;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The median of `rounds` figures from each function, for contenders that measure themselves. */
export async function alternate<Name extends string>(
  measures: Record<Name, () => Promise<number>>,
  rounds: number,
): Promise<Record<Name, number>> {
  const turns = Object.entries<() => Promise<number>>(measures).map(([name, measure]) => ({
    name,
    measure,
    figures: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const turn of round % 2 === 0 ? turns : turns.toReversed()) turn.figures.push(await turn.measure());
  }
  return Object.fromEntries(turns.map((turn) => [turn.name, median(turn.figures)])) as Record<Name, number>;
}

async function seconds(contender: Contender): Promise<number> {
  await contender.prepare?.();
  const start = performance.now();
  await contender.run();
  return (performance.now() - start) / 1000;
}

/** The median wall time, in seconds, of each contender. Named `ours` and `theirs`, the result spreads into a row. */
export function race<Name extends string>(contenders: Record<Name, Contender>, rounds: number) {
  const measures = Object.entries<Contender>(contenders).map(([name, each]) => [name, () => seconds(each)]);
  return alternate<Name>(Object.fromEntries(measures), rounds);
}
