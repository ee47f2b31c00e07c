/** TYPE_SUPPORT for a whole package: several sources, of which an edit compiles few. */
import { describe, expect } from "vitest";
import { programs, testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { GENERATORS, lists, NOTHING, project } from "./project.ts";

const NAMES = Array.from({ length: 21 }, (_, index) => `m${index}`);
const struct = (name, more = "") => `@final struct ${name} { long x; ${more} };\n`;

const FILES = {
  ...Object.fromEntries(NAMES.map((name) => [`${name}.idl`, struct(name)])),
  "CMakeLists.txt":
    lists(`zdidl_generate(TARGET my-msgs FILES ${NAMES.map((name) => `${name}.idl`).join(" ")} TYPE_SUPPORT NO_VERIFY)
    add_library(caller OBJECT caller.cpp)
    set_target_properties(caller PROPERTIES CXX_STANDARD 17)
    target_link_libraries(caller PRIVATE my-msgs)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE caller my-msgs)`),
  "caller.cpp": `#include "m0.hpp"
    int sizes() {
      const auto bytes = zerodds::wire::serialize(m0());
      return zerodds::wire::serialize(zerodds::wire::deserialize<zd_native::m0>(bytes.data(), bytes.size())).size();
    }\n`,
  "main.cpp": `#include <zerodds/type_support.hpp>
    ${NAMES.map((name) => `#include "${name}.hpp"`).join("\n")}
    int sizes();
    int main() { return sizes() ${NAMES.map((name) => `+ zerodds::classic::serialize(${name}()).size()`).join(" ")}; }\n`,
};
const SIZES = 8 * (NAMES.length + 1);

describe.each(Object.entries(GENERATORS).filter(([name]) => !name.includes("Multi")))("%s", (generator, needs) => {
  const app = project(FILES, { generator });
  const step = testWith({ ...needs, ...programs("nm") });
  const partsIn = ({ compiled }) => compiled.filter((name) => name.includes("type_support"));

  step("the types are shared out among the sources", async () => {
    expect(partsIn(await app.start())).toEqual(["", "_1", "_2"].map((part) => `my-msgs_type_support${part}.cpp`));
    expect(await app.exitOf("app")).toBe(SIZES);
    expect(await app.build()).toEqual(NOTHING);
  });

  step("a C++17 caller takes the codec of both forms from the library", async () => {
    const object = `${app.binary}/CMakeFiles/caller.dir/caller.cpp.o`;
    const { stdout } = await mustRun("nm", ["--demangle", "--undefined-only", object]);
    expect(stdout).toMatch(/codec::Compiled<m0>/);
    expect(stdout).toMatch(/codec::Compiled<zd_native::m0>/);
  });

  step("an edit compiles one of them, also when it adds a type or an include", async () => {
    app.write({
      "new.idl": `@nested ${struct("Added")}`,
      "m7.idl": `#include "new.idl"\n${struct("m7", "Added y;")}${struct("More")}`,
    });
    expect(partsIn(await app.build())).toHaveLength(1);
    expect(await app.exitOf("app")).toBe(SIZES + 4);
    expect((await app.build()).compiled).toEqual([]);
  });
});
