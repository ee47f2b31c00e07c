import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { testWith } from "../support/needs.ts";
import { GENERATORS, lists, NOTHING, program, project } from "./project.ts";

const filesNamed = (folder, name) => readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(name));
const units = (size) => `const long SIZE = ${size} * SCALE;\nenum Unit { METRE };\n`;

/** `robot` imports `shapes`, which imports `units`. The last two share a BASE_DIR. */
const LAYERS = {
  "CMakeLists.txt": lists(
    `add_subdirectory(app)
    add_subdirectory(common)
    add_subdirectory(robot)
    install(EXPORT Targets NAMESPACE acme:: FILE AcmeConfig.cmake DESTINATION lib/cmake/Acme)`,
    "",
  ),
  "app/CMakeLists.txt": "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE robot)",
  "app/main.cpp": program("arm.hpp", "sizeof(Arm) + Unit_METRE"),
  "common/CMakeLists.txt": `find_package(ZdIdl REQUIRED)
    zdidl_generate(TARGET units FILES idl/si/units.idl BASE_DIR idl DEFINES SCALE=2 ENUM_PREFIX)
    zdidl_generate(TARGET shapes FILES idl/geo/box.idl BASE_DIR idl INCLUDES idl/geo/parts IMPORTS units)
    zdidl_install(TARGET units EXPORT Targets)
    zdidl_install(TARGET shapes EXPORT Targets DESTINATION include/shapes)`,
  "common/idl/si/units.idl": units(1),
  "common/idl/geo/box.idl": '#include "si/units.idl"\nstruct Box {\n#include "box members.inc"\n};\n',
  "common/idl/geo/parts/box members.inc": "octet bytes[SIZE];\n",
  "common/idl/private.idl": "struct Private { long value; };\n",
  "robot/CMakeLists.txt": `zdidl_generate(TARGET robot FILES a/arm.idl b/joint.idl IMPORTS shapes)
    zdidl_install(TARGET robot EXPORT Targets DESTINATION include/robot)`,
  "robot/a/arm.idl": '#include "../b/joint.idl"\nstruct Arm { Joint joint; };\n',
  "robot/b/joint.idl": '#include "geo/box.idl"\nstruct Joint { Box box; };\n',
};

/** A rule writes one IDL file, and another that is only included. Two targets share their output folder. */
const MADE = {
  "CMakeLists.txt": lists(`
    foreach(name made.idl part.inc)
      add_custom_command(OUTPUT \${name} DEPENDS \${name}.in VERBATIM
        COMMAND \${CMAKE_COMMAND} -E copy \${CMAKE_CURRENT_SOURCE_DIR}/\${name}.in \${name})
    endforeach()
    zdidl_generate(TARGET made FILES made.idl INCLUDES . DEPENDS part.inc OUTPUT_DIR shared)
    zdidl_generate(TARGET plain FILES plain.idl OUTPUT_DIR shared)
    add_executable(app main.cpp plain.cpp)
    target_link_libraries(app PRIVATE made plain)`),
  "made.idl.in": 'module m {\n#include "part.inc"\n#include "last.inc"\nconst long A = 1;\n};\n',
  "part.inc.in": "const long B = 10;\n",
  "last.inc": "const long C = 100;\n",
  "plain.idl": "struct Plain { long value; };\n",
  "main.cpp": program("made.hpp", "m::A + m::B + m::C"),
  "plain.cpp": '#include "plain.hpp"\nPlain plain;\n',
};

/** Both targets include files that no call lists, from one folder into one folder. */
const UNLISTED = {
  "CMakeLists.txt": lists(`zdidl_generate(TARGET low FILES low.idl BASE_DIR . OUTPUT_DIR shared NO_VERIFY)
    zdidl_generate(TARGET high FILES high.idl BASE_DIR . OUTPUT_DIR shared IMPORTS low NO_VERIFY)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE high)`),
  "low.idl": '#include "both.idl"\nconst long LOW = BOTH;\n',
  "high.idl": '#include "low.idl"\n#include "both.idl"\n#include "own.idl"\nconst long HIGH = LOW;\n',
  "both.idl": "const long BOTH = 1;\n",
  "own.idl": "const long OWN = 10;\n",
  "main.cpp": program("high.hpp", "HIGH + OWN"),
};

describe.each(Object.entries(GENERATORS))("%s", (generator, needs) => {
  testWith(needs)("IMPORTS are transitive across directories, and generate no header twice", async () => {
    const app = project(LAYERS, { generator });
    const all = { generated: ["units", "shapes", "robot"], verified: true, compiled: ["main.cpp"] };
    expect(await app.start()).toEqual(all);
    expect(await app.exitOf("app/app")).toBe(2);
    expect(filesNamed(app.binary, "units.hpp")).toEqual(["common/units_zdidl/include/si/units.hpp"]);
    expect(await app.build()).toEqual(NOTHING);

    app.write({ "common/idl/si/units.idl": units(3) });
    expect(await app.build()).toEqual(all);
    expect(await app.exitOf("app/app")).toBe(6);
    expect(await app.build()).toEqual(NOTHING);
  });

  testWith(needs)("an unlisted file belongs to the first target that includes it", async () => {
    const app = project(UNLISTED, { generator });
    expect(await app.start()).toMatchObject({ generated: ["low", "high"] });
    expect(await app.build()).toEqual(NOTHING);

    app.write({ "own.idl": "const long OWN = 20;\n" });
    expect(await app.build()).toMatchObject({ generated: ["high"], compiled: ["main.cpp"] });
    expect(await app.exitOf("app")).toBe(21);
    expect(await app.build()).toEqual(NOTHING);
  });

  testWith(needs)("IDL may come from another rule, and targets may share an OUTPUT_DIR", async () => {
    const app = project(MADE, { generator });
    expect(await app.start()).toMatchObject({ generated: ["made", "plain"] });
    expect(await app.exitOf("app")).toBe(111);
    expect(await app.build()).toEqual(NOTHING);

    app.write({ "made.idl.in": MADE["made.idl.in"].replace("A = 1", "A = 2"), "part.inc.in": "const long B = 20;\n" });
    expect(await app.build()).toEqual({ generated: ["made"], verified: true, compiled: ["main.cpp"] });
    expect(await app.exitOf("app")).toBe(122);
    expect(await app.build()).toEqual(NOTHING);
  });
});

describe("zdidl_install", () => {
  const prefix = join(scratch(), "moved prefix");
  const downstream = (body, head, files, ...settings) =>
    project(
      {
        "CMakeLists.txt": lists(`find_package(Acme REQUIRED)\nadd_executable(app main.cpp)\n${body}`, head),
        ...files,
      },
      { settings: [`-DCMAKE_PREFIX_PATH=${prefix}`, ...settings] },
    );

  test("installs the headers, the runtime and the IDL that was used, also what the last edit added", async () => {
    const library = project(LAYERS);
    const first = join(scratch(), "prefix");
    await library.start();
    library.write({
      "common/idl/geo/box.idl": `#include "late.idl"\n${LAYERS["common/idl/geo/box.idl"]}`,
      "common/idl/geo/late.idl": "const long LATE = 1;\n",
    });
    await library.build();
    await library.install(first);
    renameSync(first, prefix);
    rmSync(dirname(library.source), { recursive: true });

    const installed = [
      "si/units.hpp",
      "si/units.idl",
      "shapes/geo/parts/box members.inc",
      "shapes/geo/late.hpp",
      "shapes/geo/late.idl",
      "zerodds/classic.hpp",
      "robot/arm.hpp",
    ];
    expect(installed.filter((name) => !existsSync(join(prefix, "include", name)))).toEqual([]);
    expect(filesNamed(prefix, "units.idl")).toEqual(["include/si/units.idl"]);
    expect([...filesNamed(prefix, "private.idl"), ...filesNamed(prefix, ".zdidl")]).toEqual([]);
  });

  test("a downstream project uses the headers without ZdIdl or Node", async () => {
    const files = { "main.cpp": LAYERS["app/main.cpp"] };
    const app = downstream("target_link_libraries(app PRIVATE acme::robot)", "", files, "-DZDIDL_NODE=/missing");
    expect(await app.start()).toEqual({ ...NOTHING, compiled: ["main.cpp"] });
    expect(await app.exitOf("app")).toBe(2);
  });

  test("a downstream project imports the IDL", async () => {
    const app = downstream(
      "zdidl_generate(TARGET fleet FILES fleet.idl IMPORTS acme::robot)\ntarget_link_libraries(app PRIVATE fleet)",
      "find_package(ZdIdl REQUIRED)",
      {
        "fleet.idl": '#include "arm.idl"\n#include "si/units.idl"\nstruct Fleet { Arm arms[SIZE + 1]; };\n',
        "main.cpp": program("fleet.hpp", "sizeof(Fleet)"),
      },
    );
    expect(await app.start()).toEqual({ generated: ["fleet"], verified: true, compiled: ["main.cpp"] });
    expect(await app.exitOf("app")).toBe(6);
    expect(["arm.hpp", "units.hpp"].flatMap((name) => filesNamed(app.binary, name))).toEqual([]);
  });
});
