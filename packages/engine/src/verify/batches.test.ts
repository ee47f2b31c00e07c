import { expect, test } from "vitest";
import { batchesOf, slices } from "./batches.ts";

const member = (path, names, ...includes) => ({ path, names, includes });

test("files go together unless they, or what they include, declare one name twice", () => {
  const members = [
    member("a", ["X"]),
    member("b", ["X"]),
    member("c", ["C"], "b"),
    member("d", ["D"], "a"),
    member("e", []),
  ];
  expect(batchesOf(["a", "b", "c", "d", "e"], members)).toEqual([
    ["a", "d", "e"],
    ["b", "c"],
  ]);
  expect(batchesOf(["c", "d"], members)).toEqual([["c"], ["d"]]);
});

test("slices keep the order, and none is empty", () => {
  expect(slices([1, 2, 3, 4, 5], 2)).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
  expect(slices([1, 2], 8)).toEqual([[1], [2]]);
});
