import { join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram, checkSyntax, SANITIZERS } from "../support/cpp.ts";
import { ROOT } from "../support/files.ts";
import { programs, testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { sanitizers } from "../support/sanitizers.ts";
import { generated } from "../support/zdidl.ts";
import { COMPILERS, runStrictly } from "../toolchains/compilers.ts";

const HERE = join(ROOT, "test/views");
const [GCC, CLANG, NEW_CLANG] = COMPILERS;

async function usage(...flags) {
  const includes = [await generated(join(HERE, "idl"), "--views", ...flags), join(ROOT, "test/wire")];
  return { source: join(HERE, "usage.cpp"), headers: ["image.view.hpp"], includes };
}

testWith(sanitizers(GCC.compiler))("views work as the manual says, under ASan and UBSan", async () => {
  expect(await runStrictly(await usage(), GCC, "c++17", ...SANITIZERS)).toBe("done");
});

testWith(programs(CLANG.compiler))("views work under --namespace, and when optimised", async () => {
  expect(await runStrictly(await usage("--namespace", "a::b"), CLANG, "c++20", "-O1")).toBe("done");
});

testWith(programs(NEW_CLANG.compiler))(
  "views work with libc++ in the newest standard, under the native mapping",
  async () => {
    expect(await runStrictly(await usage("--mapping", "native"), NEW_CLANG, NEW_CLANG.modern.at(-1))).toBe("done");
  },
);

testWith(programs("s390x-linux-gnu-g++", "qemu-s390x"))("views work on a big-endian machine", async () => {
  const { source, includes } = await usage("--mapping", "native");
  const program = await buildProgram([source], { compiler: "s390x-linux-gnu-g++", includes, flags: ["-static"] });
  expect((await mustRun("qemu-s390x", [program])).stdout).toBe("done");
});

test("a view is read without exceptions, and only its own header includes the runtime of views", async () => {
  const { includes } = await usage();
  const program = `#include "image.hpp"
#ifdef ZERODDS_VIEW_HPP
#error "the plain header includes views"
#endif
#include "image.view.hpp"
bool has_pixel(const std::uint8_t* data, size_t size) {
  zd_view::cam::Image image;
  return zerodds::wire::try_deserialize_into(image, data, size) && image.pixels[0] != 0;
}`;
  await expect(checkSyntax(program, { includes, flags: ["-fno-exceptions"] })).resolves.toBeDefined();
});
