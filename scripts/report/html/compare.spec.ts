// The page of `compare` in a real browser, from a phone to a wide window.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, testWith } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";
import { answerOf } from "../../dev/toolchains/starters.ts";
import { findProgram } from "../../process/find-program.ts";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const WIDTHS = [390, 640, 960, 1120, 1280];
const LONG_LINE = `const unused = "${"x".repeat(200)}";`;

/** Opens the page for our answer to `characters`, as `edit` changes it. */
async function withPage(lang, edit, use) {
  const answer = answerOf("characters", "typescript");
  const mine = folderWith({ ...answer, "main.ts": edit(answer["main.ts"]) });
  const words = `compare characters . answer --runs 20 --seed 1 --lang ${lang} --reporter html=a.html`;
  await kataHere(mine, words.split(" "));
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: BROWSERS.map(findProgram).find(Boolean),
  });
  try {
    const page = await browser.newPage({ bypassCSP: true });
    await page.goto(pathToFileURL(join(mine, "a.html")).href);
    await use(page);
  } finally {
    await browser.close();
  }
}

/** Runs in the browser. Gives the text that reaches outside the window or outside its card. */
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

for (const lang of ["en", "ar"]) {
  testWith(BROWSERS, `${lang}: both programs can be read whole at every width`, async () => {
    await withPage(
      lang,
      (text) => `${text}\n${LONG_LINE}\n`,
      async (page) => {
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
          assert.ok(
            width < 960 ? ours.y >= mine.y + mine.height : ours.y === mine.y,
            `${width} px`,
          );
          assert.equal(await page.evaluate(findCutText), [], `${width} px`);
        }

        // The keyboard reaches the other approach, which takes the answer's place.
        await page.locator("#beside-0").press("ArrowDown");
        assert.is(await cards.count(), 2);
        assert.match(await cards.last().locator("h3").innerText(), "table");
      },
    );
  });

  testWith(BROWSERS, `${lang}: beside a wrong program, our answer stays folded`, async () => {
    await withPage(
      lang,
      (text) => text.replace("Casts fireball", "Casts fire"),
      async (page) => {
        const ours = page.locator("details.program");
        assert.equal(await page.evaluate(findDeadLinks), []);
        for (const width of WIDTHS) {
          await page.setViewportSize({ width, height: 800 });
          assert.is(await ours.locator(".code:visible").count(), 0);
          assert.equal(await page.evaluate(findCutText), [], `${width} px`);
        }
        await ours.locator("> summary").click();
        assert.match(await ours.innerText(), "Casts fireball");
      },
    );
  });
}

test.run();
