import { test } from "uvu";
import * as assert from "uvu/assert";
import { compareTimes } from "./compare-times.ts";

const ratios = (...runs) =>
  [...compareTimes(new Map(runs.entries())).values()].map(({ ratio }) => ratio);

test("a program that is always slower gets the multiple of the two medians", () => {
  assert.equal(ratios([30, 29, 33], [10, 11, 9]), [3, 1]);
});

test("there is no difference if the runs overlap, or stay within a tenth", () => {
  assert.equal(ratios([10, 11, 16], [15, 20, 21]), [1, 1]);
  assert.equal(ratios([100, 100, 100], [109, 109, 109]), [1, 1]);
});

test("one disturbed run in seven hides no difference", () => {
  assert.equal(ratios([10, 10, 10, 90, 10, 10, 10], [20, 20, 20, 20, 20, 20, 9]), [1, 2]);
});

test.run();
