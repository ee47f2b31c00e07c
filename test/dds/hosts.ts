/** Part of binding.test.ts: two hosts, which are network namespaces of the test's own, with one cable between them. */
import { spawn, spawnSync } from "node:child_process";
import { once as nextEvent } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, vi } from "vitest";
import { programs, testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { beside, start } from "./network.ts";

const CABLE = ["link", "add", "name", "near", "type", "veth", "peer", "name", "far"];
const [NEAR, FAR] = ["198.51.100.1", "198.51.100.2"];
const DOMAIN = "50";

const needs = {
  ...programs("ip", "unshare", "nsenter"),
  "the right to make network namespaces": spawnSync("unshare", ["-rn", "ip", ...CABLE]).status === 0,
};

/** A namespace lasts as long as its keeper, which ends with its input. */
async function newHost(...command) {
  const keeper = spawn(command[0], [...command.slice(1), "sh", "-c", "echo; exec cat"]);
  await nextEvent(keeper.stdout, "data");
  const enter = ["--target", `${keeper.pid}`, "--user", "--net", "--preserve-credentials"];
  return {
    keeper,
    enter,
    ip: (...args) => mustRun("nsenter", [...enter, "ip", ...args]),
    start: (program, args, variables) => start("nsenter", [...enter, program, DOMAIN, ...args], variables),
  };
}

async function plugIn(host, end, address) {
  await host.ip("address", "add", `${address}/24`, "dev", end);
  for (const device of ["lo", end]) await host.ip("link", "set", device, "up");
}

async function withHosts(use) {
  const near = await newHost("unshare", "-rn");
  const far = await newHost("nsenter", ...near.enter, "unshare", "-n");
  try {
    await near.ip(...CABLE, "netns", `${far.keeper.pid}`);
    await Promise.all([plugIn(near, "near", NEAR), plugIn(far, "far", FAR)]);
    // An interface is running a moment after both ends are up, and Cyclone passes over one that is not.
    for (const host of [near, far]) {
      await vi.waitFor(async () => expect((await host.ip("link")).stdout).toContain("state UP"), { timeout: 20_000 });
    }
    return await use(near, far);
  } finally {
    for (const { keeper } of [near, far]) keeper.stdin.end();
  }
}

/** An idlc program that looks for ours, on the cable alone. */
const startStranger = (far, echo) =>
  far.start(echo, ["t::Evolved"], {
    CYCLONEDDS_URI:
      `<General><Interfaces><NetworkInterface address="${FAR}"/></Interfaces><AllowMulticast>false</AllowMulticast></General>` +
      "<Discovery><ParticipantIndex>auto</ParticipantIndex><SPDPInterval>200ms</SPDPInterval>" +
      `<Peers><Peer address="${NEAR}"/></Peers></Discovery>`,
  });

/** How many packets the kernel has kept from the host's UDP sockets: the last column. */
function droppedAt({ keeper }) {
  const sockets = readFileSync(`/proc/${keeper.pid}/net/udp`, "utf8").trim().split("\n").slice(1);
  return sockets.reduce((sum, line) => sum + Number(line.trim().split(/\s+/).at(-1)), 0);
}

export function describeHosts({ ours, idlcEcho, needs: cycloneNeeds }) {
  const test = testWith({ ...cycloneNeeds, ...needs });

  describe("between two hosts", () => {
    test("by default nothing from the other host reaches our program, and it gets no sample", async () => {
      const [classic, echo] = [await ours("classic"), await idlcEcho()];
      const printed = await withHosts(async (near, far) => {
        const us = near.start(classic, ["alone"]);
        await Promise.race([nextEvent(us.child.stdout, "data"), us]);
        return beside(startStranger(far, echo), async () => {
          const hasKnocked = () => {
            us.child.stdin.write("a sample for each letter");
            expect(droppedAt(near)).toBeGreaterThan(1);
          };
          await vi.waitFor(hasKnocked, { timeout: 20_000 }).finally(() => us.child.stdin.end());
          return us;
        });
      });
      expect(printed).toEqual({ ours: "listening\n1 known, 0 matched\n", log: "", theirs: "" });
    });

    test("with the other host among the peers, they exchange", async () => {
      const [classic, echo] = [await ours("classic"), await idlcEcho()];
      const printed = await withHosts((near, far) =>
        beside(startStranger(far, echo), () => near.start(classic, ["evolved", `peer=${FAR}`])),
      );
      expect(printed).toEqual({ ours: "", log: "", theirs: "4 older 0\n" });
    });
  });
}
