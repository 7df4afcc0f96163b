import { test } from "uvu";
import * as assert from "uvu/assert";
import { OUR_FOUR } from "../dev/testing/exercises.ts";
import { readBlocks } from "../dev/testing/pages.ts";
import { listAnswers, readAnswer } from "./answer.ts";
import { findExercise } from "./find.ts";
import { keepOneLanguage } from "./lesson.ts";

const block = (label, code) => `\`\`\`${label}\n${code}\n\`\`\`\n\n`;
const codeShown = (markdown, language) =>
  keepOneLanguage(markdown, [language])
    .match(/^[A-Z]$/gm)
    .join("");

test("of the versions of some code, the learner's is kept, and else the first", () => {
  const essay = `${block("ts", "A")}${block("python answer", "B")}Text.\n\n${block("go", "C")}`;
  assert.is(codeShown(essay, "python"), "BC");
  assert.is(codeShown(essay.replaceAll("\n", "\r\n"), "python"), "BC");
  assert.is(codeShown(essay, "go"), "AC");
});

test("a language that comes again starts new code, and a block of text is always kept", () => {
  const twice = block("ts", "A") + block("py", "B") + block("ts", "C") + block("py", "D");
  assert.is(codeShown(twice, "python"), "BD");
  const withOutput = block("py", "A") + block("text output", "B") + block("ts", "C");
  assert.is(codeShown(withOutput, "typescript"), "ABC");
});

/** A block's label names the program that it quotes. It leaves lines out, and may mark that with "…". */
for (const name of OUR_FOUR) {
  test(`${name}: the essay quotes each answer and approach, line for line`, () => {
    const exercise = findExercise(name);
    const quotes = readBlocks(exercise.lessons.get("en")).filter((quote) => quote.name !== "");
    const labelOf = ({ language, approach = "answer" }) => `${language} ${approach}`;
    const programs = new Map(listAnswers(exercise).map((answer) => [labelOf(answer), answer]));
    const labels = quotes.map((quote) => `${quote.kind} ${quote.name}`);
    assert.equal([...new Set(labels)].sort(), [...programs.keys()].sort());

    const linesOf = (text) => text.split("\n").map((line) => line.trim());
    for (const [at, quote] of quotes.entries()) {
      const { given, written } = readAnswer(programs.get(labels[at]), "en");
      const lines = [...given, ...written].flatMap(({ text }) => linesOf(text));
      let next = 0;
      for (const line of linesOf(quote.text).filter((line) => line !== "" && line !== "…")) {
        next = lines.indexOf(line, next) + 1;
        assert.ok(next > 0, `${labels[at]} does not have: ${line}`);
      }
    }
  });
}

test.run();
