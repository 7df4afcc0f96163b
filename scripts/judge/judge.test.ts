import fc from "fast-check";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { diff } from "./diff.ts";
import { judge, sameText } from "./judge.ts";
import { nameSlip } from "./slips.ts";

const bytes = (text) => Buffer.from(text);

test("a limit comes before the exit status, and that before the output", () => {
  const expected = { stdout: bytes("a\n"), stderr: bytes(""), exitCode: 2 };
  const right = { stdout: bytes("a\n"), stderr: bytes(""), exit: 2 };
  const verdict = (change) => judge(expected, { ...right, ...change }, {});
  assert.is(verdict({}), "pass");
  assert.is(verdict({ stoppedFor: "timeout" }), "timeout");
  assert.is(verdict({ exit: 0, stdout: bytes("") }), "wrong-exit");
  assert.is(verdict({ stdout: bytes("b\n") }), "wrong-output");
  assert.is(verdict({ stderr: bytes("b\n") }), "wrong-output");
});

test("only CRLF is forgiven, and with --ignore-whitespace only the ends", () => {
  for (const [one, other, exactly, loosely] of [
    ["a\nb\n", "a\r\nb\r\n", true, true],
    ["a\nb\n", "a\rb\r", false, false],
    ["a\nb\n", "a \t\r\nb  ", false, true],
    ["a\n", "a\n\n \n", false, true],
    ["", " \n", false, true],
    ["a\n", " a\n", false, false],
    ["a b\n", "a  b\n", false, false],
    ["a\nb\n", "a\n\nb\n", false, false],
    ["a\n", "a\xa0\n", false, false],
  ]) {
    assert.is(sameText(bytes(one), bytes(other), {}), exactly, other);
    assert.is(sameText(bytes(one), bytes(other), { ignoreWhitespace: true }), loosely, other);
  }
});

test("a slip is named only when it explains the whole difference", () => {
  for (const [actual, slip, stderr = ""] of [
    ["", /^Nothing was printed\.$/],
    ["", /went to standard error/, "Sum: 3\nok\n"],
    ["Sum: 3\nok", /final line end is missing/],
    ["Sum:  3\nok \n", /^Only whitespace differs\.$/],
    ["SUM: 3\nOk\n", /letter case/],
    ["Enter a number: Sum: 3\nok\n", /prompt/],
    ["How many?\nSum: 3\n> ok\n", /prompt/],
    ["\ufeffSum: 3\nok\n", /byte order mark/],
    ["Sum: \u200b3\nok\n", /invisible/],
    ["Sum: \x1b[33m3\x1b[39m\nok\n", /colour/],
    ["Sum: 3\n", /stops early/],
    ["Sum: 3\nok\nbye\n", /more output follows/],
    [[0xe9], /not valid UTF-8/],
    ["Sum: 4\nok\n", /^none$/],
    ["Enter a number: Sum: 4\nok\n", /^none$/],
    ["1Sum: 3\nok\n", /^none$/],
  ]) {
    assert.match(nameSlip(bytes("Sum: 3\nok\n"), bytes(actual), bytes(stderr)) ?? "none", slip);
  }
});

test("whatever the bytes, the diff is printable and tells the two apart", () => {
  const pieces = [
    ..."a \t\n\r·é\xa0\u200b\ufeff🧙",
    "<tab>",
    [0xff],
    [0xfe],
    [0xc3],
    [0x80],
    "x".repeat(130),
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces.map(bytes)), { maxLength: 4 })
    .map((parts) => Buffer.concat(parts));
  fc.assert(
    fc.property(texts, texts, texts, texts, (before, one, other, after) => {
      fc.pre(!one.equals(other));
      const result = diff(
        Buffer.concat([before, one, after]),
        Buffer.concat([before, other, after]),
      );
      const [, wanted, found] = /expected (.*), got (.*)/.exec(result.firstDifference);
      assert.is.not(wanted, found);
      assert.ok(result.rows.some((row) => row.expected || row.actual));
      assert.not.match(JSON.stringify(result), /\\[tnru]|[\p{Cf}\xa0\ufffd]/u);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("one line too many is one row, however long the output", () => {
  const lines = Array.from({ length: 500 }, (_, at) => `${at}\n`);
  const { rows } = diff(bytes(lines.join("")), bytes(lines.toSpliced(200, 0, "extra\n").join("")));
  assert.equal(
    rows.filter((row) => row.expected || row.actual),
    [{ expected: undefined, actual: { number: 201, before: "extra", marked: "", after: "" } }],
  );
});

test.run();
