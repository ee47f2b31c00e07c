/**
 * A seeded ROS 2 package in the proportions of PX4's: flat messages of nine numbers on average, a few of fifty,
 * one field in seven an array, many constants and comments, and hardly any nesting.
 */
import { seeded } from "../support/random.ts";
import type { Files } from "./workloads.ts";

type Random = ReturnType<typeof seeded>;

const weighted = (weights: Record<string, number>) =>
  Object.entries(weights).flatMap(([item, weight]) => Array<string>(weight).fill(item));

const SCALARS = weighted({ float32: 32, bool: 23, uint8: 17, uint32: 10, uint64: 6, uint16: 5, float64: 2, int16: 2 });
const ELEMENTS = weighted({ float32: 20, uint8: 4, char: 3, uint32: 2, bool: 1, int16: 2 });
const LENGTHS = [2, 3, 3, 3, 4, 4, 8, 12, 16, 24, 72];
const FIELD_COUNTS = [2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 7, 8, 9, 10, 11, 13, 16, 22, 48];
const CONSTANT_COUNTS = [0, 0, 0, 0, 0, 1, 1, 4, 10, 27];
const WORDS = ["thrust", "rate", "bias", "offset", "variance", "mode", "valid", "heading", "current", "target"];

function field(random: Random, index: number): string {
  const type = random.chance(0.15) ? `${random.pick(ELEMENTS)}[${random.pick(LENGTHS)}]` : random.pick(SCALARS);
  const word = random.pick(WORDS);
  return `${type} ${word}_${index} # the ${word} as the estimator last reported it, in the body frame`;
}

function message(random: Random, index: number): string {
  const times = <Line>(count: number, line: (at: number) => Line) => Array.from({ length: count }, (_, at) => line(at));
  const lines = [
    "# One report of the flight controller.\n",
    "uint64 timestamp # microseconds since the start",
    ...times(random.pick(CONSTANT_COUNTS), (at) => `uint8 STATE_${at} = ${at} # one of the states`),
    ...times(random.pick(FIELD_COUNTS) - 1, (at) => field(random, at)),
    ...(index % 64 === 7 ? [`Report${index - 1}[4] parts`] : []),
  ];
  return `${lines.join("\n")}\n`;
}

/** As `{ "msg/Report0.msg": text }`. */
export function flightMessages(count: number): Files {
  const random = seeded(260);
  return Object.fromEntries(Array.from({ length: count }, (_, at) => [`msg/Report${at}.msg`, message(random, at)]));
}
