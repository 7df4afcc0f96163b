import { mkdirSync } from "node:fs";
import { isFolder } from "../base/paths.ts";
import { Misuse, Refusal } from "../base/refusal.ts";
import { listFilesAt } from "../base/walk.ts";
import { type Comparison, compare as compareAll } from "../engine/compare.ts";
import type { Result } from "../engine/job.ts";
import { loadCases } from "../exercise/cases.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { refuseNoReference } from "../exercise/find.ts";
import { generatorIn } from "../exercise/folder.ts";
import { type Selection, selectCases } from "../exercise/select.ts";
import { resolveSettings } from "../exercise/settings.ts";
import { explain } from "../explain/explain.ts";
import { interruption } from "../process/exit.ts";
import { COMPARE_FORMATS } from "../report/compare/formats.ts";
import type { Shown } from "../report/report.ts";
import { Builds } from "../solution/build.ts";
import { getWords } from "./lang.ts";
import type { Named } from "./named.ts";
import { makeCommand, resolveNames } from "./names.ts";
import { offerNextSteps } from "./offers.ts";
import { DEFAULTS, type Flags, makeSeed, toVerdictFlags } from "./options.ts";
import { collectFaults, guardReports, reportRefusal, writeReports } from "./reports.ts";
import { showProgress } from "./terminal.ts";

export async function compare(names: readonly string[], flags: Flags): Promise<number> {
  try {
    return await compareNamed(resolveNames(names, flags), { seed: makeSeed(), ...flags });
  } catch (error) {
    return reportRefusal(error, names, flags, COMPARE_FORMATS);
  }
}

async function compareNamed(named: Named, flags: Flags & { seed: number }): Promise<number> {
  const { exercise } = named;
  const { seed, runs = DEFAULTS.runs, jobs, save, reporter = [] } = flags;
  const solutions = [...named.solutions.keys()];
  const loadGenerator = requireGenerator(named, flags);
  const base = { exercise, ...resolveSettings(flags, exercise) };
  const own = selectOwnCases(exercise, flags);
  const cancel = interruption();
  const folders = exercise ? [exercise.cases] : [];
  const builds = new Builds({ cancel, isolate: flags.isolate, without: folders });

  const standings: Comparison[] = [];
  const notes = [...named.notes, ...(own?.notes ?? [])];
  const faults = await collectFaults(async () => {
    const programFiles = [flags.generator ?? [], flags.reference ?? []].flat().flatMap(listFilesAt);
    const caseFiles = [...programFiles, ...(own?.caseFiles ?? [])];
    guardReports([{ ...named, cases: [base], folders, caseFiles }], flags);
    // A folder that cannot be made should fail now, while there is no finding to lose.
    if (save !== undefined) mkdirSync(save, { recursive: true });
    showProgress({ kind: "building-all" });
    const generator = await loadGenerator(base.limits, builds, cancel);
    const isTimed =
      solutions.length > 1 || reporter.some(({ format }) => COMPARE_FORMATS[format]?.hasTimes);
    const cases = own?.cases ?? [];
    const job = { solutions, cases, jobs, generator, base, seed, runs, save, isTimed };
    for await (const one of compareAll(job, builds, cancel, showProgress)) standings.push(one);
    notes.push(...builds.notesOn(solutions), ...((await generator.doubts?.()) ?? []));
  }, cancel);

  const results = standings.flatMap(({ results }) => results);
  const shown = new Map<Result, Shown>();
  for (const result of results) {
    const command = makeRerunCommand(result, named, flags, own);
    const commands = result.attempt ? [{ title: "rerun", command } as const] : [];
    shown.set(result, { failure: await explain(result, getWords().lang), commands });
  }
  const offers = faults.length + results.length === 0 ? offerNextSteps(named, true) : [];
  const inputs = { seed, runs, solutions: solutions.length };
  const report = { exercise, inputs, standings, results, shown, notes, offers, faults };
  return writeReports(report, flags, COMPARE_FORMATS);
}

/** Refuses unless there is a solution, and a generator and a reference to compare it by. */
function requireGenerator(
  { exercise, solutions }: Named,
  flags: Flags,
): NonNullable<Exercise["generator"]> {
  const loadGenerator = chooseGenerator(flags, exercise);
  if (solutions.size === 0 && flags.generator) throw new Misuse({ kind: "name-a-solution" });
  if (solutions.size === 0)
    throw new Misuse({ kind: "compare-needs-solution" }, { kind: "compare-example" });
  if (loadGenerator) return loadGenerator;
  const name = exercise?.name ?? "";
  if (exercise?.reference === undefined) throw refuseNoReference(name);
  throw new Refusal({ kind: "no-generator", name });
}

/**
 * Selects the exercise's cases, apart from `strict/`. Returns undefined if there are none, or if
 * `--reference` names another program to say what is right.
 */
function selectOwnCases(exercise: Exercise | undefined, flags: Flags): Selection | undefined {
  if (!exercise || flags.reference !== undefined || !isFolder(exercise.cases)) return undefined;
  if (loadCases(exercise).cases.every(({ isStrict }) => isStrict)) return undefined;
  return selectCases(exercise, { ...flags, lang: getWords().lang });
}

/** `check` can run one of the exercise's cases alone. Any other input must be generated again. */
function makeRerunCommand(
  { solution, testCase }: Result,
  named: Named,
  flags: Flags,
  own: Selection | undefined,
): string[] {
  if (!testCase || !own?.cases.includes(testCase))
    return makeCommand(named, "compare", toVerdictFlags(flags), solution);
  const { seed: _seed, runs: _runs, generator: _generator, ...checkFlags } = flags;
  const words = [...toVerdictFlags(checkFlags), "--case", own.wordFor(testCase)];
  return makeCommand(named, "check", words, solution);
}

/**
 * Chooses the generator. `--generator` and `--reference` each replace the exercise's own program.
 */
export function chooseGenerator(
  flags: Flags,
  exercise: Exercise | undefined,
): Exercise["generator"] {
  if (flags.generator === undefined && flags.reference === undefined) return exercise?.generator;
  const { generator = exercise?.generatorProgram, reference = exercise?.reference } = flags;
  const refuseAlone = (word: string, other: string): Misuse =>
    new Misuse({ kind: "flag-needs-flag", word, other });
  if (generator === undefined) throw refuseAlone("--reference", "--generator");
  if (reference === undefined) throw refuseAlone("--generator", "--reference");
  return (...rest) => generatorIn({ generator, reference }, ...rest);
}
