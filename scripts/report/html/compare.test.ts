// What the page of `compare` teaches.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, read, testWith } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";

const GIVEN = `function main() {
${"  // A comment.\n".repeat(7)}  const text = require("node:fs").readFileSync(0, "utf8");
  const number = Number(text);
  const result = double(number);
  console.log(result);
}

main();
`;
const program = (line) => `function double(n) {\n  ${line}\n}\n\n${GIVEN}`;
const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;
const EXERCISE = {
  "twice/exercise.json": "{}",
  "twice/reference.sh": "#!/bin/sh\nread n\necho $((2 * n))",
  "twice/generator.sh": "#!/bin/sh\necho $2",
  "twice/starters/javascript/main.cjs": program("// TODO"),
  "twice/answers/javascript/main.cjs": program("return 2 * n;"),
  "twice/approaches/shift/javascript/main.cjs": program("return n << 1;"),
  "twice/solution.md": `# Twice\n\nDoubling is [adding](answers/javascript/main.cjs).\n\n${fence("python", "in_python")}\n${fence("javascript", "return inJavaScript")}`,
  "twice/solution.ar.md": "المضاعفة جمع.",
};
const RIGHT = program("return n + n;");

async function makePage(mine, words = "") {
  const cwd = folderWith({ ...EXERCISE, "mine/sum.cjs": mine });
  const command = `compare ./twice mine --runs 1 --reporter html=a.html ${words}`;
  await kataHere(cwd, command.trim().split(" "));
  return read(cwd, "a.html");
}
const toText = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&quot;", `"`);
const findAll = (html, pattern) => [...html.matchAll(pattern)].map(([, part]) => part);
const listCards = (page) => findAll(page, /<article class="card program">(.*?)<\/article>/gs);
const listLines = (html) =>
  findAll(html, /<li[^>]*>(.*?)<\/li>/gs).map((line) => toText(line).trimEnd());
const listMarked = (html) => findAll(html, /<li class="differs"[^>]*>(.*?)<\/li>/gs).map(toText);

test("a right program stands whole beside the answer and each approach, after the lesson", async () => {
  const page = await makePage(RIGHT);
  const cards = listCards(page);
  assert.equal(
    cards.map((card) => `${listLines(card).join("\n")}\n`),
    [RIGHT, program("return 2 * n;"), RIGHT, program("return n << 1;")],
  );
  assert.equal(cards.map(listMarked), [
    ["  return n + n;"],
    ["  return 2 * n;"],
    ["  return n + n;"],
    ["  return n << 1;"],
  ]);
  for (const card of cards)
    assert.match(
      card,
      /<details class="given"><summary>15 lines from the starter.*<ol [^>]*start="5"/s,
    );
  assert.match(page, /<h2[^>]*>Twice<.*class="card program".*Time and length/s);

  // The lesson has the learner's language in colour, and no link that leads nowhere.
  assert.match(page, '"JavaScript"><li><span class="keyword">return</span> inJavaScript');
  assert.not.match(page, "in_python");
  assert.match(toText(page), "Doubling is adding.");
  for (const link of findAll(page, /<a\b([^>]*)>/g))
    assert.match(page, ` id="${/^ href="#(.*)"$/.exec(link)?.[1]}"`);
});

test("a part of the starter that the learner changed is unfolded in our programs too", async () => {
  const [mine, ours] = listCards(await makePage(RIGHT.replace("Number(text)", "+text")));
  assert.equal(listMarked(ours), ["  return 2 * n;", "  const number = Number(text);"]);
  assert.not.match(mine + ours, "from the starter");
});

testWith(
  ["perl"],
  "the page says which program is the learner's, and when ours is in another language",
  async () => {
    const cwd = folderWith({ ...EXERCISE, "mine.pl": "print 2 * <STDIN>, qq(\\n);" });
    await kataHere(cwd, "compare ./twice mine.pl --runs 1 --reporter html=a.html".split(" "));
    const page = read(cwd, "a.html");
    assert.match(toText(listCards(page)[0]), /^Your program Perl/);
    assert.match(page, "We have not written this one in Perl, so it is shown in JavaScript.");
    assert.equal(listMarked(page), []);
  },
);

test("the lesson is in the learner's human language", async () => {
  assert.match(await makePage(RIGHT, "--lang ar"), /dir="rtl"><p>المضاعفة جمع/);
});

test("a wrong program gets no lesson and no marks, and an answer that was named is folded", async () => {
  const page = await makePage(program("return n;"), "answer");
  assert.equal(listCards(page).map(listLines), [program("return n;").trimEnd().split("\n")]);
  assert.match(page, /<details class="card program"><summary>.*Our answer/s);
  assert.equal(listMarked(page), []);
  assert.match(page, /id="failures-0"><h3><span><bdi>Your program</);
  assert.not.match(page, /Doubling|shift|Time and length/);
  assert.not.match(await makePage(program("return n;")), "Our answer");
});

test.run();
