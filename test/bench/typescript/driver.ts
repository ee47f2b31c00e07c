/** Times the generated codec beside Foxglove's. It is bundled with that codec, and runs in a process of its own. */
import { parseIDL } from "@foxglove/omgidl-parser";
import * as omgidl from "@foxglove/omgidl-serialization";
import * as rosmsg2 from "@foxglove/rosmsg2-serialization";

const ROUNDS = 7;
const BATCH_MS = 4;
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

function holds(check) {
  try {
    return check();
  } catch {
    return false;
  }
}

/** For each operation, the contenders that give the right result: a peer is left out of what it cannot do. */
function tasksOf(definitions, codec, { name, xcdr, samples }) {
  const values = samples.map((json) => codec.fromJson(json));
  const options = { xcdr };
  const payloads = values.map((value) => codec.encode(value, options));
  // Foxglove's readers always share the payload's memory.
  const borrowing = { borrow: true };
  const ours = {
    encode: (value) => codec.encode(value, options),
    decode: name === "Blob" ? (payload) => codec.decode(payload, borrowing) : (payload) => codec.decode(payload),
  };
  const peers = {
    omgidl: omgidlPeer(definitions, codec.typeName, payloads[0][1]),
    rosmsg2: rosmsg2Peer(definitions, codec.typeName),
  };
  const isRight = {
    encode: (peer, i) => isSamePayload(payloads[i], peer.encode(values[i])),
    decode: (peer, i) => Buffer.compare(payloads[i], ours.encode(peer.decode(payloads[i]))) === 0,
  };
  return Object.entries({ encode: values, decode: payloads }).flatMap(([operation, inputs]) => {
    const able = Object.entries(peers).filter(([, peer]) =>
      holds(() => inputs.every((_, i) => isRight[operation](peer, i))),
    );
    if (able.length === 0) return [];
    return [["ours", ours], ...able].map(([who, each]) => ({
      name,
      xcdr,
      operation,
      who,
      work: each[operation],
      inputs,
    }));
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

/** The seconds for one call of each task: the best of several rounds in which all take turns. */
export function measure(idl, codecs, cases) {
  const definitions = parseIDL(idl);
  const tasks = cases.flatMap((each) => tasksOf(definitions, codecs[each.name], each));
  const calls = tasks.map(callsInBatch);
  const best = tasks.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, task] of tasks.entries()) best[i] = Math.min(best[i], millisecondsOf(task, calls[i]) / calls[i]);
  }
  return tasks.map(({ name, xcdr, operation, who }, i) => ({ name, xcdr, operation, who, seconds: best[i] / 1000 }));
}
