import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { BROWSERS, withBrowser } from "../../dev/testing/browser.ts";
import { check, ECHO, folderWith, testWith } from "../../dev/testing/helpers.ts";

testWith(
  BROWSERS,
  "in a browser, sources, output and names are text, and nothing is fetched",
  async () => {
    const attack = "</script><img src=x>";
    const cwd = folderWith({
      ...ECHO,
      [`${attack}/main.js`]: `// ${attack}\nconsole.log("${attack}")`,
      "right/solve": `#!/bin/sh\ncat # </pre>${attack}`,
    });
    await check(cwd, [attack, "right", "--reporter", "html=a.html"]);
    // The page must be harmless without the help of its own policy.
    const options = { bypassCSP: true, viewport: { width: 375, height: 700 } };
    await withBrowser(async (page) => {
      const url = pathToFileURL(join(cwd, "a.html")).href;
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(url);
      for (const part of [".grid th[scope=row]", ".failure", ".code >> nth=0", ".code >> nth=1"])
        assert.match(await page.locator(part).first().innerText(), attack, part);
      assert.equal([await page.locator("img, script").count(), requests], [0, [url]]);
      assert.is(await page.evaluate("document.documentElement.scrollWidth"), 375);

      const readColour = () =>
        page
          .locator(".code .string")
          .first()
          .evaluate((one) => getComputedStyle(one).color);
      const light = await readColour();
      await page.emulateMedia({ colorScheme: "dark" });
      assert.is.not(await readColour(), light);
    }, options);
  },
);

test.run();
