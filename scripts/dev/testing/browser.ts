// The tests of pages use a real browser.

import type { ResultPromise } from "execa";
import type { BrowserContextOptions, Page } from "playwright-core";
import { findProgram } from "../../process/find-program.ts";
import { kata, record, until } from "./helpers.ts";

export const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** The limit only ends a broken test. */
const TIMEOUT_MS = 120_000;

export async function withBrowser(
  visit: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const { chromium } = await import("playwright-core");
  const executablePath = BROWSERS.map((name) => findProgram(name)).find(Boolean);
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(TIMEOUT_MS);
    await visit(page);
  } finally {
    await browser.close();
  }
}

/** Runs `kata open` in the folder, and visits its page. */
export async function withLivePage(
  cwd: string,
  visit: (page: Page, child: ResultPromise) => Promise<void>,
  { flags = [], env }: { flags?: readonly string[]; env?: NodeJS.ProcessEnv } = {},
): Promise<void> {
  const child = kata(cwd, ["open", ...flags], { env: { BROWSER: "true", ...env } });
  const said = record(child.stdout);
  try {
    await until("it prints an address", () => /http:.*\n/.test(said()));
    await withBrowser(async (page) => {
      await page.goto(/http:.*/.exec(said())?.[0] ?? "");
      await visit(page, child);
    });
  } finally {
    child.kill("SIGINT");
    await child;
  }
}
