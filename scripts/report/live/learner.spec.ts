// A learner's whole way through the live page, in a real browser and in both directions.

import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { folderWith, kata, read, record, testWith, until } from "../../dev/testing/helpers.ts";
import { WORDS } from "../../messages/ar/index.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { say } from "../../messages/message.ts";
import { findProgram } from "../../process/find-program.ts";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const RIGHT = read(HOME, "exercises/score/answers/python/main.py");
const WRONG = RIGHT.replace("-= 15", "+= 15");
const WRONG_LINE = WRONG.split("\n").findIndex((line) => line.includes("+= 15")) + 1;

for (const [words, width] of [
  [ENGLISH, 1280],
  [WORDS, 640],
]) {
  testWith(
    BROWSERS,
    `a learner solves score from the page, in ${words.lang} at ${width} px`,
    async () => {
      const cwd = folderWith();
      await kata(cwd, ["start", "score", "python", ".", "--lang", words.lang]);
      const child = kata(cwd, ["open"], { env: { BROWSER: "true" } });
      const said = record(child.stdout);
      const { chromium } = await import("playwright-core");
      const browser = await chromium.launch({
        executablePath: BROWSERS.map(findProgram).find(Boolean),
      });
      try {
        await until("it prints an address", () => /http:.*\n/.test(said()));
        const page = await browser.newPage({ viewport: { width, height: 720 } });
        page.setDefaultTimeout(120_000);
        const shown = (text) => page.getByText(text).first().waitFor();
        await page.goto(/http:.*/.exec(said())[0]);
        await page.locator("#result").getByText("TODO: level_bonus").first().waitFor();
        assert.is(await page.locator("html").getAttribute("dir"), words.dir);
        assert.match(await page.locator("#task").innerText(), "Initial score: 100");

        // The reader is deep in the task when they save, and stays there.
        const place = page.locator("#task h2").nth(2);
        await place.evaluate((heading) => heading.scrollIntoView({ block: "center" }));
        const top = (await place.boundingBox()).y;
        folderWith(
          { "main.py": `${WRONG}\nimport sys\nprint("<img src=x>", file=sys.stderr)\n` },
          cwd,
        );
        await shown("│ <img src=x>");
        assert.ok(Math.abs((await place.boundingBox()).y - top) < 2);
        assert.is(await page.locator("img").count(), 0);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

        // Nothing is searched for until it is asked for, and keys are enough to ask.
        assert.is(await page.locator("#line").textContent(), "");
        await page.locator("#result").focus();
        while (!(await page.evaluate(() => document.activeElement.id === "why-summary")))
          await page.keyboard.press("Tab");
        await page.keyboard.press("Enter");
        await page
          .locator("#line")
          .getByText(say(words, { kind: "your-code", file: "main.py", line: WRONG_LINE }))
          .waitFor();
        const edit = page.locator("#line .added").first();
        assert.not.ok(await edit.isVisible());
        await page.keyboard.press("Tab");
        await page.keyboard.press("Enter");
        assert.match(await edit.innerText(), "-= 15");

        folderWith({ "main.py": RIGHT }, cwd);
        await shown(words["live-passes"]);
        assert.is(await page.locator("#result .good").count(), 4);
        const next =
          words.lang === "en" ? /start rpg python \S+$/m : /start rpg python \S+ --lang ar$/m;
        assert.match(await page.locator(".next").innerText(), next);

        child.kill("SIGINT");
        await shown(words["live-stopped"]);
      } finally {
        child.kill("SIGINT");
        await Promise.all([browser.close(), child]);
      }
    },
  );
}

test.run();
