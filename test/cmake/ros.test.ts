/** ROS 2's message files in FILES. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { testWith } from "../support/needs.ts";
import { GENERATORS, lists, NOTHING, program, project } from "./project.ts";

const app = (library) => `add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE ${library})`;
const gripForce = program("arm_msgs/msg/Grip.hpp", "arm_msgs::msg::Grip().force.newtons");

describe.each(Object.entries(GENERATORS).filter(([name]) => !name.includes("Multi")))("%s", (generator, needs) => {
  testWith(needs)("a message uses those of an installation, which are not listed", async () => {
    const call = "zdidl_generate(TARGET msgs FILES arm_msgs/msg/Grip.msg BASE_DIR . INCLUDES ros/share)";
    const robot = project(
      {
        "CMakeLists.txt": lists(`${call}\n${app("msgs")}`),
        "arm_msgs/msg/Grip.msg": "unit_msgs/Force force\n",
        "ros/share/unit_msgs/msg/Force.msg": "int32 newtons 1\n",
        "ros/share/more_msgs/msg/Force.msg": "int32 newtons 3\n",
        "main.cpp": gripForce,
      },
      { generator },
    );
    const expectBuild = async (exit) => {
      expect(await robot.build()).toMatchObject({ generated: ["msgs"], compiled: ["main.cpp"] });
      expect(await robot.exitOf("app")).toBe(exit);
    };
    await robot.configure();
    await expectBuild(1);
    expect(await robot.build()).toEqual(NOTHING);
    robot.write({ "ros/share/unit_msgs/msg/Force.msg": "int32 newtons 2\n" });
    await expectBuild(2);
    robot.write({ "arm_msgs/msg/Grip.msg": "more_msgs/Force force\n" });
    await expectBuild(3);
    robot.write({ "ros/share/more_msgs/msg/Force.msg": "int32 newtons 4\n" });
    await expectBuild(4);
    expect(await robot.build()).toEqual(NOTHING);
  });
});

test("a package that package.xml names is imported where it is built, and where it is installed", async () => {
  const library = project({
    "CMakeLists.txt": lists(`zdidl_generate(TARGET units FILES checkout/msg/Force.msg checkout/srv/Tare.srv)
      zdidl_generate(TARGET arm FILES arm_msgs/msg/Grip.msg IMPORTS units)
      zdidl_install(TARGET units EXPORT Units)
      install(EXPORT Units NAMESPACE acme:: FILE UnitsConfig.cmake DESTINATION lib/cmake/Units)
      ${app("arm")}`),
    "checkout/package.xml": "<package><name>unit_msgs</name></package>\n",
    "checkout/msg/Force.msg": "int32 newtons 5\n",
    "checkout/srv/Tare.srv": "Force zero\n---\nbool done\n",
    "arm_msgs/msg/Grip.msg": "unit_msgs/Force force\n",
    "main.cpp": gripForce,
  });
  const headersOf = (of) => readdirSync(of.binary, { recursive: true }).filter((path) => path.endsWith("Force.hpp"));
  await library.start();
  expect(await library.exitOf("app")).toBe(5);
  expect(await library.build()).toEqual(NOTHING);
  expect(headersOf(library)).toEqual(["units_zdidl/include/unit_msgs/msg/Force.hpp"]);

  const prefix = scratch();
  await library.install(prefix);
  const installed = ["msg/Force.hpp", "msg/Force.msg", "srv/Tare.hpp", "srv/Tare.srv"];
  expect(installed.filter((name) => !existsSync(join(prefix, "include/unit_msgs", name)))).toEqual([]);

  expect(readdirSync(join(prefix, "include")).sort()).toEqual(["unit_msgs", "zerodds"]);

  const user = project({
    "CMakeLists.txt": lists(`find_package(Units REQUIRED)
      zdidl_generate(TARGET arm FILES arm_msgs/action/Move.action arm_msgs/msg/Grip.msg INCLUDES ros IMPORTS acme::units)
      ${app("arm")}`),
    "arm_msgs/msg/Grip.msg": "unit_msgs/Force force\n",
    "arm_msgs/action/Move.action": "Grip grip\n---\nbool done\n---\nfloat32 progress\n",
    "main.cpp": gripForce,
  });
  await user.start(`-DCMAKE_PREFIX_PATH=${prefix}`);
  expect(await user.exitOf("app")).toBe(5);
  expect(headersOf(user)).toEqual([]);
  expect(existsSync(join(user.binary, "arm_zdidl/include/arm_msgs/action/Move.hpp"))).toBe(true);
});

test("NO_ROS2 keeps the plain name of a type in ROS 2's layout", async () => {
  const isPlain = '!strcmp(dds::topic::topic_type_support<pkg::msg::A>::type_name(), "pkg::msg::A")';
  const plain = project({
    "CMakeLists.txt": lists(`set(CMAKE_CXX_STANDARD 17)
      zdidl_generate(TARGET msgs FILES pkg/msg/A.idl BASE_DIR . NO_ROS2 NO_VERIFY)\n${app("msgs")}`),
    "pkg/msg/A.idl": "module pkg { module msg { struct A { long x; }; }; };\n",
    "main.cpp": `#include <string.h>\n${program("pkg/msg/A.hpp", isPlain)}`,
  });
  await plain.start();
  expect(await plain.exitOf("app")).toBe(1);
});
