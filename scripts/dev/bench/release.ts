// Each command against the last release, whose command is in `KATA_BEFORE`.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { quoteForShell } from "../../base/shell.ts";
import { emptyFolder } from "../package/install.ts";
import { DOUBLING, writeDoublingCases } from "./cases.ts";
import { copyAnswer } from "./grading.ts";
import { type Figure, race, ratio, scratchFile } from "./measure.ts";
import { raceToLines } from "./why.ts";

interface Work {
  readonly what: string;
  readonly rounds: number;
  /** The script that does the work with this `kata`. */
  script(kata: string): string;
  /** The largest allowed ratio to the last release's time. The default is 1.1. */
  readonly atMost?: number;
}

const SEARCHES = [
  { language: "python", rounds: 5, atMost: 0.5 },
  { language: "typescript", rounds: 1, atMost: 1.1 },
  { language: "go", rounds: 1, atMost: 1.1 },
];

/** Makes a learner's folder with a right solution, and returns the shell command that enters it. */
function inSolvedFolder(exercise: string, language: string): string {
  const folder = copyAnswer(exercise, language);
  writeFileSync(join(folder, "kata.json"), JSON.stringify({ exercise }));
  return `cd ${quoteForShell(folder)};`;
}

function writeClassInC(students: number): string {
  const folder = emptyFolder();
  const script = [
    `mkdir -p ${quoteForShell(folder)}/{class,double}; cd ${quoteForShell(folder)}; echo {} > double/exercise.json`,
    `[ -e double/cases ] || cp -R ${quoteForShell(writeDoublingCases(20))} double/cases`,
    `for n in {1..${students}}; do cp ${quoteForShell(scratchFile(DOUBLING.c, ".c"))} class/student$n.c; done`,
  ];
  return `${script.join("\n")};`;
}

function writeClassInGo(students: number): string {
  const folder = emptyFolder();
  for (let student = 0; student < students; student++)
    copyAnswer("characters", "go", join(folder, "class", `student${student}`));
  // Each text is new, so that no compiler's cache has seen it.
  return `cd ${quoteForShell(folder)}; for file in class/*/main.go; do echo "// $RANDOM" >> $file; done;`;
}

function listWork(): Work[] {
  const python = inSolvedFolder("rpg", "python");
  const typescript = inSolvedFolder("rpg", "typescript");
  const oneCase = `--fixtures ${quoteForShell(writeDoublingCases(1))}`;
  const inC = quoteForShell(scratchFile(DOUBLING.c, ".c"));
  const classInC = writeClassInC(10);
  const classInGo = writeClassInGo(10);
  const inNewFolder = `cd "$(mktemp -d ${quoteForShell(emptyFolder())}/XXXXXX)";`;
  const warrior = "fixtures/characters/lesson/warrior.in";
  // biome-ignore format: one piece of work a row
  return [
    { what: "list", rounds: 21, script: (kata) => `${kata} list` },
    { what: "run", rounds: 21, script: (kata) => `${kata} run characters < ${warrior}` },
    { what: "answer", rounds: 21, script: (kata) => `${kata} answer rpg python` },
    { what: "start", rounds: 11, script: (kata) => `${inNewFolder} ${kata} start rpg python` },
    { what: "check of one case in C", rounds: 21, script: (kata) => `${kata} check ${oneCase} ${inC}` },
    { what: "check of rpg in Python", rounds: 5, script: (kata) => `${python} ${kata} check` },
    { what: "check of rpg in TypeScript", rounds: 5, script: (kata) => `${typescript} ${kata} check` },
    { what: "status", rounds: 5, script: (kata) => `${python} ${kata} status` },
    { what: "compare in Python", rounds: 3, script: (kata) => `${python} ${kata} compare --seed 7`, atMost: 0.5 },
    { what: "compare in TypeScript", rounds: 1, script: (kata) => `${typescript} ${kata} compare --seed 7` },
    { what: "grade of 10 students in C", rounds: 5, script: (kata) => `${classInC} ${kata} grade ./double class --out $(mktemp -d XXXXXX)` },
    { what: "grade of 10 students in Go", rounds: 5, script: (kata) => `${classInGo} ${kata} grade characters class --out $(mktemp -d XXXXXX) --seed 1` },
  ];
}

export async function* releaseFigures(kata: string): AsyncGenerator<Figure> {
  const before = process.env.KATA_BEFORE;
  if (!before) return;
  for (const { what, rounds, script, atMost = 1.1 } of listWork()) {
    const time = await race(rounds, { now: script(quoteForShell(kata)), before: script(before) });
    yield ratio(`${what} / the last release`, time.now, time.before, { atMost });
  }
  for (const { language, rounds, atMost } of SEARCHES) {
    const [now = Infinity, earlier = 0] = await raceToLines([kata, before], language, rounds);
    yield ratio(`why in ${language} / the last release`, now / 1000, earlier / 1000, { atMost });
  }
}
