/** Reliable streams through Fast DDS's API, with our types and with fastddsgen's. */
import { join } from "node:path";
import { start } from "../../dds/network.ts";
import { buildProject } from "../../dds/peers.ts";
import { withFastDomain } from "../../fastdds/programs.ts";
import { ROOT } from "../../support/files.ts";
import { type Row, type Section, withPrograms } from "../row.ts";
import { alternate } from "../timing.ts";

const SIZES = [
  { work: "Small keyed samples", type: "Pose", count: 30_000, timesAsFast: 1 },
  { work: "Samples of 100 structs with strings", type: "Scene", count: 10_000, timesAsFast: 1.5 },
  { work: "Samples of 1 MB", type: "Image", count: 200, timesAsFast: 1 },
];

/** The first role prints the rate. Within a process, Fast DDS serializes each sample but uses no socket. */
const ROUTES = [
  { route: "in one process", roles: ["both"], scale: 5 },
  { route: "between two", roles: ["sub", "pub"], scale: 1 },
];

const rateOf = (program: string, words: string[], roles: string[]) => () =>
  withFastDomain(async (domain: string) => {
    const [reader] = await Promise.all(roles.map((role) => start(program, [domain, ...words, role])));
    return Number(reader.stdout);
  });

async function measure(): Promise<Row[]> {
  const binary = await buildProject(join(ROOT, "test/bench/fastdds"), { settings: [`-DZdIdl_DIR=${ROOT}/cmake`] });
  const rows: Row[] = [];
  for (const { route, roles, scale } of ROUTES) {
    for (const { work, type, count, timesAsFast } of SIZES) {
      const rate = (types: string) => rateOf(join(binary, "stream"), [`${count * scale}`, type, types], roles);
      const rates = await alternate({ ours: rate("ours"), theirs: rate("theirs") }, 7);
      rows.push({
        work: `${work}, ${route}`,
        beside: "fastddsgen's types",
        ...rates,
        unit: "/s",
        goal: { timesAsFast },
      });
    }
  }
  return rows;
}

export const fastdds: Section = {
  name: "fastdds",
  title: "Reliable samples through Fast DDS's API, on loopback",
  run: () => withPrograms(["cmake", "fastddsgen"], "Every row", measure),
};
