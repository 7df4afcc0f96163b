// What a `check` is to do, worked out once from its command line.

import type { Result } from "../engine/result.ts";
import type { CheckSettings } from "../engine/settings.ts";
import { isOurReference, type Paste, type Report } from "../report/report.ts";
import { checkYourOwn } from "./offers.ts";
import { kataCommand } from "./paste.ts";
import { type Selection, select } from "./select.ts";
import { type CheckFlags, judgingWords, settingsOf } from "./settings.ts";
import { findTarget, type Target } from "./target.ts";

export interface Job {
  readonly flags: CheckFlags;
  readonly target: Target;
  readonly selection: Selection;
  readonly settings: CheckSettings;
}

export function resolveJob(words: readonly string[], flags: CheckFlags): Job {
  const target = findTarget({ words, command: flags.command, hasFixtures: !!flags.fixtures });
  const stopAt = [
    ...(flags.bail ? (["failure"] as const) : []),
    ...(target.isStarted && !flags.all ? (["timeout"] as const) : []),
    ...(target.isStarted && !flags.all && !flags.case && !flags.stage ? (["stage"] as const) : []),
  ];
  const settings = { ...settingsOf(flags), update: flags.update === true, stopAt };
  return { flags, target, selection: select(target, flags), settings };
}

/** The report, before there is any result. */
export function reportFor(job: Job): Report {
  const { flags, target } = job;
  const { tasks, solutions, stages, notes } = job.selection;
  return {
    exercise: target.exercise?.name,
    stages,
    solutions,
    tasks,
    results: [],
    isGuided: target.isStarted,
    notes: [...notes],
    offers: isOurReference({ solutions }) && !flags.update ? [checkYourOwn(target.exercise)] : [],
    faults: [],
    rerun: (result) => rerunCommand(job, result),
  };
}

export function fixtureWords({ fixtures = [] }: CheckFlags): string[] {
  return fixtures.flatMap((folder) => ["--fixtures", folder]);
}

function rerunCommand(
  { flags, target, selection }: Job,
  { testCase, solution }: Result,
): Paste | undefined {
  if (!testCase) return undefined;
  return kataCommand(
    "check",
    ...target.exerciseWords,
    ...fixtureWords(flags),
    ...(testCase.isStrict && solution.kind !== "reference" ? ["--strict"] : []),
    ...(flags.update ? ["--update"] : []),
    ...judgingWords(flags),
    "--case",
    selection.wordFor(testCase),
    ...target.wordsFor(solution),
  );
}
