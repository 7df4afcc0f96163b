// One check: its cases, its solutions, and the jobs that join them.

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
import { spoken } from "./lang.ts";
import type { Named } from "./named.ts";
import { missing, orMissing } from "./names.ts";
import { folderWord } from "./offers.ts";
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
  const folder = folderWord(dirname(suite.file));
  const words = folder === "." ? [] : [folder];
  // A report must not replace the files of a suite, even if that cannot be run.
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
    return toBroken(missing(name, error));
  }
}

/** A check whose one result says why its solution is missing. */
export function toBrokenCheck(solution: Solution, words: readonly string[]): Check {
  const jobs = [{ solutions: [solution], cases: [] }];
  return { ...NO_CASES, solutions: new Map([[solution, words]]), jobs };
}

function toJob(
  solutions: readonly Solution[],
  cases: readonly Case[],
  flags: Flags,
  isLearners: boolean,
): Job {
  const update = flags.update ? (flags.dryRun ? "dry-run" : "write") : undefined;
  return { solutions, cases, jobs: flags.jobs, stopAt: chooseStops(flags, isLearners), update };
}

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
  const selection = selectCases(exercise, { ...flags, strict, lang: spoken().lang, prefix });
  const jobFor = (solutions: readonly Solution[], strict?: boolean): Job => {
    const cases = selection.cases.filter(({ isStrict }) => strict || !isStrict);
    return toJob(solutions, cases, flags, by === "learner");
  };
  const jobs =
    by === "author" && others.length > 0
      ? [jobFor([first], true), jobFor(others, flags.strict)]
      : [jobFor([first, ...others], strict)];
  const notes = [...named.notes, ...selection.notes];
  // With a prefix, a case's name includes its exercise, so an offered command need not name that.
  return { ...selection, exercise: prefix ? undefined : exercise, by, solutions, notes, jobs };
}

/** An exercise's reference, and for its author the answers too. */
function listOwnSolutions(
  exercise: Exercise,
  label: string,
  hasAnswers: boolean,
): Named["solutions"] {
  const answers = hasAnswers ? listAnswers(exercise) : [];
  const reference = { ...findReference(exercise), label };
  const solutions = new Map<Solution, string[]>();
  solutions.set(reference, answers.length > 0 ? ["reference"] : []);
  for (const answer of answers) {
    const path = folderWord(answer.folder);
    const find = (): Solution => ({ ...toSolution(answer), label: path, role: undefined });
    solutions.set(orMissing(find, path), [path]);
  }
  return solutions;
}

function chooseStops({ bail, all, case: names, stage }: Flags, isLearners: boolean): Job["stopAt"] {
  const stopAt = bail ? (["failure"] as const) : [];
  if (!isLearners || all) return stopAt;
  return names || stage ? [...stopAt, "timeout"] : [...stopAt, "timeout", "stage"];
}
