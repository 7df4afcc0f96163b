// What a learner waits for after an edit.

import { once } from "node:events";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { median } from "../../base/lists.ts";
import { quoteForShell } from "../../base/shell.ts";
import { findProgram } from "../../process/find-program.ts";
import { Builds } from "../../solution/build.ts";
import { LANGUAGES } from "../../solution/languages.ts";
import { fromPath } from "../../solution/solution.ts";
import { emptyFolder } from "../package/install.ts";
import { findCommentSign } from "../toolchains/starters.ts";
import { ENVIRONMENT, type Figure, race, ratio, scratchFile } from "./measure.ts";

const SAVES = 7;

/** Runs `kata check` until the work is done. The work can wait for each next text that it prints. */
async function checking<Value>(
  kata: string,
  cwd: string,
  flag: string,
  work: (printed: (text: string) => Promise<void>) => Promise<Value>,
): Promise<Value> {
  const child = execa(kata, ["check", flag], {
    cwd,
    env: ENVIRONMENT,
    extendEnv: false,
    all: true,
    reject: false,
  });
  let heard = "";
  child.all.on("data", (chunk) => {
    heard += chunk;
  });
  try {
    return await work(async (text) => {
      while (!heard.includes(text))
        await once(child.all, "data", { signal: AbortSignal.timeout(60_000) });
      heard = heard.slice(heard.indexOf(text) + text.length);
    });
  } finally {
    child.kill();
    await child;
  }
}

/** The starter fails the first stage, so that check ends before a compiled program would pay off. */
async function dartFigure(kata: string): Promise<Figure> {
  const folder = emptyFolder();
  await execa(kata, ["start", "score", "dart", "."], { cwd: folder });
  const enter = `cd ${quoteForShell(folder)}`;
  const { check, compile } = await race(SAVES, {
    check: `${enter}; said=$(${quoteForShell(kata)} check) || true; [[ $said == *"FAIL lesson/"* ]]`,
    compile: `${enter}; dart compile exe -o ${quoteForShell(scratchFile(""))} main.dart`,
  });
  return ratio("Dart: a failure in stage 1 / dart compile exe", check, compile, { atMost: 0.5 });
}

/** From a save until the page has been sent its result. */
async function pageFigure(kata: string): Promise<Figure> {
  const cwd = emptyFolder();
  await execa(kata, ["start", "score", "python", "."], { cwd });
  const env = { ...ENVIRONMENT, BROWSER: "true" };
  const child = execa(kata, ["open"], { cwd, env, extendEnv: false, reject: false });
  try {
    const [address] = /http:.*/.exec(String(await once(child.stdout, "data"))) ?? [];
    const changes = (await fetch(`${address}changes`)).body?.getReader();
    async function nextResult(): Promise<void> {
      // The page is first sent an empty report, which is no result.
      for (let heard = ""; !heard.includes('"report":"<'); )
        heard += Buffer.from((await changes?.read())?.value ?? []);
    }
    await nextResult();
    const times: number[] = [];
    while (times.length < SAVES) {
      await sleep(300 + 50 * Math.random());
      const saved = performance.now();
      appendFileSync(join(cwd, "main.py"), `# ${Math.random()}\n`);
      await nextResult();
      times.push(performance.now() - saved);
    }
    return {
      what: "open: from a save in Python to the page",
      value: median(times),
      unit: "ms",
      target: { atMost: 500 },
    };
  } finally {
    child.kill();
    await child;
  }
}

export async function* savingFigures(kata: string): AsyncGenerator<Figure> {
  const { empty } = await race(51, { empty: `node ${quoteForShell(scratchFile("", ".cjs"))}` });
  for (const { name, starter = "" } of LANGUAGES.filter(({ tools }) => tools.some(findProgram))) {
    const cwd = emptyFolder();
    await execa(kata, ["start", "rpg", name, "."], { cwd });
    // Each save is a new text, so that no compiler's cache has seen it.
    const save = (): void =>
      appendFileSync(join(cwd, starter), `${findCommentSign(starter)} ${Math.random()}\n`);

    const failures: number[] = [];
    const verdicts: number[] = [];
    const builds: number[] = [];
    await checking(kata, cwd, "--watch", async (printed) => {
      await printed("Watching");
      while (verdicts.length < SAVES) {
        await sleep(100 + 50 * Math.random());
        const saved = performance.now();
        save();
        await printed("FAIL ");
        failures.push(performance.now() - saved);
        await printed("Watching");
        verdicts.push(performance.now() - saved);
      }
    });
    while (builds.length < SAVES) {
      save();
      const started = performance.now();
      await new Builds({ quickStart: true }).build(fromPath(cwd));
      builds.push(performance.now() - started);
    }

    const value = median(verdicts);
    const build = median(builds);
    const from = `build ${build.toFixed(0)} ms, cases ${(value - build).toFixed(0)} ms`;
    yield { what: `${name}: from a save to the verdict`, value, unit: "ms", from };
    if (name === "Python")
      yield ratio(
        "Python: save to failure / an empty Node script",
        median(failures) / 1000,
        empty,
        { atMost: 10 },
      );
  }

  if (findProgram("python3")) yield await pageFigure(kata);
  if (findProgram("dart")) yield await dartFigure(kata);

  const cwd = emptyFolder();
  writeFileSync(join(cwd, "kata.json"), '{ "exercise": "wumpus" }');
  writeFileSync(join(cwd, "main.js"), "for (;;);");
  const started = performance.now();
  await checking(kata, cwd, "--timeout=10", (printed) => printed(": timeout"));
  const value = performance.now() - started - 10_000;
  yield {
    what: "a hang: its failure, beyond the timeout",
    value,
    unit: "ms",
    target: { atMost: 1000 },
  };
}
