// Takes the results of a check as they come, and makes its report.

import { groupBy } from "../base/lists.ts";
import { isFailure, type Result } from "../engine/job.ts";
import { type Standing, standingOf } from "../engine/standing.ts";
import type { Text } from "../messages/message.ts";
import { CHECK_FORMATS, isDetailed } from "../report/formats.ts";
import { tellFailure } from "../report/pretty/check.ts";
import { countTurns, type Offer, type Report, type Shown } from "../report/report.ts";
import { logIn } from "../report/view.ts";
import type { Builds } from "../solution/build.ts";
import { shownFormat } from "./deliver.ts";
import { type Check, isWhole } from "./jobs.ts";
import { spoken } from "./lang.ts";
import { commandFor } from "./names.ts";
import { checkYourOwn, offerToStart, whatNext } from "./offers.ts";
import { decidingWords, type Flags, selectingWords } from "./options.ts";
import { print, showProgress, viewOf } from "./terminal.ts";

interface Findings {
  readonly results: readonly Result[];
  /** A failure is explained if a report shows it. For a person, it is printed at once. */
  add(result: Result): Promise<void>;
  report(notes?: readonly Text[], faults?: readonly Text[]): Report;
}

export function findingsOf(checks: readonly Check[], flags: Flags, builds: Builds): Findings {
  const [results, shown] = [[] as Result[], new Map<Result, Shown>()];
  const isStaged = checks.some(({ by }) => by === "learner");
  function report(more: readonly Text[] = [], faults: readonly Text[] = []): Report {
    const standings = standingsOf(checks, results);
    const notes = checks.flatMap((one) => [
      ...one.notes,
      ...builds.notesOn([...one.solutions.keys()]),
    ]);
    const count = standings.flatMap(({ notRun }) => notRun).length;
    const hasBailed = flags.bail && results.some((one) => isFailure(one) && one.testCase);
    if (hasBailed && !isStaged && count > 0) notes.push({ kind: "stopped-at-first", count });
    return {
      exercise: checks.length === 1 ? checks[0]?.exercise : undefined,
      isStaged,
      hasSuites: checks.some(({ suite }) => suite),
      standings,
      results,
      shown,
      notes: [...notes, ...more],
      offers:
        results.length > 0 && faults.length === 0
          ? offersAfter(checks, { results, shown }, flags)
          : [],
      faults,
    };
  }

  const [start, view, nextTurn] = [report(), viewOf(process.stdout), countTurns()];
  const readers = [{ format: shownFormat(flags), file: "" }, ...(flags.reporter ?? [])];
  const total = start.standings.reduce((sum, { total }) => sum + total, 0);
  let failed = 0;

  async function add(whole: Result): Promise<void> {
    const result = { ...whole, attempt: undefined };
    results.push(result);
    if (isFailure(result)) {
      const turn = nextTurn(result);
      failed = turn.all + 1;
      const isShown = readers.some(({ format, file }) =>
        CHECK_FORMATS[format]?.shows?.(turn, start, file ? logIn(view.words) : view),
      );
      if (isShown) {
        const failure = await (await import("../explain/explain.ts")).explain(whole, spoken().lang);
        shown.set(result, { failure, commands: commandsFor(result, checks, flags) });
      }
      // Summing up takes time, and only a failure in detail needs it.
      if (shownFormat(flags) === "pretty")
        print(tellFailure(turn, isDetailed(turn, start, view) ? report() : start, view));
    }
    showProgress({ kind: "cases-done", done: results.length, total, failed });
  }

  return { results, add, report };
}

function standingsOf(checks: readonly Check[], results: readonly Result[]): Standing[] {
  // Our references have one label, and count as one solution.
  const labelOf = ({ solution }: Pick<Result, "solution">): string => solution.label;
  const parts = checks.flatMap(({ jobs, stages }) =>
    jobs.flatMap(({ solutions, cases }) =>
      solutions.map((solution) => ({ solution, cases, stages })),
    ),
  );
  const own = groupBy(results, labelOf);
  return [...groupBy(parts, labelOf)].map(([label, all]) => {
    const [{ solution, stages }, other] = all;
    const cases = all.flatMap(({ cases }) => cases);
    return standingOf(solution, cases, own.get(label) ?? [], other ? [] : stages);
  });
}

/** The first failure decides them, so a screen can keep room for them from then on. */
function offersAfter(
  checks: readonly Check[],
  { results, shown }: Pick<Report, "results" | "shown">,
  flags: Flags,
): Offer[] {
  const [check, other] = checks as [Check, Check?];
  const { exercise, by } = check;
  const isOurs = [...check.solutions.keys()].every(({ role }) => role === "reference");
  if (isOurs && by !== "author" && !flags.update) return [checkYourOwn(exercise)];
  if (other || !exercise) return [];
  const first = results.find(isFailure);
  if (first) {
    const isEditable = first.solution.kind !== "command" && !first.built?.runsInPlace;
    if (by !== "learner" || first.verdict !== "wrong-output" || !isEditable) return [];
    if (shown.get(first)?.failure.isUnwritten) return [];
    const command = commandFor(check, "why", selectingWords(flags));
    return [{ what: { kind: "offer-why" }, command, isBrief: true }];
  }
  if (!isWhole(flags)) return [];
  if (by !== "author") return whatNext(check, false);
  const [language = "python"] = exercise.starters.keys();
  return [offerToStart({ kind: "offer-to-solve" }, exercise, language)];
}

/** The commands that give this failure again: to check it, and to watch the program run. */
function commandsFor(
  { solution, testCase }: Result,
  checks: readonly Check[],
  flags: Flags,
): Shown["commands"] {
  const check = checks.find(({ solutions }) => solutions.has(solution));
  if (!check || !testCase) return [];
  const isReference = solution.role === "reference";
  const only = ["--case", check.wordFor(testCase)];
  const strict = testCase.isStrict && !isReference ? ["--strict"] : [];
  const again = [...decidingWords(flags), ...strict, ...only];
  const rerun = { title: "rerun", command: commandFor(check, "check", again, solution) } as const;
  if (isReference || solution.path === undefined || check.suite) return [rerun];
  const input = flags.fixtures ? ["--case", testCase.inputFile] : only;
  return [rerun, { title: "run-case", command: commandFor(check, "run", input, solution) }];
}
