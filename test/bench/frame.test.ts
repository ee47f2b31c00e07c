import { expect, test } from "vitest";
import { chart } from "./chart.ts";
import { withHeadlinesFirst } from "./headlines.ts";
import { table } from "./table.ts";
import { alternate } from "./timing.ts";
import { bigFile, tree, withNewMember } from "./workloads.ts";

const row = (ours, theirs, unit, goal) => ({ work: "a <b>", beside: "peer", ours, theirs, unit, goal });
const lastLine = (each) =>
  table({ title: "T", rows: [each] })
    .trim()
    .split("\n")
    .at(-1)
    .replaceAll(/ +/g, " ");

test.each([
  [row(0.5, 1.5, "s", { timesAsFast: 3 }), "500 ms | 1.5 s | 3× as fast | at least 3× | met"],
  [row(2e-8, 5e-8, "s", { timesAsFast: 3 }), "20 ns | 50 ns | 2.5× as fast | at least 3× | missed"],
  [row(1000, 2000, "/s", { timesAsFast: 1 }), "1,000/s | 2,000/s | 0.5× as fast | at least 1× | missed"],
  [row(3, 1, "s", { atMostTimes: 2 }), "3× the cost | at most 2× | missed"],
  [row(200, 100, "MB", { below: 300 }), "under 300 MB | met"],
  [{ work: "w", needs: "idlc" }, "skipped: needs idlc"],
])("a row is judged against its goal: %j", (each, expected) => {
  expect(lastLine(each)).toContain(expected);
});

test("the chart has a bar for each comparison of speed", () => {
  const rows = [row(1, 4, "s"), row(4, 1, "s"), row(1, 1, "s", { atMostTimes: 2 }), { work: "w", needs: "idlc" }];
  const svg = chart([{ title: "T", rows }]);
  expect(svg.match(/>[\d.]+×</g)).toEqual([">4×<", ">0.25×<"]);
  expect(svg).toContain("a &lt;b>");
});

test("a headline row moves to the first table, and stands only there", () => {
  const rows = ["Another", "One message edited"].map((work) => ({ ...row(1, 2, "s"), work }));
  const reports = withHeadlinesFirst([{ name: "package", title: "T", rows }]);
  expect(reports.map(({ title, rows }) => [title, rows.map(({ work }) => work)])).toEqual([
    ["At a glance", ["The same after one edit"]],
    ["T", ["Another"]],
  ]);
});

test("contenders take turns in alternating order, and each gets its median", async () => {
  const figures = [9, 1, 2, 5, 7, 30];
  const next = async () => figures.shift();
  expect(await alternate({ ours: next, theirs: next }, 3)).toEqual({ ours: 7, theirs: 2 });
});

test("the workloads have the sizes that the rows state", () => {
  const structs = (files) =>
    Object.values(files)
      .join("")
      .match(/\bstruct /g).length;
  const [files, big] = [tree(200), bigFile(2000)];
  expect([Object.keys(files).length, structs(files), structs(big)]).toEqual([200, 1000, 2000]);
  expect(Math.round(big["big.idl"].split("\n").length / 1000)).toBe(22);
  const leaf = Object.values(files).at(-1);
  expect(new Set([leaf, withNewMember(leaf), withNewMember(leaf)]).size).toBe(3);
});
