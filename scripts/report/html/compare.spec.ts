// The page of `compare` in a real browser, from a phone to a wide window.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { BROWSERS, withBrowser } from "../../dev/testing/browser.ts";
import { folderWith, testWith } from "../../dev/testing/helpers.ts";
import { readWholeAnswer } from "../../dev/toolchains/starters.ts";
import { chooseAnswer, toSolution } from "../../exercise/answer.ts";
import { findBuiltInExercise } from "../../exercise/exercises.ts";
import { WORDS as ARABIC } from "../../messages/ar/index.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { fromPath } from "../../solution/solution.ts";
import { renderComparisonPage } from "./compare/page.tsx";

const WIDTHS = [390, 640, 960, 1120, 1280];
const LONG_LINE = `const unused = "${"x".repeat(200)}";`;

/** Opens the page for a learner's `characters` and our answer. To be quick, it runs neither. */
function withPage(words, verdict, visit) {
  const exercise = findBuiltInExercise("characters");
  const files = readWholeAnswer("characters", "typescript");
  const folder = folderWith({ ...files, "main.ts": `${files["main.ts"]}\n${LONG_LINE}\n` });
  const mine = { ...fromPath(folder), label: "characters-typescript" };
  const results =
    verdict === "pass" ? [] : [{ name: "rules/a", solution: mine, verdict, attempt: {} }];
  const time = { ms: 1234, quickestMs: 987, slowestMs: 2345, ratio: 1 };
  const agreeing = {
    results: [],
    cases: { total: 40 },
    times: { small: time, large: time },
    peakMib: 50,
    lines: 120,
  };
  const standings = [
    { ...agreeing, solution: mine, results, firstFailure: results[0] },
    { ...agreeing, solution: toSolution(chooseAnswer(exercise, ["typescript"])) },
  ];
  const report = { exercise, standings, results, shown: new Map(), notes: [], faults: [] };
  return withBrowser(
    async (page) => {
      await page.setContent(renderComparisonPage(report, { words }));
      await visit(page);
    },
    { bypassCSP: true },
  );
}

/** Runs in the browser. It returns the text that reaches outside the window or outside its card. */
function findCutText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const cut = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const frame = (parent.closest(".card") ?? document.body).getBoundingClientRect();
    if (text.left < Math.max(0, frame.left) || text.right > Math.min(innerWidth, frame.right))
      cut.push(data);
  }
  return cut;
}

function findDeadLinks() {
  return [...document.querySelectorAll("a")]
    .map((link) => link.getAttribute("href") ?? "")
    .filter((href) => !href.startsWith("http") && !document.getElementById(href.slice(1)));
}

for (const words of [ENGLISH, ARABIC]) {
  const { lang } = words;
  testWith(BROWSERS, `${lang}: both programs can be read whole at every width`, async () => {
    await withPage(words, "pass", async (page) => {
      const cards = page.locator(".program:visible");
      assert.equal(await cards.first().locator("li.differs").allInnerTexts(), [LONG_LINE]);
      assert.equal(await page.evaluate(findDeadLinks), []);
      assert.is(await page.locator(".given .code:visible").count(), 0);
      for (const fold of await page.locator(".given > summary:visible").all()) await fold.click();
      assert.ok(await page.locator(".given .code:visible").count());

      for (const width of WIDTHS) {
        await page.setViewportSize({ width, height: 800 });
        assert.is(await cards.count(), 2);
        const mine = await cards.first().boundingBox();
        const ours = await cards.last().boundingBox();
        assert.ok(width < 960 ? ours.y >= mine.y + mine.height : ours.y === mine.y, `${width} px`);
        assert.equal(await page.evaluate(findCutText), [], `${width} px`);
      }

      // The keyboard reaches the other approach, which takes the answer's place.
      await page.locator("#beside-0").press("ArrowDown");
      assert.is(await cards.count(), 2);
      assert.match(await cards.last().locator("h3").innerText(), "table");
    });
  });

  testWith(BROWSERS, `${lang}: beside a wrong program, our answer stays folded`, async () => {
    await withPage(words, "wrong-output", async (page) => {
      const ours = page.locator("details.program");
      assert.equal(await page.evaluate(findDeadLinks), []);
      for (const width of WIDTHS) {
        await page.setViewportSize({ width, height: 800 });
        assert.is(await ours.locator(".code:visible").count(), 0);
        assert.equal(await page.evaluate(findCutText), [], `${width} px`);
      }
      await ours.locator("> summary").click();
      assert.match(await ours.innerText(), "Casts fireball");
    });
  });
}

test.run();
