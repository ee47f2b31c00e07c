/** ROS 2's own message files, hashes and recordings. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { compilerFor } from "../front/in-memory.ts";
import { runCpp } from "../support/cpp.ts";
import { CORPUS, scratch } from "../support/files.ts";
import { corpus, testWith } from "../support/needs.ts";
import { sampleExpression } from "../support/values.ts";
import { zdidl } from "../support/zdidl.ts";

const ROS = join(CORPUS, "../ros2");
const SHARE = join(ROS, "share");

const readJson = (name, reviver) => JSON.parse(readFileSync(join(ROS, name), "utf8"), reviver);
const cppName = (rosName) => rosName.replaceAll("/", "::");

/** The model of each file below a folder, by its path without the extension. */
function modelsIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(idl|msg|srv|action)$/.test(name));
  const compiler = compilerFor(
    Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")])),
  );
  return new Map(names.map((name) => [name.replace(/\.\w+$/, ""), compiler.compile(name).model]));
}

/** A declaration without what only says where and how it was written. */
const meaningOf = (declaration) =>
  JSON.stringify(declaration, (key, value) => {
    if (["location", "doc", "scope"].includes(key)) return undefined;
    if (typeof value === "bigint") return `${value}`;
    return value?.qualifiedName && key !== "" ? value.qualifiedName : value;
  });

testWith(corpus)("message files and rosidl's IDL for them give the same types, constants and defaults", () => {
  const fromMessages = modelsIn(SHARE);
  const fromIdl = modelsIn(join(CORPUS, "ros2"));
  expect(fromIdl.size).toBe(134);
  for (const [stem, model] of fromIdl) {
    // The corpus lacks the package that a service's events need.
    const declarations = fromMessages.get(stem).declarations.filter(({ name }) => !name.endsWith("_Event"));
    const meanings = (list) => list.flatMap((one) => (one.kind === "typedef" ? [] : meaningOf(one))).sort();
    expect(meanings(declarations), stem).toEqual(meanings(model.declarations));
  }
});

/** The recorded value of a message without fields lacks the member that stands in for them. */
const withFillers = (_, value) => (JSON.stringify(value) === "{}" ? { structure_needs_at_least_one_member: 0 } : value);

/** Prints the payload of each recorded sample as it is serialized again, after checking its value. */
function replay(recorded) {
  const declarations = [...modelsIn(SHARE).values()].flatMap((model) => model.declarations);
  const statements = recorded.map(({ type, payload, value }) => {
    const struct = declarations.find(({ qualifiedName }) => qualifiedName === cppName(type));
    return `replay(${sampleExpression(struct, value, "classic")}, {${[...Buffer.from(payload, "hex")]}});`;
  });
  return statements.join("\n");
}

const PRELUDE = `
  #include <check.hpp>
  template <class T> void replay(const T& expected, const std::vector<std::uint8_t>& payload) {
    const T sample = zerodds::wire::deserialize<T>(payload.data(), payload.size());
    CHECK(sample == expected);
    for (unsigned byte : zerodds::wire::serialize(sample)) std::printf("%02x", byte);
    std::puts("");
  }\n`;

/** Recordings have padding that is not zero, and do not count the last of it in the header. */
function expectSameBody(ours, recorded, type) {
  expect(ours.subarray(0, 2), type).toEqual(recorded.subarray(0, 2));
  const body = ours.subarray(4, ours.length - ours[3]);
  expect(Buffer.from(body.map((byte, at) => byte && recorded[at + 4])), type).toEqual(body);
  expect([0, 1, 2, 3], type).toContain(recorded.length - 4 - body.length);
}

testWith(corpus)("all of them generate, verify and compile, with ROS 2's hashes and recorded bytes", async () => {
  const out = scratch();
  const { generated, verified, diagnostics } = JSON.parse(
    (await zdidl(["generate", SHARE, "-o", out, "--json"])).stdout,
  );
  expect([generated.length, verified.length, diagnostics]).toEqual([177, 177, []]);

  const hashes = Object.entries(readJson("type-hashes.json"));
  const recorded = readJson("recorded.json", withFillers);
  const printHash = ([name]) => `std::puts(dds::topic::topic_type_support<${cppName(name)}>::ros_type_hash());`;
  const includes = generated.map((header) => `#include "${header}"\n`).join("");
  const program = `${includes}${PRELUDE}int main() { ${hashes.map(printHash).join("\n")} ${replay(recorded)} return failures(); }`;
  const lines = (await runCpp(program, { includes: [out] })).trim().split("\n");

  expect(lines).toHaveLength(hashes.length + recorded.length);
  expect(hashes.map(([name], index) => [name, lines[index]])).toEqual(hashes);
  for (const [index, { type, payload }] of recorded.entries()) {
    expectSameBody(Buffer.from(lines[hashes.length + index], "hex"), Buffer.from(payload, "hex"), type);
  }
});
