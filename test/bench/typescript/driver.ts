/** Times the generated codec beside Foxglove's. It is bundled with that codec, and runs in a process of its own. */
import { parseIDL } from "@foxglove/omgidl-parser";
import * as omgidl from "@foxglove/omgidl-serialization";
import * as rosmsg2 from "@foxglove/rosmsg2-serialization";

const ROUNDS = 30;
const BATCH_MS = 4;
/** A large copy takes three times as long into fresh pages, and who gets those is luck. So each is timed alone. */
const COPIES_IN_TURN = 128;
const BLOB = "Blob";
const WARM_UP_MS = 30;
const HEADER_SIZE = 4;

function omgidlPeer(definitions, name, kind) {
  const writer = new omgidl.MessageWriter(name, definitions, { kind });
  const reader = new omgidl.MessageReader(name, definitions);
  return { encode: (value) => writer.writeMessage(value), decode: (payload) => reader.readMessage(payload) };
}

function rosmsg2Peer(definitions, name) {
  const rootFirst = definitions.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
  const flat = rootFirst.map((type) => ({
    name: type.name,
    definitions: type.definitions.map(({ arrayLengths, ...field }) => ({ ...field, arrayLength: arrayLengths?.[0] })),
  }));
  const [writer, reader] = [new rosmsg2.MessageWriter(flat), new rosmsg2.MessageReader(flat)];
  return { encode: (value) => writer.writeMessage(value), decode: (payload) => reader.readMessage(payload) };
}

/** Foxglove neither pads a payload to 4 bytes nor counts that padding. */
function isSamePayload(ours, theirs) {
  const body = ours.subarray(HEADER_SIZE, ours.length - ours[3]);
  return ours[1] === theirs[1] && Buffer.compare(body, theirs.subarray(HEADER_SIZE)) === 0;
}

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** For each operation, the contenders that give the right result: a peer is left out of what it cannot do. */
function tasksOf(definitions, codec, { name, xcdr, samples }) {
  const values = samples.map((json) => codec.fromJson(json));
  const options = { xcdr };
  const payloads = values.map((value) => codec.encode(value, options));
  const borrowing = { borrow: true };
  const ours = {
    encode: (value) => codec.encode(value, options),
    decode: (payload) => codec.decode(payload),
    borrow: (payload) => codec.decode(payload, borrowing),
  };
  const peers = {
    omgidl: omgidlPeer(definitions, codec.typeName, payloads[0][1]),
    rosmsg2: rosmsg2Peer(definitions, codec.typeName),
  };
  const task = (operation, who, work, inputs) => ({ name, xcdr, operation, who, work, inputs });
  const theirs = Object.entries(peers).flatMap(([who, peer]) => {
    // A peer encodes the values that it decodes, since it has enums as numbers.
    const decoded = attempt(() => payloads.map(peer.decode));
    const allMatch = (check) => attempt(() => decoded.every((value, i) => check(payloads[i], value)));
    const decodes = allMatch((payload, value) => Buffer.compare(payload, ours.encode(codec.fromJson(value))) === 0);
    const encodes = allMatch((payload, value) => isSamePayload(payload, peer.encode(value)));
    // Foxglove's readers always share the payload's memory, so a caller that keeps the octets copies them.
    const decode = name === BLOB ? (payload) => peer.decode(payload).bytes.slice() : peer.decode;
    return [
      encodes && task("encode", who, peer.encode, decoded),
      decodes && task("decode", who, decode, payloads),
      decodes && name === BLOB && task("borrow", who, peer.decode, payloads),
    ];
  });
  return Object.entries(ours).flatMap(([operation, work]) => {
    const own = task(operation, "ours", work, operation === "encode" ? values : payloads);
    const rivals = theirs.filter((each) => each?.operation === own.operation);
    return rivals.length > 0 ? [own, ...rivals] : [];
  });
}

function millisecondsOf({ work, inputs }, calls) {
  const start = performance.now();
  for (let i = 0; i < calls; i++) globalThis.kept = work(inputs[i % inputs.length]);
  return performance.now() - start;
}

function callsInBatch(task) {
  let calls = task.inputs.length;
  while (millisecondsOf(task, calls) < WARM_UP_MS) calls *= 2;
  return Math.ceil((calls * BATCH_MS) / millisecondsOf(task, calls));
}

/** The milliseconds for one call. */
function takeTurn(task, calls) {
  if (task.name !== BLOB || task.operation === "borrow") return millisecondsOf(task, calls) / calls;
  return Math.min(...Array.from({ length: COPIES_IN_TURN }, () => millisecondsOf(task, 1)));
}

/** The seconds for one call of each task: the best of several rounds in which all take turns. */
export function measure(idl, codecs, cases) {
  const definitions = parseIDL(idl);
  const tasks = cases.flatMap((each) => tasksOf(definitions, codecs[each.name], each));
  const calls = tasks.map(callsInBatch);
  const best = tasks.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    const turns = [...tasks.entries()];
    for (const [i, task] of round % 2 === 0 ? turns : turns.toReversed()) {
      best[i] = Math.min(best[i], takeTurn(task, calls[i]));
    }
  }
  return tasks.map(({ name, xcdr, operation, who }, i) => ({ name, xcdr, operation, who, seconds: best[i] / 1000 }));
}
