// What the teacher's page and a student's page say.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { gradeIn, js, RIGHT, script, TWICE, under, upTo } from "../../dev/testing/grading.ts";
import { folderWith, read } from "../../dev/testing/helpers.ts";

const toText = (html) => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
const listNames = (html) =>
  [...html.matchAll(/href="feedback\/(\w+)\.html"/g)].map(([, name]) => name);
const findSection = (page, title) => new RegExp(`<h2>${title}.*?</section>`, "s").exec(page)?.[0];

async function grade(files, exercise = {}) {
  const cwd = folderWith({ ...TWICE, ...under("twice", exercise), ...under("class", files) });
  await gradeIn(cwd);
  return (path) => read(cwd, "out", path);
}

test("students are grouped by their first failure, and by the wrong line or the error there", async () => {
  const crash = (name) => `${"\n".repeat(name.length)}${js(`n > 1 ? ${name} : 2`)}`;
  const open = await grade(
    {
      // All of these fail the last case too, so counting failed cases would put that one first.
      "a1.sh": upTo(1),
      "a2.sh": upTo(1),
      "a3.sh": script("read n; [ $n -eq 0 ] || echo $((n == 1 ? 2 : n == 2 ? 0 : 99))"),
      "b1.js": crash("total"),
      "b2.js": `\n${crash("total")}`,
      "otherError.js": crash("sum"),
      "otherLine.js": js("n == 1 ? 2 : 5"),
      "otherCase.sh": upTo(2),
      "right.js": RIGHT,
    },
    { "cases/2.hint": "Any line.\n[output line 1 got 0] Twice two\nis four.\n    return 2 * n\n" },
  );
  const page = open("class.html");
  const groups = findSection(page, "Mistakes that students share").split("<article").slice(1);
  assert.equal(groups.map(listNames), [
    ["a1", "a2", "a3"],
    ["b1", "b2"],
  ]);
  const [first, second] = groups.map(toText);
  for (const part of [/3 students/, /Input 2 /, /expected 4 /, /actual 0 /])
    assert.match(first, part);
  assert.match(first, "Twice two is four. return 2 * n");
  assert.match(second, /2 students.*total is not defined/);
  const singles = findSection(page, "Mistakes that only one");
  assert.equal(listNames(singles), ["otherCase", "otherError", "otherLine"]);
});

test("every zero is listed, and a note that holds for many students is said once", async () => {
  const uses = 'const { n } = require("./reading.js"); if (n) console.log(2 * n);';
  const open = await grade({
    "broken1/main.js": ")",
    "broken2/main.js": "\n)",
    "empty/.keep": "",
    "wrong/solve": script("echo 0"),
    ...Object.fromEntries(["x", "y", "z"].map((name) => [`${name}/main.js`, uses])),
  });
  const page = open("class.html");
  assert.equal(listNames(findSection(page, "Look at")), ["broken1", "broken2", "empty", "wrong"]);
  assert.equal(listNames(findSection(page, "Mistakes that students")), ["broken1", "broken2"]);
  assert.equal(listNames(findSection(page, "Notes that hold")), ["x", "y", "z"]);
  for (const note of ["The program does not compile.", "so they were added: reading.js"])
    assert.is(page.split(note).length, 2, note);
  assert.match(open("feedback/x.html"), "so they were added: reading.js");
});

test("a student's page has line numbers and their own paths, and offers no option", async () => {
  const open = await grade({
    "spaces/solve": script("read n; [ $n -eq 0 ] || echo ' ' $((2 * n))"),
    "crash/lab/main.js": 'require("./parts/rule.js")',
    "crash/lab/parts/rule.js": "\nthrow new Error(__filename);",
    "command/kata.json": '{ "command": ["sh", "-c", "echo $PWD/notes.txt >&2; exit 3"] }',
  });
  const pages = ["spaces", "crash", "command"].map((name) => open(`feedback/${name}.html`));
  const [spaces, crash, command] = pages.map((page) => toText(page.slice(page.indexOf("<body"))));
  assert.match(spaces, "Only whitespace differs");
  assert.match(crash, "Error: parts/rule.js");
  assert.match(command, " notes.txt");
  assert.match(pages[1], /<ol class="code"[^>]*><li/);
  for (const text of [spaces, crash, command])
    assert.not.match(text, / --[a-z]|kata-\w{6}|submission-/);
});

test.run();
