import { expect, test } from "vitest";
import { CXX } from "../support/cpp.ts";
import { loggingCompiler } from "../support/logging.ts";
import { sanitizers } from "../support/sanitizers.ts";

test("a compiler that cannot link its sanitizer runtime is a missing need, by name", () => {
  const { path } = loggingCompiler(`${CXX} -nodefaultlibs`);
  expect(sanitizers(path, "no-such-compiler")).toEqual({
    [`${path} with sanitizers`]: false,
    "no-such-compiler with sanitizers": false,
  });
});
