// The checks of the starters and the model answers that need only Node. teaching.spec.ts runs every
// starter and answer.

import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { listAnswers, readAnswer } from "../../exercise/answer.ts";
import { findExercise } from "../../exercise/find.ts";
import { getLanguageId, LANGUAGES } from "../../solution/languages.ts";
import { read } from "../testing/helpers.ts";
import {
  APPROACHES,
  assertNamesFirstTodo,
  assertPasses,
  assertReadsOrdinaryInput,
  EXERCISES,
  findCommentSign,
  LESSON_LANGUAGES,
  listLanguages,
  readSources,
  readStarter,
  readWholeAnswer,
  started,
} from "./starters.ts";

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** Returns a pattern for the starter's text with anything in place of its TODO lines. */
function matchFilledIn(starter) {
  const kept = starter.replace(/^.*Replace each .*\n/m, "").trimStart();
  const parts = kept.split(/(?:^.*TODO:.*\n)+/m);
  const literal = (part) => part.replace(/[^\w\s]/g, "\\$&");
  return new RegExp(`^${parts.map(literal).join("[^]+")}$`);
}

test("every language has a plain starter", () => {
  assert.equal(listLanguages(join(HOME, "scripts/starters")), LANGUAGES.map(getLanguageId).sort());
});

for (const exercise of EXERCISES) {
  const languages = [LESSON_LANGUAGES[exercise], "python", "typescript"].sort();

  test(`${exercise}: each of its three languages has a starter, and an answer that fills it in`, () => {
    for (const kind of ["starters", "answers"])
      assert.equal(listLanguages(join(HOME, "exercises", exercise, kind)), languages);
    for (const language of languages) {
      const starter = readStarter(exercise, language);
      const answer = readWholeAnswer(exercise, language);
      assert.match(Object.values(starter).join(), "TODO:");
      assert.not.match(Object.values(answer).join(), "TODO");
      assert.equal(Object.keys(answer).sort(), Object.keys(starter).sort());
      for (const [file, text] of Object.entries(starter))
        assert.ok(matchFilledIn(text).test(answer[file]), `${language}/${file}`);
    }
  });
}

test("the reading files keep the names that students' own files use", () => {
  const used = {
    score: "read_number",
    rpg: "read_actions read_mana read_name read_number",
    characters: "read_actions read_name read_number read_type",
    wumpus: "read_command read_setup",
  };
  for (const [exercise, names] of Object.entries(used)) {
    const python = readStarter(exercise, "python")["reading.py"];
    const typescript = readStarter(exercise, "typescript")["reading.ts"];
    for (const name of ["next_line", ...names.split(" ")]) {
      assert.match(python, `def ${name.replace("command", "commands")}(`);
      assert.match(typescript, new RegExp(`export function\\*? ${name.replace("_", "")}\\(`, "i"));
    }
  }
});

test("score's TypeScript starter names the first thing to fill in", async () => {
  await assertNamesFirstTodo("score", started("score", readStarter("score", "typescript")));
});

test("score's TypeScript answer passes every stage, and reads input as people save it", async () => {
  const cwd = started("score", readWholeAnswer("score", "typescript"));
  await assertPasses(cwd);
  await assertReadsOrdinaryInput("score", cwd);
});

for (const name of EXERCISES) {
  const answers = listAnswers(findExercise(name));

  test(`${name}: no answer or approach holds a copy of a file that the starter gives`, () => {
    for (const { folder, starter } of answers)
      for (const [file, text] of Object.entries(readSources(folder)))
        assert.is.not(text, readSources(starter)[file], join(folder, file));
  });

  test(`${name}: in Arabic, each comment of each answer and approach is Arabic`, () => {
    for (const answer of answers) {
      const { written, given } = readAnswer(answer, "ar");
      const text = [...written, ...given].map((file) => file.text).join("\n");
      // Perl's `// 1` is an operator.
      for (const comment of text.match(/(^ *|; +| {2})(\/\/|#|--) \p{L}.*/gmu))
        assert.match(comment, /\p{Script=Arabic}/u);
    }
  });
}

test("each exercise after score has one more approach, in TypeScript and in Python", () => {
  for (const name of EXERCISES) {
    const approaches = [...findExercise(name).approaches];
    assert.equal(
      approaches.map(([approach, folders]) => [approach, ...folders.keys()]),
      name === "score" ? [] : [[APPROACHES[name], "typescript", "python"]],
    );
  }
});

for (const path of ["scripts/starters", ...EXERCISES.map((name) => `exercises/${name}/starters`)]) {
  const folder = join(HOME, path);
  const lines = listLanguages(folder)
    .flatMap((language) => Object.entries(readSources(join(folder, language))))
    .flatMap(([file, text]) =>
      text.split("\n").map((line) => ({ line: line.trim(), sign: `${findCommentSign(file)} ` })),
    );
  const isComment = ({ line, sign }) => line.startsWith(sign);
  const comments = lines.filter(isComment).map(({ line, sign }) => line.slice(sign.length));

  test(`${path}: each comment has its Arabic, and no Arabic is unused`, () => {
    const arabic = JSON.parse(read(folder, "comments.ar.json"));
    assert.equal(Object.keys(arabic).sort(), [...new Set(comments)].sort());
    for (const [english, text] of Object.entries(arabic)) {
      assert.match(text, /^(TODO: )?\p{Script=Arabic}.*\.$/u);
      assert.not.match(text, /[٠-٩\p{Bidi_Control}]/u);
      assert.is(text.includes("TODO"), english.includes("TODO"), text);
    }
  });

  test(`${path}: each comment is whole sentences, on a line of its own`, () => {
    for (const comment of comments) assert.match(comment, /\.$/);
    for (const { line, sign } of lines.filter((line) => !isComment(line))) {
      assert.not.match(line, /^(\/\*|\/\/|"""|\{-|=pod|=begin)/);
      assert.not.match(line.replace(STRING, ""), ` ${sign}`, line);
    }
  });
}

test.run();
