import { expect, test } from "vitest";
import { compilerFor, declared } from "../../../../../test/front/in-memory.ts";
import { PACKAGE } from "../../../../../test/ros/samples.ts";

const unitOf = (text, path = "pkg/msg/A.msg", others = PACKAGE) =>
  compilerFor({ ...others, [path]: text }).compile(path);
const structOf = (text, path) => unitOf(text, path).model.declarations.at(-1);
const fieldOf = (line) => structOf(line).members[0];
const plain = ({ kind, value }) =>
  kind === "list" ? value.map(plain) : kind === "string" ? String.fromCodePoint(...value) : value;

test.each([
  ["char a", { name: "uint8" }],
  ["byte a", { name: "octet" }],
  ["wstring<=3 a", { kind: "string", wide: true, bound: 3 }],
  ["string<=3[<=4] a", { kind: "sequence", bound: 4, element: { bound: 3 } }],
  ["float64[] a", { kind: "sequence", bound: 0, element: { name: "double" } }],
  ["float64[9] a", { name: "double__9", type: { dimensions: [9] } }],
  ["arm_msgs/Joint a", { qualifiedName: "arm_msgs::msg::Joint" }],
  ["arm_msgs/msg/Joint a", { qualifiedName: "arm_msgs::msg::Joint" }],
])("the type of %s", (line, type) => expect(fieldOf(line).type).toMatchObject(type));

test.each([
  ["int8 a 010", 10n],
  ["uint16 a 0xFF", 255n],
  ["float32 a -inf", -Infinity],
  ["float64 a NaN", Number.NaN],
  ["float64 a 1", 1],
  ["bool a True", true],
  ["string a two words  # not this", "two words"],
  [String.raw`string a 'it\'s # here'`, "it's # here"],
  ['string a ""', ""],
  ["int32[] a []", []],
  [`string[2] a [x, "y, z"]`, ["x", "y, z"]],
])("the default of %s", (line, value) => expect(plain(fieldOf(line).defaultValue)).toEqual(value));

test("a name may be a keyword of IDL, or the message's own name in another case", () => {
  const { members } = structOf("int8 default\nint8 sequence\nint8 map\nint8 a");
  expect(members.map(({ name }) => name)).toEqual(["default", "sequence", "map", "a"]);
});

test("a message without fields gets ROS 2's filler, and keeps its constants", () => {
  expect(structOf("int8 ONE=1")).toMatchObject({
    members: [{ name: "structure_needs_at_least_one_member" }],
    constants: [{ qualifiedName: "pkg::msg::A_Constants::ONE" }],
  });
});

test("comments become docs and units", () => {
  expect(structOf("# Whole\n\n# Above\nint8 a  # Beside [m/s]\n   # Below\nint8 b  # [0, 1]")).toMatchObject({
    doc: "Whole",
    members: [
      { doc: "Above\nBeside [m/s]\nBelow", unit: "m/s" },
      { doc: "[0, 1]", unit: undefined },
    ],
  });
});

const suffixesIn = (unit) => declared(unit).map((name) => name.replace(/.*::A_/, ""));

test("a service and an action have their implied types", () => {
  expect(suffixesIn(unitOf("---", "pkg/srv/A.srv"))).toEqual(["Request", "Response", "Event"]);
  const services = ["SendGoal", "GetResult"].flatMap((name) =>
    ["Request", "Response", "Event"].map((part) => `${name}_${part}`),
  );
  expect(suffixesIn(unitOf("---\n---", "pkg/action/A.action"))).toEqual([
    ...["Goal", "Result", "Feedback"],
    ...services,
    "FeedbackMessage",
  ]);
});

test("implied types whose packages are not on the search path are left out", () => {
  expect(suffixesIn(unitOf("---", "pkg/srv/A.srv", {}))).toEqual(["Request", "Response"]);
});

test.each([
  ["int8", "syntax", "2:1"],
  ["int8 1a", "syntax", "2:6"],
  ["int8[ a", "syntax", "2:7"],
  ["int8 a 128", "out-of-range", "2:8"],
  ["int8 a 1.5", "bad-value", "2:8"],
  ["float32 a 1,5", "bad-value", "2:11"],
  ["int8[2] a [1]", "bad-value", "2:11"],
  ["int8[<=1] a [1, 2]", "bad-value", "2:13"],
  ["string<=1 a 'ab'", "out-of-range", "2:13"],
  ["int8[0] a", "out-of-range", "2:6"],
  ["int8<=3 a", "bad-type", "2:1"],
  ["int8[2] A=[1, 2]", "bad-type", "2:1"],
  ["arm_msgs/Joint a 1", "bad-value", "2:18"],
  ["int8 first", "redefinition", "2:6"],
  ["Header header", "missing-message", "2:1"],
  ["nav_msgs/Path path", "missing-package", "2:1"],
  ["---", "bad-separators", "2:1"],
  ["A itself", "incomplete-type", "2:1"],
])("'%s' is the error %s at %s", (line, code, place) => {
  const { diagnostics } = unitOf(`bool first\n${line}\n`);
  expect(diagnostics.map(({ code, location }) => [code, `${location.line}:${location.column}`])).toEqual([
    [code, place],
  ]);
});

test("missing packages are reported in the order of their lines", () => {
  expect(unitOf("z/Z z\na/A a").diagnostics.map(({ location }) => location.line)).toEqual([1, 2]);
});

test("a file outside a package's folder is an error", () => {
  expect(unitOf("int8 a", "A.msg").diagnostics).toMatchObject([{ code: "outside-package" }]);
});

test.each([
  ["pkg/msg/A.idl", "", true],
  ["pkg/msg/A.idl", "@final", false],
  ["pkg/msg/B.idl", "", false],
  ["other/msg/A.idl", "", false],
])("pkg::msg::A in %s with the annotation '%s' is a ROS 2 type: %s", (path, annotation, isRos) => {
  const text = `module pkg { module msg { ${annotation} struct A { long a; }; }; };`;
  expect(Boolean(structOf(text, path).ros)).toBe(isRos);
});
