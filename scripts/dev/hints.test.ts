// Our hints and stages say the same in Arabic, in lines that a terminal cannot reorder.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { OUR_FOUR } from "./testing/exercises.ts";

const FIXTURES = join(HOME, "fixtures");
const TAG = /^(\[(?:output .*?|got .*?|starter)\])\s/m;
const CODE_LINE = /^ {4}.*/gm;
/** A screen's 80 columns, less the report's indent. */
const COLUMNS = 78;

const read = (...path) => readFileSync(join(FIXTURES, ...path), "utf8");
const files = OUR_FOUR.flatMap((name) =>
  readdirSync(join(FIXTURES, name), { recursive: true }).map((file) => join(name, file)),
);
const hints = files.filter((file) => /(?<!\.ar)\.hint$/.test(file));
const toArabicPath = (hint) => hint.replace(/hint$/, "ar.hint");

const listTags = (hint) => hint.split(TAG).filter((_, at) => at % 2 === 1);
const listParts = (hint) => hint.split(TAG).filter((_, at) => at % 2 === 0);
const dropCode = (text) => text.replace(CODE_LINE, "").trim();
const listNumbers = (text) => [...new Set(text.match(/\d+([.,]\d+)*/g))].sort();

function assertTranslates(arabic, english, where) {
  assert.equal(listNumbers(arabic), listNumbers(english), where);
  for (const line of arabic.match(CODE_LINE) ?? []) assert.match(english, line.trim(), where);
  const prose = dropCode(arabic);
  assert.match(prose, /^\p{Script=Arabic}/u, where);
  for (const name of prose.match(/[a-z]+/gi) ?? []) assert.match(english, name, where);
  assert.not.match(prose, /[a-z]\P{L}+[a-z]/iu, `${where}: two English words are side by side`);
  assert.not.match(prose, /[()[\]<>=+×/]|(?<!UTF)-/, `${where}: a terminal would move a sign`);
  assert.not.match(prose, /[٠-٩]|\p{Bidi_Control}/u, where);
}

/**
 * Counts the rows that a hint takes after its label, with each line of code on a row of its own.
 */
function countRows(part) {
  let rows = 1;
  let row = "تلميح:";
  for (const word of dropCode(part).split(/\s+/)) {
    if (stringWidth(`${row} ${word}`) <= COLUMNS) row += ` ${word}`;
    else {
      rows++;
      row = word;
    }
  }
  return rows + (part.match(CODE_LINE)?.length ?? 0);
}

test("every hint has its Arabic, and every Arabic hint its English", () => {
  assert.ok(hints.length > 100);
  assert.equal(
    files.filter((file) => file.endsWith(".ar.hint")).sort(),
    hints.map(toArabicPath).sort(),
  );
});

test("an Arabic hint has the tags, lines of code, names and numbers of the English", () => {
  for (const file of hints) {
    const english = read(file);
    const arabic = read(toArabicPath(file));
    assert.equal(listTags(arabic), listTags(english), file);
    for (const [at, original] of listParts(english).entries()) {
      const translation = listParts(arabic)[at];
      assert.equal(translation.match(CODE_LINE), original.match(CODE_LINE), file);
      assertTranslates(translation, original, file);
    }
  }
});

test("a hint takes at most three rows, and ends with its code", () => {
  for (const file of [...hints, ...hints.map(toArabicPath)])
    for (const part of listParts(read(file))) {
      assert.ok(countRows(part) <= 3, file);
      assert.match(part, /^\S.*\n( {4}.*\n)*$/, file);
    }
});

test("no hint is about one programming language", () => {
  for (const file of hints)
    assert.not.match(read(file), /Dart|Python|Elm|Perl|\bGo\b|Java|Script|~\/|\/\/|\bint\(/, file);
});

test("each stage's name, needs, praise and rules have their Arabic", () => {
  for (const file of files.filter((file) => file.endsWith("stages.json"))) {
    const { stages } = JSON.parse(read(file));
    const texts = stages.flatMap(({ name, needs, praise }) => [name, needs, praise ?? []].flat());
    const headings = stages.flatMap(({ rules }) => rules);
    const arabic = JSON.parse(read(file.replace(/json$/, "ar.json")));
    assert.equal(Object.keys(arabic), [...new Set([...texts, ...headings])]);
    for (const text of texts) assertTranslates(arabic[text], text, text);
  }
});

test.run();
