/** What a C++ program sees of a ROS 2 type. */
import { expect, test } from "vitest";
import { runCpp } from "../support/cpp.ts";
import { scratch } from "../support/files.ts";
import { generated, zdidl } from "../support/zdidl.ts";
import { PACKAGE } from "./samples.ts";

test("messages, services and actions have their constants, defaults and wire names", async () => {
  const program = `
    #include <check.hpp>
    #include "arm_msgs/action/Wave.hpp"
    #include "arm_msgs/srv/Reach.hpp"
    using dds::topic::topic_type_support;
    static_assert(arm_msgs::msg::Joint_Constants::LOCKED == 1 && zd_native::arm_msgs::msg::Joint::LOCKED == 1);
    static_assert(zd_native::arm_msgs::srv::Reach_Request::FAR == 3);
    int main() {
      arm_msgs::msg::Grip grip;
      CHECK(grip.force[1] == -2 && grip.steps[0] == INT64_MIN && grip.count == UINT64_MAX && grip.letter == 65);
      CHECK(grip.open[0] && !grip.open[1] && grip.fingers[1].angle == 0.5 && grip.spare.maximum() == 3);
      std::printf("%s|%s|%s\\n", grip.notes[0].in(), grip.notes[1].in(), arm_msgs::msg::Joint_Constants::MAKER);
      arm_msgs::action::Wave_SendGoal_Request request;
      CHECK(request.goal.times == 2 && sizeof request.goal_id.uuid == 16);
      CHECK(arm_msgs::srv::Reach_Event().response.maximum() == 1);
      std::puts(topic_type_support<arm_msgs::action::Wave_FeedbackMessage>::type_name());
      return failures();
    }`;
  expect(await runCpp(program, { includes: [await generated(PACKAGE)] })).toBe(
    "a, b|it's|Acme # 1\narm_msgs::action::dds_::Wave_FeedbackMessage_\n",
  );
});

const LAID_OUT = { "pkg/msg/Word.idl": "module pkg { module msg { struct Word { wstring text; }; }; };" };
const DESCRIBE = `
  #include <cstdio>
  #include "pkg/msg/Word.hpp"
  int main() {
    pkg::msg::Word word;
    word.text = L"hi";
    std::printf("%s ", dds::topic::topic_type_support<pkg::msg::Word>::type_name());
    for (unsigned byte : zerodds::wire::serialize(word)) std::printf("%02x", byte);
  }`;

test.each([
  ["a ROS 2 type", [], "pkg::msg::dds_::Word_ 00010000020000006800000069000000"],
  ["ordinary with --no-ros2", ["--no-ros2"], "pkg::msg::Word 00090000080000000400000068006900"],
])("IDL in rosidl's layout is %s", async (_, flags, expected) => {
  expect(await runCpp(DESCRIBE, { includes: [await generated(LAID_OUT, ...flags)] })).toBe(expected);
});

test("a missing package is an error in the user's file that names it and -I", async () => {
  const folder = scratch({ "pkg/msg/A.msg": "# Doc\nint8 a\n  geometry_msgs/Pose pose\n" });
  const { status, stderr } = await zdidl(["generate", folder, "-o", scratch()]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/A\.msg:3:3: error: .*'geometry_msgs'.* -I/);
});
