import { mkdirSync } from "node:fs";
import { Refusal } from "../base/refusal.ts";
import { check } from "../engine/check.ts";
import { compare as compareAll, SMALLEST_INPUT } from "../engine/compare.ts";
import { saveCase } from "../engine/save.ts";
import { interruption } from "../process/exit.ts";
import type { Comparing, Report } from "../report/report.ts";
import { Builds } from "../solutions/build.ts";
import { Delivery } from "./deliver.ts";
import { whatNext } from "./offers.ts";
import { kataCommand } from "./paste.ts";
import { select } from "./select.ts";
import { type CompareFlags, DEFAULTS, judgingWords, settingsOf } from "./settings.ts";
import { findTarget } from "./target.ts";
import { showProgress } from "./terminal.ts";

export async function compare(words: readonly string[], flags: CompareFlags): Promise<number> {
  const target = findTarget({ words, command: flags.command });
  const { exercise, solutions } = target;
  if (!exercise || solutions.length === 0) {
    throw new Refusal(
      "go into a folder that kata start made, or name it after kata compare",
      "for any other solution, name its exercise too, as in: kata compare score main.py",
    );
  }
  const { runs, save, seed = Math.floor(Math.random() * 1_000_000), reporter = [] } = flags;
  const wants = (name: string): boolean => reporter.some(({ format }) => format === name);
  const isTimed = solutions.length > 1 || wants("html") || wants("csv");
  const settings = { ...settingsOf(flags), seed, runs, isTimed };
  // A folder that cannot be made should fail now, while there is no finding to lose.
  if (save !== undefined) mkdirSync(save, { recursive: true });

  // The page also shows how far each solution gets through the stages.
  const { tasks, stages } = wants("html")
    ? select(target, { strict: false })
    : { tasks: [], stages: [] };
  const comparing: Comparing = { seed, runs, results: [], saved: new Map() };
  const runWords = [
    "--seed",
    String(seed),
    ...(runs === DEFAULTS.runs ? [] : ["--runs", String(runs)]),
  ];
  const report: Report = {
    exercise: exercise.name,
    stages,
    solutions,
    tasks,
    results: [],
    comparing,
    isGuided: false,
    notes: [],
    offers: [],
    faults: [],
    rerun: ({ name, solution }) =>
      name === SMALLEST_INPUT
        ? kataCommand(
            "compare",
            ...target.exerciseWords,
            ...runWords,
            ...judgingWords(flags),
            ...target.wordsFor(solution),
          )
        : undefined,
  };
  const delivery = new Delivery(report, reporter);
  const cancel = interruption();
  const builds = new Builds(cancel);

  await delivery.collect(async () => {
    const results = compareAll(exercise, solutions, settings, builds, {
      cancel,
      onProgress: showProgress,
    });
    for await (const result of results) {
      comparing.results[solutions.indexOf(result.solution)] = result;
      const { solution, difference, isFickle } = result;
      if (save !== undefined && difference && !isFickle)
        comparing.saved.set(solution, saveCase(save, exercise.name, difference));
    }
    for (const { solution, verdict } of comparing.results) {
      const own = verdict === "error" ? [] : tasks.filter((task) => task.solution === solution);
      showProgress(`${solution.label}: Checking the stages`);
      const staged = { ...settings, update: false, stopAt: ["timeout"] as const };
      if (own.length > 0)
        for await (const result of check(own, staged, builds, cancel)) delivery.add(result);
    }
    const [only, other] = comparing.results;
    if (only?.verdict === "pass" && !other && target.isStarted)
      report.offers.push(...whatNext(target, only.solution, true));
  }, cancel);
  return delivery.finish();
}
