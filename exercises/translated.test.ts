import { spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { findExercise } from "../scripts/exercise/find.ts";
import { WORDS as WUMPUS } from "./wumpus/notes.ar.ts";

const ARABIC_LETTER = /\p{Script=Arabic}/u;
const IF_IT_FITS = /(The Wumpus goes to|وينتقل الومبس إلى) \d+/;

const trace = (name, input, lang = "en") => findExercise(name).trace(Buffer.from(input), lang);
const notesOf = async (name, lines) =>
  (await trace(name, lines.replaceAll(" / ", "\n"), "ar")).steps.map(({ notes }) => notes);
const withoutNotes = ({ steps, ...rest }) => [rest, steps.map(({ notes, ...step }) => step)];

/** Arabic writes a minus sign, one draw and two draws as words. */
function numbersOf(notes) {
  const text = notes.join(" ").replaceAll("سالب ", "-").replace(IF_IT_FITS, "");
  return [...new Set(text.replace(/\b[12] draws? in all/, "").match(/-?\d+(\.\d+)?/g))].sort();
}

for (const name of ["score", "rpg", "characters", "wumpus"]) {
  test(`${name}: the Arabic notes have the numbers of the English, and no English word`, async () => {
    const { inputs } = await import(`./${name}/inputs.ts`);
    for (const input of fc.sample(inputs, { seed: 1, numRuns: 100 })) {
      const english = await trace(name, input);
      const arabic = await trace(name, input, "ar");
      assert.equal(withoutNotes(arabic), withoutNotes(english));
      for (const [at, { notes }] of arabic.steps.entries()) {
        assert.equal(numbersOf(notes), numbersOf(english.steps[at].notes), input);
        assert.ok(notes.length <= 4, input);
        // A name, or a line that the program prints, follows a colon as a note of its own.
        for (const note of notes.filter((_, at) => !notes[at - 1]?.endsWith(":")))
          assert.match(note, /^\p{Script=Arabic}[^a-z()=+×/-]*$/iu);
      }
    }
  });
}

test("score's arithmetic is in words, and so is a minus sign", async () => {
  assert.equal(await notesOf("score", "-30 / 1"), [
    [
      "المكافأة هي المستوى 1 مضروبًا في 20، أي 20. ثم يصير المستوى 2.",
      "قسمة سالب 30 على 25 قسمةً صحيحة تعطي سالب 1. والباقي 20.",
      "النقاط النهائية: سالب 30 زائد 20 ناقص 15، ثم الضرب في 2، أي سالب 50.",
      "السطر السادس هو سالب 50 مقسومًا على 1.5، أي سالب 33.333333333333336.",
    ],
  ]);
});

test("wumpus gives each draw as its result, out of its count", async () => {
  // From seed 1 the states are 48271, 182605794 and 1291394886.
  const [, shot] = await notesOf("wumpus", "player 1 / pits / bats 5 8 / start / shoot 2");
  assert.equal(shot, [
    "كانت الغرف: أنت 1، الومبس 12، لا حفر، الخفافيش 5 و8. السهام: 5.",
    "يسحب هذا السطر: 2 من 4، 0 من 3. وينتقل الومبس إلى 3.",
    "آخر سحب كان في الإعداد: 8 من 17.",
    "قبل هذا السطر: سحبة واحدة، وحالة المولّد 48271.",
  ]);
});

test("a count of draws takes each of Arabic's six forms", () => {
  assert.equal(
    [0, 1, 2, 3, 11, 100, 103].map((count) => /: (.*)،/.exec(WUMPUS.drawnSoFar(count, 1))[1]),
    ["لا سحبات", "سحبة واحدة", "سحبتان", "3 سحبات", "11 سحبةً", "100 سحبة", "103 سحبات"],
  );
});

test("with no translation for the language, the notes are in English", async () => {
  const english = await trace("score", "");
  assert.equal(await trace("score", "", "fr"), english);
  assert.not.match(english.steps[0].notes.join(), ARABIC_LETTER);
});

test("--explain writes Arabic notes under a heading, and a name on a line of its own", () => {
  const kata = join(import.meta.dirname, "../scripts/bin.cjs");
  const args = [kata, "run", "rpg", "--explain", "--lang", "ar"];
  const input = "Ann\n2\n8\n5\n1\nrevive\n";
  const { stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  assert.equal(stderr.split("\n"), [
    "ملاحظات عن السطر 6:",
    "  قبل هذا الإجراء: المستوى 2، والصحة 8، وفي مخزون المانا 5.",
    "  اسم اللاعب هو:",
    "  Ann",
    "",
  ]);
});

test.run();
