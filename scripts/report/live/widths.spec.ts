// The pages in a real browser, from a phone to a whole screen, and in both directions.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { BROWSERS, withBrowser, withLivePage } from "../../dev/testing/browser.ts";
import { OUR_FOUR } from "../../dev/testing/exercises.ts";
import { folderWith, kata, read, testWith } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";

const WIDTHS = [390, 640, 960, 1120, 1280];
const HEIGHT = 720;
/** The limit only ends a broken test. */
const TIMEOUT_MS = 120_000;
const FOLD = ".listing summary";

/** The difference lies far to the right, after a name that has no place to break. */
const toLine = (mana) =>
  `( { name = Just "${"Merlin".repeat(25)}", level = 12, health = 8, mana = ${mana} }, 28 )`;
const printing = (mana, noise = 0) => `
for (let line = 1; line <= ${noise}; line++) console.error("note " + line + " " + "x".repeat(150));
console.log(${JSON.stringify(toLine(mana))});
`;
const RULES = { en: "The end", ar: "النهاية" };

/** A teacher's exercise with the longest of our tasks, and a learner's wrong solution of it. */
function makeCourse(lang) {
  return folderWith({
    "spell/exercise.json": "{}",
    "spell/README.md": `${read(HOME, "exercises/wumpus/README.md")}\n![map](map.svg)`,
    "spell/README.ar.md": `${read(HOME, "exercises/wumpus/README.ar.md")}\n![map](map.svg)`,
    "spell/map.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="100"/>',
    "spell/cases/cast.in": `${"a long line of input ".repeat(12)}\n`,
    "spell/cases/cast.out": `${toLine("Just 16")}\n`,
    "spell/cases/stages.json": JSON.stringify({
      stages: [{ name: "Cast", cases: ["cast"], rules: RULES.en }],
    }),
    "spell/cases/stages.ar.json": JSON.stringify({ [RULES.en]: RULES.ar }),
    "class/mine/kata.json": JSON.stringify({ exercise: "../../spell", lang }),
    "class/mine/main.js": printing("Nothing", 40),
  });
}

/** Runs in the browser. It returns each text that reaches past the side of a box that would cut it. */
function findHiddenText() {
  const hidden = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || !parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const { left, right } = range.getBoundingClientRect();
    const boxes = [{ left: 0, right: innerWidth }];
    for (let box = parentElement; box; box = box.parentElement)
      if (getComputedStyle(box).overflowX !== "visible") boxes.push(box.getBoundingClientRect());
    if (boxes.some((box) => left < box.left - 1 || right > box.right + 1)) hidden.push(data);
  }
  return hidden;
}

async function assertNothingIsHidden(page, where) {
  assert.equal(await page.evaluate(findHiddenText), [], where);
}

async function assertDifferenceIsWhole(page, mana, where) {
  const lines = page.locator(".difference").first();
  assert.equal(await lines.locator("code").allInnerTexts(), ["Just 16", mana].map(toLine), where);
  assert.equal(await lines.locator("mark").allInnerTexts(), ["Just 16", mana], where);
  for (const mark of await lines.locator("mark").all()) {
    await mark.scrollIntoViewIfNeeded();
    assert.ok(await mark.evaluate(isOnTop), `${where}: the mark is covered`);
  }
  await assertNothingIsHidden(page, where);
}

/** Runs in the browser. It tells whether the reader sees each row of the element. */
function isOnTop(element) {
  return [...element.getClientRects()].every(({ x, y, width, height }) =>
    element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
  );
}

/** Runs in the browser. It returns the place of each block of the task, and what has the focus. */
function describeTask() {
  const blocks = [...document.querySelectorAll("#task-pane, #task .prose > *")];
  const places = blocks.map((block) => JSON.stringify(block.getBoundingClientRect()));
  return { places, focused: document.activeElement.id };
}

/** Shows the page in a window of each width, so that one save can be seen at all the widths. */
async function openAtEveryWidth(first) {
  const browser = first.context().browser();
  const others = await Promise.all(WIDTHS.slice(1).map(() => browser.newPage()));
  const windows = [first, ...others];
  for (const [at, page] of windows.entries()) {
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.setViewportSize({ width: WIDTHS[at], height: HEIGHT });
  }
  await Promise.all(others.map((page) => page.goto(first.url())));
  return windows;
}

for (const lang of ["en", "ar"]) {
  testWith(BROWSERS, `the live page hides nothing, and a save moves nothing, in ${lang}`, () => {
    const cwd = join(makeCourse(lang), "class", "mine");
    return withLivePage(cwd, async (first) => {
      const windows = await openAtEveryWidth(first);
      const inEveryWindow = (visit) =>
        Promise.all(windows.map((page, at) => visit(page, `${WIDTHS[at]} px`, at)));
      async function save(source, outcome) {
        folderWith({ "main.js": source }, cwd);
        await inEveryWindow((page) => page.locator(outcome).first().waitFor());
      }
      const saveWrong = (mana, noise) => save(printing(mana, noise), `mark:text-is("${mana}")`);

      await inEveryWindow(async (page, where, at) => {
        await page.locator(".difference").first().waitFor();
        await assertDifferenceIsWhole(page, "Nothing", where);
        const picture = page.locator("#task img");
        assert.is(await picture.evaluate(({ naturalWidth }) => naturalWidth), 2000);
        const { width } = await picture.boundingBox();
        assert.ok(width < WIDTHS[at], `${where}: the picture is too wide`);

        // The stage's link brings its rules into sight, and the result stays where it was.
        const link = page.locator(".rules a");
        await link.scrollIntoViewIfNeeded();
        const linkPlace = await link.boundingBox();
        await link.click();
        const rules = page.locator("#task :target");
        assert.is(await rules.innerText(), RULES[lang], where);
        assert.ok(await rules.evaluate(isOnTop), `${where}: the rules are out of sight`);
        assert.equal(await link.boundingBox(), linkPlace, where);
      });

      // The reader is in the task while the result shrinks, passes, breaks and grows again.
      const tasks = await inEveryWindow(async (page) => {
        await page.locator("#task-pane").focus();
        return page.evaluate(describeTask);
      });
      for (const change of [
        () => saveWrong("Never", 0),
        () => save(printing("Just 16"), "#state .good"),
        () => save(")", "#state .bad"),
        () => saveWrong("Nothing", 40),
      ]) {
        await change();
        await inEveryWindow(async (page, where, at) => {
          assert.equal(await page.evaluate(describeTask), tasks[at], where);
          await assertNothingIsHidden(page, where);
        });
      }

      // The reader is in the result, and keeps their open fold, their place and their focus.
      const foldPlaces = await inEveryWindow(async (page) => {
        await page.click(FOLD);
        return page.locator(FOLD).boundingBox();
      });
      await saveWrong("Nowhere", 40);
      await inEveryWindow(async (page, where, at) => {
        const fold = page.locator(FOLD);
        assert.equal(await fold.boundingBox(), foldPlaces[at], where);
        assert.ok(await fold.evaluate((one) => one.parentElement.open && one.matches(":focus")));
        await assertDifferenceIsWhole(page, "Nowhere", where);

        // The task keeps its place while the result has the whole window.
        for (const view of ["result", "both"]) await page.click(`label:has(#view-${view})`);
        assert.equal((await page.evaluate(describeTask)).places, tasks[at].places, where);
      });
    });
  });

  testWith(BROWSERS, `the saved pages hide nothing, in ${lang}`, async () => {
    const cwd = makeCourse(lang);
    const run = (...words) => kata(cwd, [...words, "--lang", lang]);
    await run("check", "./spell", "class/mine", "--reporter", "html=check.html");
    folderWith({ "class/yours/main.js": printing("Just 16") }, cwd);
    await run("grade", "./spell", "class", "--out", "grades", "--trust");
    const graded = readdirSync(join(cwd, "grades"), { recursive: true });
    const feedback = graded.find((name) => /mine.*\.html$/.test(name));
    for (const name of OUR_FOUR) await kataHere(cwd, ["start", name, "python", "--lang", lang]);
    const withDifference = ["check.html", join("grades", feedback)];
    const others = ["grades/class.html", ...OUR_FOUR.map((name) => `${name}-python/task.html`)];

    await withBrowser(async (page) => {
      for (const file of [...withDifference, ...others]) {
        await page.goto(pathToFileURL(join(cwd, file)).href);
        for (const width of WIDTHS) {
          const where = `${file} at ${width} px`;
          await page.setViewportSize({ width, height: HEIGHT });
          if (withDifference.includes(file)) await assertDifferenceIsWhole(page, "Nothing", where);
          else await assertNothingIsHidden(page, where);
        }
      }
    });
  });
}

test.run();
