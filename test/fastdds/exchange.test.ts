/** Our types through Fast DDS's API, with each kind of peer. programs/protocol.h has the conversation. */
import { join } from "node:path";
import { describe, expect } from "vitest";
import { start } from "../dds/network.ts";
import { testWith } from "../support/needs.ts";
import { bothVendors, built, talk, withFastDomain } from "./programs.ts";

const test = testWith(bothVendors);

const FINAL = ["Pair", "Triple", "Small", "Named", "Coded", "Chosen"];
const ALL = [...FINAL, "Grown", "Tagged", "Sparse", "Wide"];
/** fastddsgen 2 passes over `@mutable` and `@optional`. */
const OF_FASTDDSGEN_2 = [...FINAL, "Grown", "Wide"];
/** Fast DDS sends a dispose with the key hash alone, from which Cyclone's own types cannot get these keys. */
const HASHED = ["Triple", "Named", "Grown"];

const ofDriver = (types) => types.map((type) => `${type} understood, our handles, disposed 0`);
const ofEcho = (types, lost = []) =>
  types.map((type) => `${type} understood, disposed${lost.includes(type) ? "" : " 0"}`);

async function expectExchange(driver, echo, types) {
  expect(await talk(driver, echo, types)).toEqual({ driver: ofDriver(types), echo: ofEcho(types) });
}

/** The word for each XCDR version that this Fast DDS can announce. */
const versions = async () => ((await built()).hasXcdr2 ? ["", "xcdr2"] : [""]);
const generatedTypes = async () => ((await built()).hasXcdr2 ? ALL : OF_FASTDDSGEN_2);
const dialect = async () => ((await built()).hasXcdr2 ? "cdr2" : "cdr1");

async function idlcTypes(version) {
  const { isCyclone11 } = await built();
  if (version === "xcdr2") return ALL.filter((type) => type !== "Wide" || isCyclone11);
  return isCyclone11 ? ALL : FINAL;
}

describe.each(["classic_driver", "native_driver"])("%s", (driver) => {
  test("exchanges data and disposes with fastddsgen's types, under the same handles", async () => {
    for (const version of await versions()) {
      await expectExchange(`${driver} ${version}`, `generated_echo ${version}`, await generatedTypes());
    }
  });

  test("exchanges data and disposes with our types on Cyclone", async () => {
    for (const version of await versions()) {
      await expectExchange(`${driver} ${version}`, `cyclone_echo ${version} ${await dialect()}`, ALL);
    }
  });

  test("exchanges data with idlc's types, and every dispose that they can read", async () => {
    // Cyclone 11 looks for member headers in the hash of a mutable type's key.
    const lost = (await built()).isCyclone11 ? [...HASHED, "Tagged"] : HASHED;
    for (const version of await versions()) {
      const types = await idlcTypes(version);
      const said = await talk(`${driver} ${version} standard aligned layered`, `idlc_echo ${version}`, types);
      expect(said).toEqual({ driver: ofDriver(types), echo: ofEcho(types, lost) });
    }
  });

  test("passes its checks within one process", async () => {
    const { folder } = await built();
    const { stdout } = await withFastDomain((domain) => start(join(folder, driver), [domain, "checks"]));
    expect(stdout).toContain("cannot encode t::Coded: ");
    expect(stdout).toContain("cannot decode t::Named: ");
  });
});

test("classic and native types exchange data and disposes with each other", async () => {
  for (const version of await versions()) {
    await expectExchange(`classic_driver ${version}`, `native_driver echo ${version}`, ALL);
  }
});

test("our types on Cyclone exchange data and disposes with fastddsgen's", async () => {
  for (const version of await versions()) {
    const driver = `cyclone_echo drive ${version} ${await dialect()}`;
    await expectExchange(driver, `generated_echo ${version}`, await generatedTypes());
  }
});

test("without the transport layer, a key that Fast DDS drops disposes of no other instance", async () => {
  const types = ["Pair", "Triple", "Named"];
  const { driver } = await talk("native_driver", "idlc_echo", types);
  const disposed = (await built()).decodesKeys ? / disposed 0$/ : / disposed( \?)?$/;
  expect(driver).toEqual(types.map(() => expect.stringMatching(disposed)));
});

test("a partition, a deadline and a listener work with an idlc program", async () => {
  expect(await talk("classic_driver policies", "idlc_echo policies Small")).toEqual({
    driver: ["heard the echo and a missed deadline; 0 matches outside the partition"],
    echo: ["Small understood, disposed"],
  });
});

/** As rosidl computes them. The hash does not depend on defaults or comments, which our message files leave out. */
const ROS_HASHES = {
  chatter: "RIHS01_df668c740482bbd48fb39d76a70dfd4bd59db1288021743503259e948f6b1a18",
  imu: "RIHS01_7d9a00ff131080897a5ec7e26e315954b8eae3353c3f995c55faf71574000b5b",
  wide: "RIHS01_5a2c8ddb2054600023b9a180652f2ba895373217cad4b1f0fc1258c9e4424a79",
};

for (const ours of ["classic_driver", "native_driver", "cyclone_echo"]) {
  test(`${ours} talks to a stand-in for a ROS 2 node on rmw_fastrtps`, async () => {
    const { driver, echo } = await talk(ours, "generated_echo", ["ros"]);
    expect(driver).toEqual(["chatter answered", "imu answered", "wide answered"]);
    const read = ["chatter: hello", "imu: 17 hull 1 9.81 0.5", "wide: 68.69.4e16.d83d.de00."];
    const announced = Object.entries(ROS_HASHES).map(([topic, hash]) => `rt/${topic} announces typehash=${hash};`);
    expect(echo).toEqual(expect.arrayContaining([...read, ...announced]));
  });
}
