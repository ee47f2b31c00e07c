/** Reliable streams between two processes, with our types and with idlc's, on the same Cyclone DDS. */
import { join } from "node:path";
import { LOOPBACK, start, withDomain } from "../../dds/network.ts";
import { buildProject } from "../../dds/peers.ts";
import { ROOT } from "../../support/files.ts";
import { type Row, type Section, withPrograms } from "../row.ts";
import { alternate } from "../timing.ts";

const BATCHING = "<Internal><WriteBatch>true</WriteBatch></Internal>";

const STREAMS = [
  { work: "Small keyed samples", type: "Pose", count: 100_000, tuning: "", goalInApi: 1 },
  { work: "The same, both with write batching", type: "Pose", count: 400_000, tuning: BATCHING, goalInApi: 1 },
  { work: "Samples of 100 structs with strings", type: "Scene", count: 20_000, tuning: "", goalInApi: 1.5 },
  { work: "Samples of 1 MB", type: "Image", count: 400, tuning: "", goalInApi: 1 },
];

const rowOf = (work: string, ours: number, theirs: number, timesAsFast: number): Row => ({
  work,
  beside: "an idlc program",
  ours,
  theirs,
  unit: "/s",
  goal: { timesAsFast },
});

async function measure(): Promise<Row[]> {
  const binary = await buildProject(join(ROOT, "test/bench/dds"), { settings: [`-DZdIdl_DIR=${ROOT}/cmake`] });
  const rows: Row[] = [];
  for (const { work, type, count, tuning, goalInApi } of STREAMS) {
    const rate = (program: string) => () =>
      withDomain(async (domain: string) => {
        const side = (role: string) =>
          start(join(binary, program), [role, domain, type, `${count}`], { CYCLONEDDS_URI: LOOPBACK + tuning });
        const [subscriber] = await Promise.all([side("sub"), side("pub")]);
        return Number(subscriber.stdout);
      });
    const contenders = { ours: rate("ours"), theirs: rate("theirs"), inApi: rate("ours_in_api") };
    // Small samples spend nine tenths of their time in Cyclone and the kernel, so their ratio is near the noise.
    const { ours, theirs, inApi } = await alternate(contenders, type === "Pose" ? 17 : 9);
    rows.push(rowOf(work, ours, theirs, 1), rowOf(`${work}, through Cyclone's API`, inApi, theirs, goalInApi));
  }
  return rows;
}

export const dds: Section = {
  name: "dds",
  title: "Reliable samples from one process to another, on loopback",
  run: () => withPrograms(["cmake", "idlc"], "Every row", measure),
};
