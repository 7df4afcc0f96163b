// A task is copied into the learner's folder, so it must be true there, in both languages.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { findExercise } from "../exercise/find.ts";
import { findHeading, findHeadings } from "../report/html/prose/headings.ts";
import { OUR_FOUR } from "./testing/exercises.ts";
import { loadProgram, runInMemory } from "./testing/programs.ts";

const FENCED = /^```(.*)\n([\s\S]*?)^```$/gm;
const RELATIVE_LINK = /\]\((?!https?:|#)|^\[.+\]: (?!https?:)|\b(href|src)=/m;
const OUR_PATH = /\b(stdio-katas|exercises|fixtures|scripts|answers)\/|\w\.ts\b|solution\.md/;
const DIRECTION_MARK = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/;

const read = (...path) => readFileSync(join(HOME, ...path), "utf8");
const listBlocks = (task) => [...task.matchAll(FENCED)].map(([, label, text]) => ({ label, text }));
const listInlineCode = (task) => task.replace(FENCED, "").match(/`[^`]+`/g) ?? [];

const extractProse = (task) => task.replace(FENCED, "").replace(/`[^`]+`/g, "");
const listRows = (task) => task.match(/^\|.*/gm).map((row) => row.split(/ *\| */).slice(1, -1));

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
      const program = await loadProgram(name);
      const labelled = (label) => listBlocks(task).filter((block) => block.label === label);
      const inputs = labelled("text input");
      if (isOurs) assert.ok(inputs.length > 0);
      assert.equal(
        await Promise.all(
          inputs.map(async ({ text }) => (await runInMemory(program, text)).stdout),
        ),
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
      const [_header, _rule, ...rows] = listRows(table);
      const say = (text) =>
        task === english ? text : JSON.parse(read("fixtures", name, "stages.ar.json"))[text];
      assert.equal(
        rows.map((cells) => cells.map((cell) => cell.replaceAll("`", ""))),
        stages.map(({ name, needs }, at) => [String(at + 1), say(name), say(needs)]),
      );
    });
  }

  if (!isOurs) continue;

  test(`${name}: each stage names the headings of its rules, in both languages`, () => {
    for (const [lang, task] of Object.entries({ en: english, ar: arabic }))
      for (const { rules } of findExercise(name).course(lang).stages) {
        assert.ok(rules.length > 0);
        for (const rule of rules) assert.ok(findHeading(findHeadings(task), rule), rule);
      }
  });

  for (const page of ["README", "solution"]) {
    const [original, translation] = [".md", ".ar.md"].map((end) =>
      read("exercises", name, page + end),
    );
    const title = `${name}/${page}.ar.md`;

    test(`${title} has the blocks, inline code and numbers of the English`, () => {
      const withoutComments = ({ label, text }) => [label, text.replace(/^\/\/.*\n/gm, "")];
      assert.equal(
        listBlocks(translation).map(withoutComments),
        listBlocks(original).map(withoutComments),
      );
      for (const listParts of [listInlineCode, (text) => text.match(/\d+/g)])
        assert.equal(
          listParts(original).filter((part) => !listParts(translation).includes(part)),
          [],
        );
    });

    test(`${title} has the headings, list items and table rows of the English`, () => {
      const extractOutline = (text) => text.replace(FENCED, "").match(/^(#+|-|\d+\.|\|)(?= )/gm);
      assert.equal(extractOutline(translation), extractOutline(original));
    });

    test(`${title} says before its first section that a model translated it`, () => {
      assert.match(translation.split("\n## ")[0], "model-translated");
    });

    test(`${title} is plain Markdown, and all that must keep its order is code`, () => {
      const prose = extractProse(translation).replace(/\]\(.*?\)/g, "]");
      assert.not.match(prose, /<|&\w+;/);
      assert.not.match(prose, /[a-z]+ +[a-z]|[-−+]\d|[×⌊%]|[٠-٩]/i);
      // A learner would copy an invisible mark along with the code.
      assert.not.match(translation, DIRECTION_MARK);
    });

    test(`${title} starts each paragraph and list item with an Arabic word`, () => {
      const starts = translation.replace(FENCED, "").match(/(?<=\n\n)[^\n#|].*|^(-|\d+\.) .*/gm);
      for (const start of starts) assert.match(start, /^[-\d.>*[ ]*\p{Script=Arabic}/u);
    });
  }
}

test.run();
