import { join } from "node:path";
import { expect } from "vitest";
import { start } from "../dds/network.ts";
import { buildProject } from "../dds/peers.ts";
import { ROOT, scratch } from "../support/files.ts";
import { programs, testWith } from "../support/needs.ts";
import { run } from "../support/process.ts";
import { fastDds, linesOf, withFastDomain } from "./programs.ts";

const EXAMPLE = join(ROOT, "examples/fastdds-pubsub");

testWith(fastDds)("the example sends a classic type and its dispose, without TYPE_SUPPORT", async () => {
  const program = join(await buildProject(EXAMPLE), "weather");
  const [subscriber] = await withFastDomain((domain) =>
    Promise.all(["sub", "pub"].map((role) => start(program, [role, domain]))),
  );
  const reports = [20, 21, 22].map((celsius) => `{station: "Oslo", celsius: ${celsius}}`);
  expect(linesOf(subscriber)).toEqual([...reports, "Oslo has closed"]);
});

testWith(programs("cmake"))("without Fast DDS, the component says what to install", async () => {
  const { status, stderr } = await run("cmake", [
    "-S",
    EXAMPLE,
    "-B",
    scratch(),
    "-DCMAKE_DISABLE_FIND_PACKAGE_FastDDS=ON",
  ]);
  expect(status).not.toBe(0);
  expect(stderr.replace(/\s+/g, " ")).toContain(
    "and none was found. Install it (Debian 12: apt install libfastrtps-dev)",
  );
});
