import { PassThrough } from "node:stream";
import fc from "fast-check";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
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
  const [capture, pipe] = [new Capture(1000, () => {}), new PassThrough()];
  capture.listen(pipe);
  for (let [at, piece] = [0, 0]; at < bytes.length; at += sizes[piece++ % sizes.length]) {
    pipe.write(bytes.subarray(at, at + sizes[piece % sizes.length]));
  }
  pipe.end();
  await capture.close();
  return capture.take();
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
