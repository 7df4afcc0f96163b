import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { findMismatch } from "../match/match.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { say } from "../messages/message.ts";
import { diff } from "./diff.ts";

const bytes = (text) => Buffer.from(text);
const compare = (one, other) => diff(findMismatch(one, other, {}));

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
      const [expected, actual] = [one, other].map((text) => Buffer.concat([before, text, after]));
      fc.pre(findMismatch(expected, actual, {}) !== undefined);
      const result = compare(expected, actual);
      assert.is.not(say(ENGLISH, result.expected), say(ENGLISH, result.actual));
      assert.ok(result.rows.some((row) => row.expected || row.actual));
      assert.not.match(JSON.stringify(result), /\\[tnru]|[\p{Cf}\xa0\ufffd]/u);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("one line too many is one row, however long the output", () => {
  const lines = Array.from({ length: 500 }, (_, at) => `${at}\n`);
  const { rows } = compare(
    bytes(lines.join("")),
    bytes(lines.toSpliced(200, 0, "extra\n").join("")),
  );
  assert.equal(
    rows.filter((row) => row.expected || row.actual),
    [{ expected: undefined, actual: { number: 201, before: "extra", differing: "", after: "" } }],
  );
});

test("a difference is named and shown by whole words", () => {
  for (const [wanted, found, ...words] of [
    ["mana 15,", "mana 14,", "15", "14"],
    ["hp 51.", "hp 41.", "51", "41"],
    ["got 4", "got 4.0", "4", "4.0"],
    ["left 1", "left -1", "1", "-1"],
    ["a fireball", "a firebolt", "fireball", "firebolt"],
  ]) {
    const { expected, actual, rows } = compare(bytes(`${wanted}\n`), bytes(`${found}\n`));
    assert.equal(
      [expected, actual],
      words.map((word) => `"${word}"`),
    );
    assert.equal([rows[0].expected.differing, rows[0].actual.differing], words);
  }
});

test("a wrong line is paired with its own, though it repeats another", () => {
  const changes = (one, other) =>
    compare(bytes(one), bytes(other))
      .rows.filter((row) => row.expected || row.actual)
      .map(({ expected, actual }) => [expected?.number, actual?.number]);
  assert.equal(changes("took 2\ntook 1\ntook 1\n", "took 1\ntook 1\ntook 1\n"), [[1, 1]]);
  assert.equal(changes("hp 9\nhp 8\nhp 9\n", "hp 9\nhp 9\nhp 9\n"), [[2, 2]]);
  assert.equal(changes("A draft.\nExits: 2 5\n", "Exits: 2,5\n"), [
    [1, 1],
    [2, undefined],
  ]);
});

test.run();
