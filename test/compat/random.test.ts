import { expect, test } from "vitest";
import { IdlError, parseIdl } from "../../packages/core/src/index.ts";
import { allMembers, resolved } from "../../packages/core/src/model/queries.ts";
import { compareVersions } from "../../packages/core/src/xtypes/compat/index.ts";
import { seeded } from "../support/random.ts";
import { idlOf, randomSchema, times } from "../support/random-idl.ts";
import { randomValue } from "../support/random-values.ts";
import { sampleExpression } from "../support/values.ts";
import { runChecks } from "../wire/run-checks.ts";
import { edited } from "./edits.ts";

const SEED = Number(process.env.ZDIDL_SEED ?? 1);
/** How many edits to run, of those that `compat` passes and of those that it passes for XCDR2 only. */
const WANTED = { anyForm: 20, xcdr2: 5 };

/** The writer's value as the reader should see it: with the common members, and without the others. */
function asRead(value, written, read) {
  const [from, to] = [resolved(written), resolved(read)];
  if (value === null) return null;
  if (to.kind === "struct" || to.kind === "union") {
    const [sent, wanted] = [from, to].map((type) => type.cases ?? allMembers(type));
    const common = wanted.flatMap(({ name, type }) => {
      const member = sent.find((candidate) => candidate.name === name);
      return member && name in value ? [[name, asRead(value[name], member.type, type)]] : [];
    });
    return { _d: value._d, ...Object.fromEntries(common) };
  }
  const element = (item) => asRead(item, from.element, to.element);
  if (to.kind === "map") return value.map(([key, item]) => [key, element(item)]);
  const fill = (items, depth) => items.map((item) => (depth > 1 ? fill(item, depth - 1) : element(item)));
  return to.element ? fill(value, to.dimensions?.length ?? 1) : value;
}

/** The same type without the members that `value` lacks, which so keep their starting values. */
function narrowed(declared, values) {
  const type = resolved(declared);
  const present = values.filter((value) => value !== null && value !== undefined);
  if (present.length === 0) return type;
  const inner = (member) => ({
    ...member,
    type: narrowed(
      member.type,
      present.map((value) => value[member.name]),
    ),
  });
  if (type.kind === "union") return { ...type, cases: type.cases.map(inner) };
  if (type.kind === "struct") {
    return {
      ...type,
      base: undefined,
      members: allMembers(type)
        .filter(({ name }) => name in present[0])
        .map(inner),
    };
  }
  if (!type.element) return type;
  const items = present.flat(type.dimensions?.length ?? 1);
  return { ...type, element: narrowed(type.element, type.kind === "map" ? items.map((pair) => pair[1]) : items) };
}

function findingsOf(schemas) {
  try {
    return compareVersions(...schemas.map((schema) => [parseIdl(idlOf(schema, "m"))]));
  } catch (error) {
    if (error instanceof IdlError) return undefined;
    throw error;
  }
}

function passedEdits(random) {
  const passed = { anyForm: [], xcdr2: [] };
  let flagged = 0;
  while (Object.keys(WANTED).some((forms) => passed[forms].length < WANTED[forms])) {
    const schema = randomSchema(random, 3);
    const schemas = [schema, edited(random, schema)];
    const findings = idlOf(schemas[0], "m") === idlOf(schemas[1], "m") ? undefined : findingsOf(schemas);
    if (!findings) continue;
    const forms = findings.length === 0 ? "anyForm" : "xcdr2";
    if (findings.some(({ code }) => code !== "xcdr2-only")) flagged++;
    else if (passed[forms].length < WANTED[forms]) passed[forms].push({ schemas, forms });
  }
  return { edits: Object.values(passed).flat(), flagged };
}

const EXPECT_READ = `
template <class Writer, class Reader> void expect_read(const Writer& written, const Reader& read, bool also_xcdr1) {
  expect_decodes(encoded(written, xcdr2_le), xcdr2_le, read);
  if (also_xcdr1) expect_decodes(encoded(written, xcdr1_le), xcdr1_le, read);
}`;

test("when compat finds nothing, each version reads the other's samples with the common members equal", async () => {
  const random = seeded(SEED);
  const { edits, flagged } = passedEdits(random);
  expect(flagged).toBeGreaterThan(edits.length);
  const idl = edits.flatMap(({ schemas }, i) => schemas.map((schema, side) => idlOf(schema, `e${i}v${side}`))).join("");
  const model = parseIdl(idl);

  const checks = edits.flatMap(({ schemas, forms }, index) => {
    // The types that were edited, and the last, which may hold them.
    const isEdited = (declaration, i) => JSON.stringify(declaration) !== JSON.stringify(schemas[1][i]);
    const topics = schemas[0].filter((it, i) => /struct|union/.test(it.kind) && (isEdited(it, i) || i === 2));
    return topics.flatMap(({ name }) =>
      times(6, (sample) => {
        const [writer, reader] = [sample % 2, 1 - (sample % 2)].map((side) => model.find(`e${index}v${side}::${name}`));
        const value = randomValue(random, writer);
        const read = asRead(value, writer, reader);
        const samples = [
          sampleExpression(writer, value, "native"),
          sampleExpression(narrowed(reader, [read]), read, "native"),
        ];
        return `current_case = "${writer.qualifiedName}"; expect_read(${samples.join(", ")}, ${forms === "anyForm"});`;
      }),
    );
  });
  await runChecks(idl, checks, { helpers: EXPECT_READ, mapping: "native" });
});
