// This file makes one check: it selects the cases, and joins them to the solutions in jobs.

import { dirname } from "node:path";
import { Misuse } from "../base/refusal.ts";
import type { Job } from "../engine/job.ts";
import { listAnswers, toSolution } from "../exercise/answer.ts";
import type { Case } from "../exercise/cases.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { findReference } from "../exercise/find.ts";
import { makeFixtureTest } from "../exercise/layouts.ts";
import { NoneSelected, type Selection, selectCases } from "../exercise/select.ts";
import type { Solution } from "../solution/solution.ts";
import { getWords } from "./lang.ts";
import type { Named } from "./named.ts";
import { makeMissingSolution, orMissing } from "./names.ts";
import { toFolderWord } from "./offers.ts";
import type { Flags } from "./options.ts";
import { mergeFlags, type Suite } from "./suites.ts";

/** One exercise, or some folders of cases, and the solutions to check there. */
export interface Check extends Named, Selection {
  /** An author's check has two jobs, since only the reference runs `strict/`. */
  readonly jobs: readonly Job[];
  readonly suite?: Suite;
}

const NO_CASES: Selection = {
  cases: [],
  stages: [],
  folders: [],
  caseFiles: [],
  notes: [],
  isFixture: () => false,
  wordFor: String,
};

export function makeSuiteCheck(suite: Suite, given: Flags): Check {
  const { name, solution, setup } = suite;
  const flags = mergeFlags(suite.flags, given);
  const folder = toFolderWord(dirname(suite.file));
  const words = folder === "." ? [] : [folder];
  // A broken suite still lists its folders, so that no report replaces a file there.
  const toBroken = (broken: Solution): Check => ({
    ...toBrokenCheck(broken, words),
    suite,
    folders: flags.fixtures ?? [],
    isFixture: makeFixtureTest(flags),
  });
  if (suite.isBroken) return toBroken(solution);
  try {
    const choice = { ...flags, case: given.case, suite: { name, case: suite.flags.case } };
    const selection = selectCases(undefined, choice);
    const job = { ...toJob([solution], selection.cases, flags, false), setup };
    return { ...selection, suite, solutions: new Map([[solution, words]]), jobs: [job] };
  } catch (error) {
    if (error instanceof NoneSelected && (given.case || given.stage)) throw error;
    return toBroken(makeMissingSolution(name, error));
  }
}

/** Makes a check with no cases. Its one result says why the solution is missing. */
export function toBrokenCheck(solution: Solution, words: readonly string[]): Check {
  const jobs = [{ solutions: [solution], cases: [] }];
  return { ...NO_CASES, solutions: new Map([[solution, words]]), jobs };
}

function toJob(
  solutions: readonly Solution[],
  cases: readonly Case[],
  flags: Flags,
  isLearnerCheck: boolean,
): Job {
  const updateMode = flags.dryRun ? "dry-run" : "write";
  const update = flags.update ? updateMode : undefined;
  return { solutions, cases, jobs: flags.jobs, stopAt: chooseStops(flags, isLearnerCheck), update };
}

/**
 * Makes the check of the named solutions. The `prefix` goes before each case's name, when several
 * exercises are checked together.
 */
export function makeCheck(
  named: Named,
  flags: Flags,
  prefix = "",
  referenceLabel = "reference",
): Check {
  const { exercise, by } = named;
  const { fixtures, update } = flags;
  if (update && !fixtures && by !== "author") throw new Misuse({ kind: "update-needs-fixtures" });
  if (update && named.solutions.size > 1) throw new Misuse({ kind: "update-takes-one" });
  // Only the reference can write expected files.
  const solutions =
    exercise && named.solutions.size === 0
      ? listOwnSolutions(exercise, referenceLabel, by === "author" && !update)
      : named.solutions;
  const [first, ...others] = solutions.keys();
  if (!first) throw new Misuse({ kind: "name-a-solution" });
  // Among other solutions, the reference is graded out of the same total.
  const strict =
    flags.strict || by === "author" || (first.role === "reference" && others.length === 0);
  const selection = selectCases(exercise, { ...flags, strict, lang: getWords().lang, prefix });
  const makeJob = (solutions: readonly Solution[], strict?: boolean): Job => {
    const cases = selection.cases.filter(({ isStrict }) => strict || !isStrict);
    return toJob(solutions, cases, flags, by === "learner");
  };
  const jobs =
    by === "author" && others.length > 0
      ? [makeJob([first], true), makeJob(others, flags.strict)]
      : [makeJob([first, ...others], strict)];
  const notes = [...named.notes, ...selection.notes];
  // With a prefix, a case's name includes its exercise, so an offered command need not name that.
  return { ...selection, exercise: prefix ? undefined : exercise, by, solutions, notes, jobs };
}

/** Returns an exercise's reference solution, and its model answers if they are asked for. */
function listOwnSolutions(
  exercise: Exercise,
  label: string,
  includesAnswers: boolean,
): Named["solutions"] {
  const answers = includesAnswers ? listAnswers(exercise) : [];
  const reference = { ...findReference(exercise), label };
  const solutions = new Map<Solution, string[]>();
  solutions.set(reference, answers.length > 0 ? ["reference"] : []);
  for (const answer of answers) {
    const path = toFolderWord(answer.folder);
    const find = (): Solution => ({ ...toSolution(answer), label: path, role: undefined });
    solutions.set(orMissing(find, path), [path]);
  }
  return solutions;
}

/**
 * Chooses when a job stops early. A learner's check stops at a timeout, or after a failed stage.
 */
function chooseStops(
  { bail, all, case: names, stage }: Flags,
  isLearnerCheck: boolean,
): Job["stopAt"] {
  const stopAt = bail ? (["failure"] as const) : [];
  if (!isLearnerCheck || all) return stopAt;
  return names || stage ? [...stopAt, "timeout"] : [...stopAt, "timeout", "stage"];
}
