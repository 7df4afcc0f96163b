// A task is copied into the learner's folder, so it must be true there, in both languages.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { runInMemory } from "../../exercises/shared/session.ts";
import { HOME } from "../base/home.ts";
import { OUR_FOUR } from "./testing/exercises.ts";

const FENCED = /^```(.*)\n([\s\S]*?)^```$/gm;
const RELATIVE_LINK = /\]\((?!https?:|#)|^\[.+\]: (?!https?:)|\b(href|src)=/m;
const OUR_PATH = /\b(stdio-katas|exercises|fixtures|scripts|answers)\/|\w\.ts\b|solution\.md/;
const DIRECTION_MARK = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/;

const read = (...path) => readFileSync(join(HOME, ...path), "utf8");
const blocksOf = (task) => [...task.matchAll(FENCED)].map(([, label, text]) => ({ label, text }));
const inlineCodeOf = (task) => task.replace(FENCED, "").match(/`[^`]+`/g) ?? [];

/** The cells of each table row, without their HTML. */
const rowsOf = (task) =>
  task.match(/^\|.*/gm).map((row) =>
    row
      .replace(/<.*?>/g, "")
      .split(/ *\| */)
      .slice(1, -1),
  );

const names = readdirSync(join(HOME, "exercises")).filter((name) =>
  existsSync(join(HOME, "exercises", name, "main.ts")),
);

for (const name of names) {
  const english = read("exercises", name, "README.md");
  const isOurs = OUR_FOUR.includes(name);
  const isTranslated = isOurs || existsSync(join(HOME, "exercises", name, "README.ar.md"));
  const arabic = isTranslated ? read("exercises", name, "README.ar.md") : undefined;

  for (const [language, task] of Object.entries({ English: english, Arabic: arabic })) {
    if (task === undefined) continue;

    test(`${name}, in ${language}: each example's input gives its output`, async () => {
      const { program } = await import(`../../exercises/${name}/program.ts`);
      const labelled = (label) => blocksOf(task).filter((block) => block.label === label);
      const inputs = labelled("text input");
      if (isOurs) assert.ok(inputs.length > 0);
      assert.equal(
        inputs.map(({ text }) => runInMemory(program, text).stdout),
        labelled("text output").map(({ text }) => text),
      );
    });

    test(`${name}, in ${language}: the task needs no file of this project`, () => {
      assert.not.match(task, RELATIVE_LINK);
      assert.not.match(task, OUR_PATH);
    });

    if (!isOurs && !/^## (Stages|المراحل)$/m.test(task)) continue;

    test(`${name}, in ${language}: the stages are listed in order, by number and name`, () => {
      const { stages } = JSON.parse(read("fixtures", name, "stages.json"));
      const table = /^## (Stages|المراحل)\n[^#]*/m.exec(task)[0];
      const [_header, _rule, ...rows] = rowsOf(table);
      assert.equal(
        rows.map(([number, name]) => [number, name]),
        stages.map((stage, at) => [String(at + 1), stage.name]),
      );
      if (task !== english) return;
      assert.equal(
        rows.map(([, , needs]) => needs.replaceAll("`", "")),
        stages.map(({ needs }) => needs),
      );
    });
  }

  if (!isTranslated) continue;

  test(`${name}: the Arabic has the same blocks and inline code as the English`, () => {
    assert.equal(blocksOf(arabic), blocksOf(english));
    assert.equal(
      inlineCodeOf(english).filter((code) => !inlineCodeOf(arabic).includes(code)),
      [],
    );
  });

  test(`${name}: the Arabic says before its first section that a model translated it`, () => {
    assert.match(arabic.split("\n## ")[0], "model-translated");
  });

  test(`${name}: the Arabic runs right to left, and its blocks left to right`, () => {
    const prose = arabic.replace(/<div dir="ltr">[\s\S]*?<\/div>/g, "");
    assert.match(prose, /^# .*\n\n<div dir="rtl"[\s\S]*<\/div>\n$/);
    assert.equal(blocksOf(prose), []);
    // A learner would copy an invisible mark along with the code.
    assert.not.match(arabic, DIRECTION_MARK);
  });
}

test.run();
