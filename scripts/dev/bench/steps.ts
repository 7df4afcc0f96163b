// What the steps cost: for one action of an exercise, and for a program of a million steps.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "../../base/lists.ts";
import { DEFAULT_LIMITS } from "../../base/run.ts";
import { quoteForShell } from "../../base/shell.ts";
import { write } from "../../base/write.ts";
import { createBuilds, planChecks } from "../../cli/jobs.ts";
import type { Flags } from "../../cli/options.ts";
import { isFailure } from "../../engine/job.ts";
import { collectResults } from "../../engine/run.ts";
import { assembleAnswer, chooseAnswer } from "../../exercise/answer.ts";
import { findExercise } from "../../exercise/find.ts";
import { findSteps } from "../../explain/steps/find.ts";
import { findProgram } from "../../process/find-program.ts";
import { scratchFolder } from "../../process/scratch.ts";
import { type Figure, memory, scratchFile } from "./measure.ts";

const ROUNDS = 5;
const MOST_MIB = 250;

/** Each program runs a loop of four steps 250,000 times. */
const LANGUAGES = [
  {
    name: "Python",
    tool: "python3",
    extension: ".py",
    million: `def step(n):
    half = n // 2
    return half
total = 0
for n in range(250000):
    total += step(n)
print(total)
`,
  },
  {
    name: "TypeScript",
    tool: "node",
    extension: ".ts",
    million: `function step(n: number): number {
  const half = Math.floor(n / 2);
  return half;
}
let total = 0;
for (let n = 0; n < 250000; n++) {
  total += step(n);
}
console.log(total);
`,
  },
];

/** The median time from a failing result to its steps. Finding none is an error, never a quick time. */
async function timeSteps(names: readonly string[], flags: Flags): Promise<number> {
  const checks = planChecks(names, flags);
  const builds = createBuilds(checks, flags, new AbortController().signal);
  try {
    const [job] = checks.flatMap(({ jobs }) => jobs);
    const results = job ? await collectResults({ ...job, stopAt: ["failure"] }, builds) : [];
    const failed = results.find(isFailure);
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      const steps = failed && (await findSteps(failed, { lang: "en" }));
      if (!steps) throw new Error(`expected steps for ${names.join(" ")}`);
      times.push(performance.now() - start);
    }
    return median(times);
  } finally {
    await builds.dispose();
  }
}

/** The model answer of `wumpus`, whose Wumpus never moves. A shot is the longest action that we have. */
function writeWrongWumpus(language: string, extension: string): string {
  const answer = scratchFolder("bench");
  const model = assembleAnswer(chooseAnswer(findExercise("wumpus"), [language]));
  cpSync(model, answer, { recursive: true });
  const main = join(answer, `main${extension}`);
  const source = readFileSync(main, "utf8");
  const wrong = source.replace("pick(4) < 3", "pick(4) < 0");
  if (wrong === source) throw new Error(`expected the Wumpus to move in ${main}`);
  writeFileSync(main, wrong);
  return answer;
}

export async function* stepsFigures(kata: string): AsyncGenerator<Figure> {
  for (const { name, extension, million } of LANGUAGES.filter(({ tool }) => findProgram(tool))) {
    yield {
      what: `${name}: the steps of a shot in wumpus`,
      value: await timeSteps(["wumpus", writeWrongWumpus(name.toLowerCase(), extension)], {}),
      unit: "ms",
      target: { atMost: 1000 },
    };

    const main = scratchFile(million, extension);
    const cases = scratchFolder("cases");
    write(join(cases, "sum.in"), "");
    write(join(cases, "sum.out"), "none\n");
    yield {
      what: `${name}: the steps of a million`,
      value: await timeSteps([main], { fixtures: [cases] }),
      unit: "ms",
      target: { atMost: DEFAULT_LIMITS.timeout * 1000 },
    };
    // `why` exits with 1 when it finds no line.
    // A sandbox would hide the script that measures memory, so the benchmark trusts its own program.
    const why = `${kata} why --trust --for 1 --steps --fixtures ${quoteForShell(cases)} ${quoteForShell(main)}`;
    const script = `{ ${why} || true; } | grep -c "What your program did"`;
    yield memory(`${name}: the steps of a million: memory`, script, MOST_MIB);
  }
}
