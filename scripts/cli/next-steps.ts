// This file makes the commands that a check's report suggests, to look into a failure or to go on.

import { isFailure, type Result } from "../engine/job.ts";
import type { Offer, Report, Shown } from "../report/report.ts";
import { type Check, selectsAllCases } from "./jobs.ts";
import { makeCommand } from "./names.ts";
import { offerNextSteps, offerToCheckOwn, offerToStart } from "./offers.ts";
import { type Flags, toSelectionFlags, toVerdictFlags } from "./options.ts";

/**
 * Returns the commands to offer at the end of a check. They depend only on the first failure, so
 * the screen can keep room for them as soon as that is known.
 */
export function listOffers(
  checks: readonly Check[],
  { results, shown }: Pick<Report, "results" | "shown">,
  flags: Flags,
): Offer[] {
  const [check, other] = checks;
  if (!check) return [];
  const { exercise, by } = check;
  const isOnlyReference = [...check.solutions.keys()].every(({ role }) => role === "reference");
  if (isOnlyReference && by !== "author" && !flags.update) return [offerToCheckOwn(exercise)];
  if (other || !exercise) return [];
  const first = results.find(isFailure);
  if (first) {
    const isEditable = first.solution.kind !== "command" && !first.built?.runsInPlace;
    if (by !== "learner" || first.verdict !== "wrong-output" || !isEditable) return [];
    if (shown.get(first)?.failure.isUnwritten) return [];
    const command = makeCommand(check, "why", toSelectionFlags(flags));
    return [{ what: { kind: "offer-why" }, command, isBrief: true }];
  }
  if (!selectsAllCases(flags)) return [];
  if (by !== "author") return offerNextSteps(check, false);
  const [language = "python"] = exercise.starters.keys();
  return [offerToStart({ kind: "offer-to-solve" }, exercise, language)];
}

/** Returns the commands that repeat a failure: one to check it, and one to see the program run. */
export function listCommands(
  { solution, testCase }: Result,
  checks: readonly Check[],
  flags: Flags,
): Shown["commands"] {
  const check = checks.find(({ solutions }) => solutions.has(solution));
  if (!check || !testCase) return [];
  const isReference = solution.role === "reference";
  const caseFlags = ["--case", check.wordFor(testCase)];
  const strict = testCase.isStrict && !isReference ? ["--strict"] : [];
  const rerunFlags = [...toVerdictFlags(flags), ...strict, ...caseFlags];
  const rerun = {
    title: "rerun",
    command: makeCommand(check, "check", rerunFlags, solution),
  } as const;
  if (isReference || solution.path === undefined || check.suite) return [rerun];
  const input = flags.fixtures ? ["--case", testCase.inputFile] : caseFlags;
  return [rerun, { title: "run-case", command: makeCommand(check, "run", input, solution) }];
}
