import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { runCpp } from "../support/cpp.ts";
import { CORPUS, scratch } from "../support/files.ts";
import { corpus, testWith } from "../support/needs.ts";
import { zdidl } from "../support/zdidl.ts";
import { PROGRAMS } from "./omniorb.ts";

const FOLDER = join(CORPUS, "dds-types-test/IDL");
/** The corpus has 800 types, which take minutes to compile. ZDIDL_EVERY_TYPE=1 runs them all. */
const STRIDE = process.env.ZDIDL_EVERY_TYPE ? 1 : 12;

/** The classic structs and unions of a header. */
const typesIn = (text) => [...text.matchAll(/^typedef .*::TypeSupport< (.+)> \w+;$/gm)].map(([, name]) => name);

testWith(corpus)(
  "all of dds-types-test generates and verifies under --mapping extended, and its classic types round-trip",
  async () => {
    const out = scratch();
    const { stdout } = await zdidl(["generate", FOLDER, "-o", out, "--mapping", "extended", "--json"]);
    const { generated, verified } = JSON.parse(stdout);
    expect([generated.length, verified.length]).toEqual([29, 29]);
    const chosen = (header) => typesIn(readFileSync(join(out, header), "utf8")).filter((_, at) => at % STRIDE === 0);
    expect(generated.flatMap(chosen).length).toBeGreaterThan(750 / STRIDE);
    for (const header of generated.filter((each) => chosen(each).length > 0)) {
      const calls = chosen(header).map((type) => `round_trip<${type}>();`);
      const text = `#include "${header}"\n#include "filled.hpp"\nint main() { ${calls.join("\n")} return failures(); }\n`;
      expect(await runCpp(text, { includes: [out, PROGRAMS] }), header).toBe("");
    }
  },
  1_800_000,
);

testWith(corpus)("each refusal of the default mapping there names --mapping extended", async () => {
  const { stdout } = await zdidl(["generate", FOLDER, "-o", scratch(), "--json", "--no-verify"]);
  const errors = JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.length).toBeGreaterThan(0);
  for (const { message } of errors) expect(message).toContain("--mapping extended");
});
