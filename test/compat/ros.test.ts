import { expect, test } from "vitest";
import { scratch, writeTree } from "../support/files.ts";
import { programs, testWith } from "../support/needs.ts";
import { zdidl } from "../support/zdidl.ts";
import { commitAll, compat, outcome } from "./commands.ts";
import { versionsOf } from "./rules.ts";

/** Both versions of a package, under `v1` and `v2`. */
const packages = (files) =>
  Object.fromEntries(
    Object.entries(files).flatMap(([name, text]) => versionsOf(text).map((one, i) => [`v${i + 1}/arm/${name}`, one])),
  );

const GRIP_IDL = "module arm { module msg { struct Grip { double force; {{|double width;}} }; }; };";

test("each change to a type hash is breaking, and says what changed", async () => {
  const cwd = scratch(
    packages({
      "msg/Added.msg": "int32 a\n{{|int32 b}}\n",
      "msg/Bound.msg": "string<={{8|16}} name\nint32[<={{2|3}}] list\n",
      "msg/Holder.msg": "Added inner\n",
      "msg/Moved.msg": "int32 {{a|b}}\nint32 {{b|a}}\n",
      "msg/Same.msg": "# {{old|new}} words\n{{char|uint8}} a {{1|2}}\n",
      "srv/Ask.srv": "int32 {{question|query}}\n---\nbool yes\n{{bool no|}}\n",
      "action/Go.action": "int32 goal\n---\nint32 result\n---\n{{float32|float64}} progress\n",
    }),
  );
  const { status, stdout } = await zdidl(["compat", "v1", "v2", "--json"], { cwd });
  const { diagnostics } = JSON.parse(stdout);
  expect([status, ...new Set(diagnostics.map(({ code }) => code))]).toEqual([1, "ros-type-changed"]);
  expect(diagnostics.map(({ message }) => message.split(", which changes the ROS 2 type hash")[0])).toEqual([
    "arm::action::Go_Feedback.progress changed its type from float to double",
    "arm::msg::Added.b was added",
    "arm::msg::Bound.name changed its type from string<8> to string<16>",
    "arm::msg::Bound.list changed its type from sequence<int32, 2> to sequence<int32, 3>",
    "arm::msg::Moved.b now comes before a",
    "arm::srv::Ask_Request.query takes the place of question",
    "arm::srv::Ask_Response.no was removed",
  ]);
  expect(diagnostics[1]).toMatchObject({ file: "v2/arm/msg/Added.msg", line: 2 });
  expect(diagnostics[1].notes).toMatchObject([{ message: "this affects arm::msg::Holder.inner" }]);
});

test("a constant of a message is not in the hash, and its change is a warning", async () => {
  const files = packages({ "msg/Mode.msg": "uint8 IDLE={{0|1}}\nuint8 mode\n" });
  expect(await compat(files, "v1", "v2")).toEqual([0, "warning constant-changed v2/arm/msg/Mode.msg:1"]);
});

test("IDL in ROS 2's layout cannot grow, unless --no-ros2 makes it ordinary IDL", async () => {
  const files = packages({ "msg/Grip.idl": GRIP_IDL });
  expect(await compat(files, "v1", "v2")).toEqual([1, "error ros-type-changed v2/arm/msg/Grip.idl:1"]);
  expect(await compat(files, "v1", "v2", "--no-ros2")).toEqual([0]);
});

test("a message may become IDL in ROS 2's layout, but not other IDL", async () => {
  const [idl] = versionsOf(GRIP_IDL);
  const files = { "v1/arm/msg/Grip.msg": "float64 force\n", "v2/arm/msg/Grip.idl": idl, "v3/grip.idl": idl };
  expect(await compat(files, "v1", "v2")).toEqual([0]);
  expect(await compat(files, "v1", "v3")).toEqual([1, "error ros-layout-changed v3/grip.idl:1"]);
});

testWith(programs("git"))("messages come from a git revision, as the package that package.xml names", async () => {
  const cwd = scratch({
    "package.xml": "<package><name>arm</name></package>",
    "msg/Grip.msg": "Finger[] fingers\n",
    "msg/Finger.msg": "float64 angle\n",
  });
  await commitAll(cwd);
  expect(await outcome(cwd, ["compat", "HEAD", "."])).toEqual([0]);
  writeTree(cwd, { "msg/Finger.msg": "float64 angle\nbool closed\n" });
  for (const path of [".", "msg", "msg/Grip.msg"]) {
    expect(await outcome(cwd, ["compat", "HEAD", path])).toEqual([1, "error ros-type-changed msg/Finger.msg:2"]);
  }
});
