// A learner's whole way through the live page, in a real browser and in both directions.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { BROWSERS, withLivePage } from "../../dev/testing/browser.ts";
import { folderWith, kata, pathWithoutSandbox, read, testWith } from "../../dev/testing/helpers.ts";
import { WORDS } from "../../messages/ar/index.ts";
import { ENGLISH } from "../../messages/en/index.ts";
import { say } from "../../messages/message.ts";

const RIGHT = read(HOME, "exercises/score/answers/python/main.py");
const WRONG = RIGHT.replace("-= 15", "+= 15");
const WRONG_LINE = WRONG.split("\n").findIndex((line) => line.includes("+= 15")) + 1;

async function startScore(lang) {
  const cwd = folderWith();
  await kata(cwd, ["start", "score", "python", ".", "--lang", lang]);
  return cwd;
}

const waitForText = (page, part, text) => page.locator(part).getByText(text).first().waitFor();

for (const [words, width] of [
  [ENGLISH, 1280],
  [WORDS, 640],
]) {
  testWith(BROWSERS, `a learner solves score from the page, in ${words.lang}`, async () => {
    const cwd = await startScore(words.lang);
    await withLivePage(cwd, async (page, child) => {
      await page.setViewportSize({ width, height: 720 });
      await waitForText(page, "#result", "TODO: level_bonus");
      assert.is(await page.locator("html").getAttribute("dir"), words.dir);
      assert.match(await page.locator("#task").innerText(), "Initial score: 100");

      folderWith({ "main.py": `${WRONG}\nprint("<img src=x>")\n` }, cwd);
      await waitForText(page, ".difference", "<img src=x>");
      assert.is(await page.locator("img").count(), 0);
      folderWith({ "main.py": WRONG }, cwd);
      await page.getByText("<img src=x>").first().waitFor({ state: "detached" });

      // Nothing is searched for until it is asked for, and keys are enough to ask.
      assert.is(await page.locator("#line").textContent(), "");
      assert.is(await page.locator("#study").count(), 0);
      await page.locator("#result").focus();
      while (!(await page.evaluate(() => document.activeElement.id === "why-summary")))
        await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      const place = say(words, { kind: "your-code", file: "main.py", line: WRONG_LINE });
      await waitForText(page, "#line", place);
      const edit = page.locator("#line .after").first();
      assert.not.ok(await edit.isVisible());
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      assert.match(await edit.innerText(), "-= 15");

      // The failure stays the same, but the line that was found is now another one.
      folderWith({ "main.py": `# One more line.\n${WRONG}` }, cwd);
      await page.locator("#why:not([open]) > #line:empty").waitFor({ state: "attached" });
      assert.is(await page.evaluate(() => document.activeElement.id), "why-summary");

      rmSync(join(cwd, "main.py"));
      await waitForText(page, ".notice", say(words, { kind: "main-is-missing", file: "main.py" }));

      folderWith({ "main.py": RIGHT }, cwd);
      await waitForText(page, "nav", words["live-passes"]);
      assert.is(await page.locator(".course .good").count(), 4);
      const language = words.lang === "en" ? "" : " --lang ar";
      assert.match(
        await page.locator(".next").innerText(),
        RegExp(`start rpg python \\S+${language}$`, "m"),
      );

      // The comparison is folded, and gets the whole window while it is open.
      const lesson = page.locator("#study .lesson");
      assert.not.ok(await lesson.isVisible());
      await page.click("#study-summary");
      assert.ok(await lesson.isVisible());
      assert.not.ok(await page.locator("#task").isVisible());
      await page.click("#study-summary");
      assert.ok(await page.locator("#task").isVisible());

      child.kill("SIGINT");
      await waitForText(page, "nav", words["live-has-stopped"]);
      assert.match(await page.locator(".if-stopped .to-type").innerText(), / open$/);
    });
  });
}

testWith(
  BROWSERS,
  "with no sandbox, a program that can reach files is edited only with --trust",
  async () => {
    const cwd = await startScore("en");
    folderWith({ "main.py": `import shutil\n${WRONG}` }, cwd);
    const env = { PATH: pathWithoutSandbox() };

    await withLivePage(
      cwd,
      async (page) => {
        await page.click("#why-summary");
        const refusal = await page.locator("#line .notice").innerText();
        for (const part of ["main.py:1", "import shutil", " open --trust"])
          assert.match(refusal, part);
        // The steps need no edit, so they are still shown.
        assert.match(await page.locator("#line .steps").innerText(), "+= 15");
        assert.is(await page.locator("#line .edit").count(), 0);
      },
      { env },
    );

    await withLivePage(
      cwd,
      async (page) => {
        await page.click("#why-summary");
        await waitForText(page, "#line", `main.py:${WRONG_LINE + 1}`);
        assert.is(await page.locator("#line .notice").count(), 0);
        assert.ok(await page.locator("#line .edit").count());
      },
      { env, flags: ["--trust"] },
    );
  },
);

test.run();
