import { expect, test } from "vitest";
import { parseIdl } from "../../packages/core/src/parse-idl.ts";
import { typeInformationOf, typeMappingOf } from "../../packages/core/src/xtypes/typeobject/index.ts";
import { scratch } from "../support/files.ts";
import { buildWithIdlc, cycloneC } from "../support/idlc.ts";
import { testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { seeded } from "../support/random.ts";
import { idlOf, randomSchema, times } from "../support/random-idl.ts";
import { randomValue } from "../support/random-values.ts";
import { cppType, sampleExpression } from "../support/values.ts";
import { assignInC } from "./c-values.ts";
import { runChecks } from "./run-checks.ts";

const SEED = Number(process.env.ZDIDL_SEED ?? 1);
const MODULES = 4;

/** Random IDL, and two random values of each of its structs and unions. */
function randomSamples(options) {
  const random = seeded(SEED);
  const idl = times(MODULES, (index) => idlOf(randomSchema(random, 8, options), `m${index}`)).join("");
  const types = parseIdl(idl).declarations.filter(({ kind }) => kind === "struct" || kind === "union");
  return { idl, types, samples: types.flatMap((type) => times(2, () => ({ type, value: randomValue(random, type) }))) };
}

const SAME_IN_BOTH = `
template <class Native, class Classic> void expect_same_in_both(const Native& native, const Classic& classic) {
  using Conv = zerodds::classic::Conv<Classic>;
  expect(Conv::to_native(classic) == native, "wrong to_native");
  expect(Conv::from_native(native) == classic, "wrong from_native");
  expect(Support<Native>::key_hash(native) == Support<Classic>::key_hash(classic), "the key hashes differ");
  for (Form form : all_forms) {
    const Bytes bytes = encoded(native, form);
    expect_bytes(encoded(classic, form), to_hex(bytes).c_str());
    expect_decodes(bytes, form, native);
    expect_decodes(bytes, form, classic);
  }
}`;

test("random samples make round trips in every form, alike as classic and native types", async () => {
  const { idl, samples } = randomSamples();
  const checks = samples.map(({ type, value }) => {
    const both = ["native", "classic"].map((mapping) => sampleExpression(type, value, mapping));
    return `current_case = "${type.qualifiedName}"; expect_same_in_both(${both.join(", ")});`;
  });
  await runChecks(idl, checks, { helpers: SAME_IN_BOTH });
});

const cName = (type) => type.qualifiedName.replaceAll("::", "_");

/** Prints each type's two blobs, then each sample in every form that Cyclone has for its type: a line for each. */
const cycloneProgram = (types, samples) => `#include <dds/dds.h>
#include <dds/ddsi/ddsi_cdrstream.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "random.h"

static void print(const char* name, const unsigned char* bytes, size_t size) {
  printf("%s=", name);
  for (size_t i = 0; i < size; i++) printf("%02x", bytes[i]);
  printf(" ");
}

static void print_blobs(const dds_topic_descriptor_t* type) {
  print("information", type->type_information.data, type->type_information.sz);
  print("mapping", type->type_mapping.data, type->type_mapping.sz);
  puts("");
}

static void print_forms(const void* sample, const dds_topic_descriptor_t* type) {
  for (uint32_t version = dds_stream_minimum_xcdr_version(type->m_ops); version <= 2; version++) {
    dds_ostreamLE_t little;
    dds_ostreamBE_t big;
    dds_ostreamLE_init(&little, 0, version);
    dds_ostreamBE_init(&big, 0, version);
    if (!dds_stream_writeLE(&little, sample, type->m_ops) || !dds_stream_writeBE(&big, sample, type->m_ops)) exit(1);
    print(version == 1 ? "xcdr1_le" : "xcdr2_le", little.x.m_buffer, little.x.m_index);
    print(version == 1 ? "xcdr1_be" : "xcdr2_be", big.x.m_buffer, big.x.m_index);
  }
  puts("");
}

int main(void) {
${types.map((type) => `  print_blobs(&${cName(type)}_desc);`).join("\n")}
${samples
  .map(({ type, value }) => {
    const statements = assignInC("s", type, value).join(" ");
    return `  { static ${cName(type)} s; ${statements} print_forms(&s, &${cName(type)}_desc); }`;
  })
  .join("\n")}
}
`;

const fieldsOf = (line) =>
  line
    .trim()
    .split(" ")
    .map((field) => field.split("="));
const hex = (bytes) => Buffer.from(bytes).toString("hex");

testWith(cycloneC)(
  "random samples have the bytes, and their types the TypeObjects, that Cyclone gives them",
  async () => {
    const { idl, types, samples } = randomSamples({ portable: true });
    const folder = scratch({ "random.idl": idl, "main.c": cycloneProgram(types, samples) });
    const { stdout } = await mustRun(await buildWithIdlc(folder, "random", "main.c"));
    const lines = stdout.trim().split("\n").map(fieldsOf);
    expect(lines).toHaveLength(types.length + samples.length);

    for (const [index, type] of types.entries()) {
      expect(Object.fromEntries(lines[index]), `${type.qualifiedName} of\n${idl}`).toEqual({
        information: hex(typeInformationOf(type, "cyclone-0.10")),
        mapping: hex(typeMappingOf(type, "cyclone-0.10")),
      });
    }
    const checks = samples.map(({ type, value }, index) => {
      const forms = lines[types.length + index].map(
        ([form, bytes]) =>
          `expect_bytes(encoded(value, ${form}), "${bytes}"); expect_decodes(from_hex("${bytes}"), ${form}, value);`,
      );
      const sample = `const ${cppType(type, "native")} value = ${sampleExpression(type, value, "native")};`;
      return `current_case = "${type.qualifiedName}"; ${sample} ${forms.join(" ")}`;
    });
    await runChecks(idl, checks);
  },
);
