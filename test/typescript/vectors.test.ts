import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parseIdl } from "../../packages/core/src/parse-idl.ts";
import { exportNamesOf } from "../../packages/core/src/targets/typescript/names.ts";
import { ROOT } from "../support/files.ts";
import { bytes, generatedTs, hex, loaded, throughJson, typeErrorsIn } from "./modules.ts";
import { FORMS, payloadOf, valueInTs } from "./values.ts";

const FOLDER = join(ROOT, "test/wire/vectors");
const NAMES = readdirSync(FOLDER).flatMap((file) => /(.*)\.json$/.exec(file)?.[1] ?? []);
const read = (file) => readFileSync(join(FOLDER, file), "utf8");

let folder = "";
let modules = {};
beforeAll(async () => {
  const idl = Object.fromEntries(NAMES.map((name) => [`${name}.idl`, read(`${name}.idl`)]));
  folder = await generatedTs(idl, "--default-extensibility", "final");
  modules = await loaded(folder, NAMES);
});

test("the modules for the peers' vectors pass the strictest tsc", async () => {
  expect(await typeErrorsIn(folder)).toBe("");
});

const formsOf = (entry) => Object.entries(FORMS).filter(([form]) => entry[form] !== undefined);

/** XTypes 1.3 gives these maps a DHEADER. Their bytes are Fast CDR's, which the Fast DDS dialect writes. */
const dialectOf = (sample, { xcdr }) =>
  xcdr === 2 && /^mp::/.test(sample.type) && sample.note ? "fastDds" : undefined;

describe.each(NAMES)("the peers' vectors in %s", (name) => {
  const { samples, evolution = [] } = JSON.parse(read(`${name}.json`));
  const model = parseIdl(read(`${name}.idl`), { mapping: "native", defaultExtensibility: "final" });
  function open(typeName) {
    const type = model.find(typeName);
    const codec = modules[name][exportNamesOf(model).get(type)];
    const decode = (body, form, options?) => codec.decode(bytes(payloadOf(type, body, form)), options);
    return { type, codec, decode };
  }

  function checkSample(sample) {
    const { type, codec, decode } = open(sample.type);
    const value = valueInTs(type, sample.value);
    for (const entry of [sample, ...(sample.alternates ?? [])]) {
      for (const [key, form] of formsOf(entry)) expect(decode(entry[key], form), sample.type).toStrictEqual(value);
    }
    for (const [key, form] of formsOf(sample)) {
      const options = { ...form, dialect: dialectOf(sample, form) };
      const payload = codec.encode(value, options);
      expect(codec.decode(payload), sample.type).toStrictEqual(value);
      expect(hex(codec.encode(throughJson(codec, value), options)), sample.type).toBe(hex(payload));
      if (sample.canonical || (sample.canonical_xcdr2 && form.xcdr === 2)) {
        expect(hex(payload), sample.type).toBe(payloadOf(type, sample[key], form));
      }
    }
    for (const { producer, xcdr2_le } of sample.divergent ?? []) {
      if (!producer.startsWith("fastcdr") || !/Enum|^bm::In/.test(sample.type)) continue;
      expect(decode(xcdr2_le, FORMS.xcdr2_le, { dialect: "fastDds" }), sample.type).toStrictEqual(value);
    }
  }

  function checkEvolution(entry) {
    const { type, decode } = open(entry.reader_type);
    for (const [key, form] of formsOf(entry)) {
      const what = `${entry.writer_type} as ${entry.reader_type}, ${key}`;
      if (entry.rejected) expect(() => decode(entry[key], form), what).toThrow(modules[name].WireError);
      else expect(decode(entry[key], form), what).toStrictEqual(valueInTs(type, entry.reader_value));
    }
  }

  test("decode to their values, and encode to their bytes, also after a trip through JSON text", () => {
    expect(samples.length + evolution.length).toBeGreaterThan(0);
    samples.forEach(checkSample);
    evolution.forEach(checkEvolution);
  });
});
