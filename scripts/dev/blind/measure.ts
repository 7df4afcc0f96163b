// `npx tsx scripts/dev/blind/measure.ts [option of why…]`: how often `kata why` shows the place of
// a mistake on one screen of 80 by 24. It needs Python, and util-linux's `script`.

import pMap from "p-map";
import { BIN, inTerminal, readScreen } from "../testing/helpers.ts";
import { started } from "../toolchains/starters.ts";
import { type Label, readBlindSolution, readLabels } from "./solutions.ts";

/** The prompt takes the last row. */
const ROWS = 23;
const TARGET = 3 / 4;

async function isPlaceShown(label: Label): Promise<boolean> {
  const { name, exercise, file, lines } = label;
  const cwd = started(exercise, readBlindSolution(label));
  const command = [process.execPath, BIN, "why", ...process.argv.slice(2)];
  const screen = readScreen((await inTerminal(command, { cwd })).stdout).slice(-ROWS);
  const [first, last] = lines;
  const isShown = screen.some((row) => {
    const [, shownFile, line] = /^ {2}(\S+):(\d+)/.exec(row) ?? [];
    return shownFile === file && Number(line) >= first && Number(line) <= last;
  });
  console.log(`${isShown ? "ok  " : "MISS"} ${name}, ${file}:${first}-${last}`);
  console.log(screen.map((row) => `     ${row}`).join("\n"));
  return isShown;
}

const labels = readLabels();
const shown = (await pMap(labels, isPlaceShown, { concurrency: 2 })).filter(Boolean).length;
console.log(`The place is on the screen for ${shown} of ${labels.length}.`);
if (shown < TARGET * labels.length) process.exitCode = 1;
