// Each submission is checked alone, on the same cases. It gets a grade only if we are sure what it is.

import { basename, join, relative, sep } from "node:path";
import { shortPath, statOf } from "../base/paths.ts";
import { Refusal, reasonsOf } from "../base/refusal.ts";
import { mapStrings } from "../base/text.ts";
import { buildCheckers } from "../engine/checker.ts";
import { inOrder } from "../engine/in-order.ts";
import { isFailure, type Result } from "../engine/job.ts";
import { jobsFor, run } from "../engine/run.ts";
import { type Standing, standingOf } from "../engine/standing.ts";
import { explain, type Failure } from "../explain/explain.ts";
import type { Text } from "../messages/message.ts";
import { discard, scratchFolder } from "../process/scratch.ts";
import type { Builds } from "../solution/build.ts";
import { readFolder, type SourceFile } from "../solution/code.ts";
import { SeveralPrograms } from "../solution/entry.ts";
import { fromPath, mainFileOf, type Solution } from "../solution/solution.ts";
import type { Submission } from "./download.ts";
import type { Student } from "./forms.ts";
import type { Grading } from "./grading.ts";
import { filesWithText, mainAmong, rivalsOf, severalSolutionsIn } from "./programs.ts";
import { addGivenFiles, givenBy, isUnchanged, starterFor } from "./starter.ts";
import { projectIn, unpack } from "./unpack.ts";

export interface Grade extends Pick<Submission, "student" | "page"> {
  /** None, if there is no grade. `doubt` then says why. */
  readonly standing?: Standing;
  readonly doubt?: readonly Text[];
  /** What was chosen or left out. */
  readonly notes: readonly Text[];
  /** What only the teacher is told. */
  readonly warnings: readonly Text[];
}

/** What only the student's page needs. It is too large to keep for a whole class. */
export interface Feedback {
  readonly shown: Map<Result, Failure>;
  sources: readonly SourceFile[];
}

interface Context {
  readonly grading: Grading;
  readonly builds: Builds;
  readonly lang: string;
  readonly jobs?: number;
  readonly cancel?: AbortSignal;
  onTimeout(student: Student): void;
}

const MOST_SHOWN = 4;
/** How compilers and runtimes say that a file or a package is not there. One group has its name. */
const MISSING =
  /(?:No module named|Cannot find (?:module|package)|Could not resolve) ["']([^"']+)|cannot load such file -- (\S+)|Can't locate (\S+) in @INC|fatal error: '?([^\s:']+)(?:: No such file|' file not found)|package (\w+\.[\w.]+) does not exist|no required module provides package ([^\s;:]+)/;

/** In the submissions' order. */
export async function* gradeEach(
  submissions: readonly Submission[],
  context: Context,
): AsyncGenerator<[Grade, Feedback]> {
  await buildCheckers(context.grading.cases, context.builds);
  const pace = { jobs: jobsFor(context, []), cancel: context.cancel };
  yield* inOrder(submissions, (one, cancel) => gradeOne(one, { ...context, cancel }), pace);
}

async function gradeOne(submission: Submission, context: Context): Promise<[Grade, Feedback]> {
  const { student, page } = submission;
  const { grading, builds, cancel } = context;
  const folder = scratchFolder("submission");
  const feedback: Feedback = { shown: new Map(), sources: [] };
  const notes: Text[] = student.isLate ? [{ kind: "handed-in-late" }] : [];
  let [root, problems]: [string, readonly Text[]] = [folder, []];
  let solution: Solution = { kind: "missing", label: student.name, refusal: new Refusal() };

  async function checkWork(): Promise<readonly Result[]> {
    const copy = await unpack(submission, folder);
    [root, problems] = [projectIn(folder), copy.problems];
    feedback.sources = readFolder(root);
    notes.push(...copy.notes, ...(copy.isEmpty ? [{ kind: "nothing-handed-in" } as const] : []));
    if (copy.isEmpty) return [];

    const starter = starterFor(root, grading.exercise.starters.values());
    const added = starter ? addGivenFiles(root, starter) : [];
    if (added.length > 0) notes.push({ kind: "given-files-added", names: added });
    solution = { ...solutionIn(root), label: student.name };
    const { results, used } = await runAndExplain(solution, added, student, feedback, context);
    notes.push(...builds.notesOn([solution]));

    // A command in `kata.json` says what the program is.
    const files = solution.kind === "command" ? [] : filesWithText(folder);
    const own = [...used, ...(starter ? givenBy(starter) : []).map(({ name }) => join(root, name))];
    const program = files.filter(({ name }) => own.includes(join(folder, name)));
    const [rivals, failures] = [rivalsOf(program, files), results.filter(isFailure)];
    if (failures.length === 0 && rivals.length > 0) notes.push({ kind: "not-used", names: rivals });
    if (failures.length === 0) return results;
    if (problems.length + rivals.length > 0)
      throw new Refusal({ kind: "may-be-the-work", names: rivals });

    const isStarter = starter && files.length > 0 && isUnchanged(root, starter);
    const passes = results.filter((one) => !isFailure(one));
    const isSilent = (one: Result): boolean => statOf(one.testCase?.outputFile ?? "")?.size === 0;
    if (!isStarter && !(passes.length > 0 && passes.every(isSilent))) return results;
    notes.push({ kind: isStarter ? "unchanged-starter" : "only-silent-cases" });
    return failures;
  }

  /** The copy is gone when anybody reads of it. It takes the student's name, and its files their own. */
  function tidy<Value>(value: Value): Value {
    const paths = [root, folder].flatMap((path) => [path, shortPath(path)]);
    const without = (text: string, path: string): string =>
      text.replaceAll(path + sep, "").replaceAll(path, () => student.name);
    return mapStrings(value, (text) => paths.reduce(without, text));
  }

  try {
    const results = await checkWork();
    const standing = standingOf(solution, grading.cases, results);
    for (const [result, { summary, advice, ...rest }] of feedback.shown)
      feedback.shown.set(result, { ...rest, ...tidy({ summary, advice }) });
    const warnings = warningsOn(standing, feedback, grading);
    return [{ student, page, standing, notes: tidy([...notes, ...problems]), warnings }, feedback];
  } catch (error) {
    cancel?.throwIfAborted();
    // What could not be read explains more than the lack of a program does.
    const doubt = problems.length > 0 ? problems : reasonsOf(error);
    const said = tidy({ doubt, notes: [...problems.slice(1), ...notes] });
    feedback.shown.clear();
    return [{ student, page, ...said, warnings: [] }, feedback];
  } finally {
    await builds.forget(solution);
    discard(folder);
  }
}

function solutionIn(root: string): Solution {
  const names = severalSolutionsIn(root);
  if (names) throw new Refusal({ kind: "several-solutions", path: root, names });
  try {
    return fromPath(root);
  } catch (error) {
    if (!(error instanceof SeveralPrograms)) throw error;
    const names = error.files.map((file) => relative(root, file).replaceAll(sep, "/"));
    const main = mainAmong(names, filesWithText(root));
    if (!main) throw error;
    return fromPath(join(root, main));
  }
}

/** Explains the first failure of each part, unless it would say the same again. `used` are full paths. */
async function runAndExplain(
  solution: Solution,
  added: readonly string[],
  student: Student,
  { shown }: Feedback,
  { grading: { cases, parts }, builds, lang, cancel, onTimeout }: Context,
): Promise<{ results: Result[]; used: string[] }> {
  const results: Result[] = [];
  const gistOf = ({ hint, summary }: Failure): string => hint ?? JSON.stringify(summary);
  const explained = new Set<unknown>();
  for await (const result of run({ solutions: [solution], cases, jobs: 1 }, builds, cancel)) {
    const { attempt, built, error, ...kept } = result;
    if (result.verdict === "error") throw error;
    if (result.verdict === "timeout") onTimeout(student);
    results.push(kept);
    if (!isFailure(result)) continue;
    requireWhole(result, added);
    const part = parts.find((part) => part.cases.some((one) => one === result.testCase));
    if (explained.has(part) || shown.size === MOST_SHOWN) continue;
    explained.add(part);
    const failure = await explain(result, lang);
    if (![...shown.values()].map(gistOf).includes(gistOf(failure))) shown.set(kept, failure);
  }
  const built = await builds.of(solution);
  const main = "main" in built ? built.main : undefined;
  return { results, used: [main ?? mainFileOf(solution) ?? [], built.imports ?? []].flat() };
}

/** A program that fails for what we lack, or for what we added, has not shown that it is wrong. */
function requireWhole({ verdict, error, attempt }: Result, added: readonly string[]): void {
  const stderr = verdict === "wrong-exit" ? String(attempt?.run.stderr.subarray(-8192)) : "";
  const [, ...groups] = MISSING.exec(error?.message ?? stderr) ?? [];
  const name = groups.find(Boolean);
  if (name) throw new Refusal({ kind: "needs-what-is-missing", name: basename(name) });
  const said = error?.message ?? /^ImportError: .*/m.exec(stderr)?.[0] ?? "";
  if (added.some((file) => said.includes(basename(file)) || said.includes("undefined: ")))
    throw new Refusal({ kind: "given-files-do-not-fit" });
}

function warningsOn(standing: Standing, { shown }: Feedback, grading: Grading): Text[] {
  const { solution, passed, results, firstFailure } = standing;
  const warnings: Text[] = solution.kind === "command" ? [{ kind: "has-own-command" }] : [];
  const total = grading.generated.length;
  const failed = results.slice(grading.cases.length - total).filter(isFailure).length;
  if (failed === standing.failed && failed > total / 2)
    warnings.push({ kind: "may-know-the-answers", failed, total });
  // One small slip, such as a prompt, fails every case.
  if (passed > 0 || !firstFailure?.testCase) return warnings;
  const cause = shown.get(firstFailure)?.summary.slice(0, 1) ?? [];
  return [...warnings, { kind: "passes-nothing" }, ...cause];
}
