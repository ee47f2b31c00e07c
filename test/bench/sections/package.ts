/** A whole message package with its compiled support, built by `zdidl_generate` and by `rosidl_generate_interfaces`. */
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch, writeTree } from "../../support/files.ts";
import { mustRun } from "../../support/process.ts";
import { flightMessages } from "../flight-messages.ts";
import { CORES } from "../generators.ts";
import { type Row, type Section, withPrograms } from "../row.ts";
import { race } from "../timing.ts";
import type { Files } from "../workloads.ts";

const MESSAGES = 260;
const PACKAGE_XML = `<package format="3"><name>flight_msgs</name><version>1.0.0</version>
  <description>A benchmark</description><maintainer email="none@example.com">none</maintainer>
  <license>Apache-2.0</license><member_of_group>rosidl_interface_packages</member_of_group></package>`;

const zdidlCall = (files: string) => `project(flight_msgs CXX)
  find_package(ZdIdl REQUIRED HINTS "${ROOT}/cmake")
  zdidl_generate(TARGET flight_msgs FILES ${files} TYPE_SUPPORT)`;

/** Debian's modules are installed for its own Python, which need not be the first on the PATH. */
const rosidlCall = (files: string) => `project(flight_msgs C CXX)
  set(Python3_EXECUTABLE /usr/bin/python3)
  foreach(package ament_cmake rosidl_cmake rosidl_generator_c rosidl_generator_cpp rosidl_typesupport_introspection_cpp)
    find_package(\${package} REQUIRED)
  endforeach()
  rosidl_generate_interfaces(flight_msgs ${files})
  ament_package()`;

function project(call: (files: string) => string, messages: Files) {
  const names = Object.keys(messages);
  const lists = `cmake_minimum_required(VERSION 3.20)\n${call(names.join(" "))}\n`;
  const files = { ...messages, "package.xml": PACKAGE_XML, "CMakeLists.txt": lists };
  const source = writeTree(join(scratch(), "flight_msgs"), files);
  const options = { env: { ...process.env, AMENT_PREFIX_PATH: "/usr" }, timeout: 1_800_000 };
  let binary = "";
  let edits = 0;
  const build = () => mustRun("ninja", ["-C", binary, `-j${CORES}`], options);
  return {
    clean: {
      async run() {
        binary = scratch();
        await mustRun("cmake", ["-GNinja", "-DCMAKE_BUILD_TYPE=Release", "-S", source, "-B", binary], options);
        await build();
      },
    },
    /** Another message at each turn, as what is compiled again depends on which. */
    edit: { prepare: () => appendFileSync(join(source, names[edits++]), "float32 added\n"), run: build },
  };
}

/** The peer runs once, as each of its builds takes minutes. */
export async function measurePackage(count: number): Promise<Row[]> {
  const messages = flightMessages(count);
  const [zdidl, rosidl] = [project(zdidlCall, messages), project(rosidlCall, messages)];
  const clean = { ...(await race({ ours: zdidl.clean }, 3)), ...(await race({ theirs: rosidl.clean }, 1)) };
  const edit = { ...(await race({ ours: zdidl.edit }, 5)), ...(await race({ theirs: rosidl.edit }, 1)) };
  const beside = "rosidl: C, C++ and introspection";
  return [
    { work: "Configuring and a clean Release build", beside, ...clean, unit: "s", goal: { timesAsFast: 10 } },
    { work: "One message edited", beside, ...edit, unit: "s", goal: { timesAsFast: 40 } },
  ];
}

export const messagePackage: Section = {
  name: "package",
  title: `A package of ${MESSAGES} messages like PX4's, with TYPE_SUPPORT`,
  async run() {
    if (!existsSync("/usr/share/rosidl_cmake")) return [{ work: "Every row", needs: "rosidl-cmake, ament-cmake" }];
    return withPrograms(["cmake", "ninja"], "Every row", () => measurePackage(MESSAGES));
  },
};
