/** A checked view and one read of each element, beside FlatBuffers' verifier and the same reads. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CXX } from "../../support/cpp.ts";
import { ROOT, scratch } from "../../support/files.ts";
import { mustRun } from "../../support/process.ts";
import { generated } from "../../support/zdidl.ts";
import { type Row, type Section, withPrograms } from "../row.ts";
import { geometricMean } from "../timing.ts";

const HERE = join(ROOT, "test/bench/views");
const PEER = "FlatBuffers' verifier and the same reads";
/** Strings of random lengths are the worst case, since each length must be read before the next can be found. */
const CASES = {
  poses: "100 poses with a string of random length",
  pairs: "100 pairs of strings of random lengths",
  image: "A 1 MB image",
};

/** The best seconds of each "case side". */
async function measureAll(): Promise<Map<string, number>> {
  const cwd = scratch();
  const out = await generated({ "samples.idl": readFileSync(join(HERE, "samples.idl"), "utf8") }, "--views");
  await mustRun("flatc", ["--cpp", join(HERE, "samples.fbs")], { cwd });
  await mustRun(CXX, ["-std=c++17", "-O2", "-DNDEBUG", `-I${out}`, "-I.", join(HERE, "main.cpp"), "-o", "views"], {
    cwd,
  });
  const best = new Map<string, number>();
  for (const [, what, seconds] of (await mustRun("./views", [], { cwd })).stdout.matchAll(/^(.*) (\S+)$/gm)) {
    best.set(what, Math.min(best.get(what) ?? Infinity, Number(seconds)));
  }
  return best;
}

/** Our figure is the geometric mean of XCDR1 and XCDR2. */
function rows(best: Map<string, number>): Row[] {
  const ours = (names) => geometricMean(names.flatMap((name) => [1, 2].map((xcdr) => best.get(`${name} xcdr${xcdr}`))));
  const row = (work, names, timesAsFast): Row => {
    const theirs = geometricMean(names.map((name) => best.get(`${name} flat`)));
    return { work, beside: PEER, ours: ours(names), theirs, unit: "s", goal: { timesAsFast } };
  };
  return [
    row("A checked view, then one member of each element", Object.keys(CASES), 2),
    ...Object.entries(CASES).map(([name, work]) => row(work, [name], 1)),
    {
      work: "The 1 MB image",
      beside: "our view of a 1 KB image",
      ours: ours(["image"]),
      theirs: ours(["thumbnail"]),
      unit: "s",
      goal: { atMostTimes: 1.25 },
    },
  ];
}

export const views: Section = {
  name: "views",
  title: "Views",
  run: () => withPrograms(["flatc"], "Views", async () => rows(await measureAll())),
};
