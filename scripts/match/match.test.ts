import { PassThrough } from "node:stream";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Capture } from "../process/capture.ts";
import { findMismatch } from "./match.ts";

const BY = { bytes: {}, lines: { ignoreWhitespace: true }, words: { tokens: true } };
const matches = (expected, actual, matching) =>
  !findMismatch(Buffer.from(expected), Buffer.from(actual), matching);

test("only CRLF is forgiven, by lines only the ends, and by words all whitespace", () => {
  for (const [one, other, ...verdicts] of [
    ["a\nb\n", "a\r\nb\r\n", true, true, true],
    ["a\nb\n", "a\rb\r", false, false, true],
    ["a\nb\n", "a \t\r\nb  ", false, true, true],
    ["a\n", "a\n\n \n", false, true, true],
    ["", " \n", false, true, true],
    ["a\n", " a\n", false, false, true],
    ["a b\n", "a  b\n", false, false, true],
    ["a\nb\n", "a\n\nb\n", false, false, true],
    ["a\n", "a\xa0\n", false, false, false],
    ["a b", "ab", false, false, false],
    ["a b", "a b c", false, false, false],
    ["1.0", "1", false, false, false],
  ]) {
    assert.equal(
      ["bytes", "lines", "words"].map((by) => matches(one, other, BY[by])),
      verdicts,
      other,
    );
  }
});

test("a tolerance is absolute or relative, and only for numbers", () => {
  for (const [expected, actual, verdict] of [
    ["0.3", "0.4", true],
    ["0.3", "0.41", false],
    ["1000", "1.1e3", true],
    ["1000", "1101", false],
    ["-1000", "-1100", true],
    ["0", "-.05", true],
    ["0", "nan", false],
    ["0", "NaN", false],
    ["0", "", false],
    ["16", "0x10", false],
    ["1e308", "inf", false],
    ["1e999", "5", false],
    ["nan", "nan ", true],
    ["x1.0", "x1.01", false],
  ]) {
    assert.is(matches(expected, actual, { tolerance: 0.1 }), verdict, actual);
  }
});

test("numbers are compared as they are written, and not as doubles", () => {
  for (const [expected, actual, tolerance, verdict] of [
    ["9007199254740993", "9007199254740992", 0, false],
    ["0.1", "0.10000000000000000001", 0, false],
    ["0", "1e-400", 0, false],
    ["1e400", "10.0e399", 0, true],
    ["0.7", "0.70000001", 1e-8, true],
    ["0.7", "0.69999999", 1e-8, true],
    ["0.7", "0.700000010000000000001", 1e-8, false],
    ["1000000.1", "1000000.1010000001", 1e-9, true],
    ["1000000.1", "1000000.1010000002", 1e-9, false],
    ["1e5000", "0", 1, true],
    ["1e5000", "-1", 1, false],
    ["1e99999999999999999999", "2e99999999999999999999", 0, false],
    ["NaN", "nan", 0, true],
    ["nan", "-nan", 0, true],
    ["Infinity", "+Inf", 0, true],
    ["-inf", "inf", 1, false],
    ["nan", "inf", 1, false],
  ])
    assert.is(matches(expected, actual, { tolerance }), verdict, `${expected} ${actual}`);
  assert.not.ok(matches("NaN", "nan", { tokens: true }));
});

test("a number at the margin is judged as whole numbers would judge it", () => {
  const digits = (units) => `${units}e-30`;
  const power = fc.integer({ min: 1, max: 20 });
  const step = fc.bigInt(-1n, 1n);
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 35n), power, step, (expected, power, step) => {
      const scale = expected > 10n ** 30n ? expected : 10n ** 30n;
      const actual = expected + scale / 10n ** BigInt(power) + step;
      const tolerance = Number(`1e-${power}`);
      assert.is(matches(digits(expected), digits(actual), { tolerance }), step <= 0n);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("--ignore-case is for any alphabet, and goes with the other rules", () => {
  for (const [expected, actual, others, verdict] of [
    ["YES\n", "yes\n", {}, true],
    ["ÉTÉ ΟΔΟΣ", "été οδοσ", {}, true],
    ["YES\n", "yes \n", {}, false],
    ["YES\n", "yes \n", { ignoreWhitespace: true }, true],
    ["Case 1.0", "CASE  1", { tolerance: 0 }, true],
    ["YES", "no", {}, false],
  ])
    assert.is(matches(expected, actual, { ignoreCase: true, ...others }), verdict, actual);
});

test("Kattis's default validator, by its flags", () => {
  for (const [expected, actual, kattis, verdict] of [
    ["Yes 1\n", " yES\n1", {}, true],
    ["É", "é", {}, false],
    ["1.0", "1", {}, false],
    ["Yes", "yes", { keepsCase: true }, false],
    ["a b\n", "A b\n", { keepsSpace: true }, true],
    ["a b\n", "a  b\n", { keepsSpace: true }, false],
    ["a b\n", "a b", { keepsSpace: true }, false],
    ["1 2\n", "1.01 2\n", { keepsSpace: true, absolute: 0.01 }, true],
    ["1 2\n", "1.01\t2\n", { keepsSpace: true, absolute: 0.01 }, false],
    ["1000", "1001", { absolute: 0.01 }, false],
    ["1000", "1001", { relative: 0.01 }, true],
    ["0", "0.001", { relative: 0.01 }, false],
    ["0.0314", "3.14000000e-2", { absolute: 0 }, true],
  ])
    assert.is(matches(expected, actual, { kattis }), verdict, `${expected} ${actual}`);
});

/** Each way as its definition reads, with no care for speed. */
const PLAIN = {
  bytes: (text) => text.replaceAll("\r\n", "\n"),
  lines: (text) =>
    PLAIN.bytes(text)
      .replace(/[ \t]+(?=\n|$)/g, "")
      .replace(/\n+$/, ""),
  words: (text) =>
    text
      .split(/[ \t\r\n]+/)
      .filter(Boolean)
      .join(" "),
};

/** The bytes as they are collected from a program that writes them in pieces of these sizes. */
async function collect(bytes, sizes) {
  const capture = new Capture();
  const pipe = new PassThrough();
  capture.begin(1000, () => {}, pipe);
  for (let at = 0, piece = 0; at < bytes.length; at += sizes[piece++ % sizes.length]) {
    pipe.write(bytes.subarray(at, at + sizes[piece % sizes.length]));
  }
  pipe.end();
  const collected = await capture.end();
  capture.close(true);
  return collected;
}

test("the verdict is the definition's, however the output is cut into chunks", async () => {
  const gaps = fc.constantFrom("", " ", "\t", "\n", "\r\n", "\r", " \r\n", "\n\n");
  // Two texts that are alike but for a few gaps, so that many pairs match.
  const parts = fc.array(
    fc.tuple(fc.constantFrom("", "a", "é"), gaps, fc.option(gaps, { freq: 2 })),
    { maxLength: 5 },
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1 });
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(parts, sizes, async (parts, sizes) => {
      const expected = parts.map(([word, gap]) => word + gap).join("");
      const actual = parts.map(([word, gap, other]) => word + (other ?? gap)).join("");
      const collected = await collect(Buffer.from(actual), sizes);
      for (const [by, plain] of Object.entries(PLAIN)) {
        assert.is(matches(expected, collected, BY[by]), plain(expected) === plain(actual), by);
        if (expected !== actual) seen.add(`${by} ${plain(expected) === plain(actual)}`);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
  assert.is(seen.size, 6);
});

test.run();
