// `npx tsx scripts/dev/blind/measure.ts [option of why…]`: how often `kata why` shows the place of a
// mistake on one screen of 80 by 24. It needs Python, and util-linux's `script`.
//
// `set/` holds 24 wrong solutions that no small edit mends. A model wrote and labelled them, without
// seeing the steps. Each folder has only the files that differ from the starter. Do not tune on them:
// once the steps are changed to suit this set, its figure no longer says anything.

import { join } from "node:path";
import pMap from "p-map";
import * as v from "valibot";
import { readJson } from "../../base/read.ts";
import { BIN, folderWith, inTerminal, readScreen } from "../testing/helpers.ts";
import { readStarter, sourcesIn } from "../toolchains/starters.ts";

const SET = join(import.meta.dirname, "set");
/** The prompt takes the last row. */
const ROWS = 23;
const TARGET = 3 / 4;

const LABEL = v.object({
  name: v.string(),
  exercise: v.string(),
  language: v.string(),
  file: v.string(),
  /** The first and the last line of the place. */
  lines: v.tuple([v.number(), v.number()]),
});

async function isPlaceShown(label: v.InferOutput<typeof LABEL>): Promise<boolean> {
  const { name, exercise, language, file, lines } = label;
  const cwd = folderWith({
    ...readStarter(exercise, language),
    ...sourcesIn(join(SET, name)),
    "kata.json": JSON.stringify({ exercise }),
  });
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

const labels = v.parse(v.array(LABEL), readJson(join(SET, "labels.json")));
const shown = (await pMap(labels, isPlaceShown, { concurrency: 2 })).filter(Boolean).length;
console.log(`The place is on the screen for ${shown} of ${labels.length}.`);
if (shown < TARGET * labels.length) process.exitCode = 1;
