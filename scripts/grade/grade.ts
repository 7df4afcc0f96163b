// Grades one submission. It gets a grade only if we are sure that its faults are the student's.

import { join } from "node:path";
import { asRefusal, listReasons, Refusal } from "../base/refusal.ts";
import { isFailure } from "../engine/job.ts";
import { type Standing, summarize } from "../engine/standing.ts";
import { isUnchangedStarter } from "../exercise/starter.ts";
import type { Text } from "../messages/message.ts";
import { discardAll, scratchFolder } from "../process/scratch.ts";
import { readFolder, type SourceFile } from "../solution/code.ts";
import type { Language } from "../solution/language.ts";
import { findLanguage } from "../solution/languages.ts";
import { findDoubt } from "./doubts.ts";
import {
  Explanations,
  type Feedback,
  isForStudent,
  type Mistake,
  makeTidy,
  type Tidy,
} from "./feedback.ts";
import type { Grading } from "./grading.ts";
import { readSources } from "./programs.ts";
import { chooseProgram, findOtherCandidates, listUnused } from "./rivals.ts";
import { applyReading, findStarter, planReadings, type Reading, type Starter } from "./starter.ts";
import type { Submission } from "./submissions.ts";
import {
  doesNothing,
  hasVerdict,
  passesACase,
  passesEveryCase,
  type Runner,
  type Trial,
  tryProgram,
} from "./trial.ts";
import { findProject, type Unpacked, unpack } from "./unpack.ts";

export interface Grade extends Pick<Submission, "student" | "page"> {
  /** A submission with no grade has no standing. Its `doubt` says why. */
  readonly standing?: Standing;
  readonly doubt?: readonly Text[];
  /** Why the grade is low, where the failed cases alone do not say. */
  readonly faults: readonly Text[];
  /** These notes say which files were chosen or left out. */
  readonly notes: readonly Text[];
  /** Only the teacher sees these warnings. */
  readonly warnings: readonly Text[];
  readonly mistake?: Mistake;
  readonly isEmpty?: boolean;
  /** Whether the program passed a case, even if it has no grade. */
  readonly hasPassed?: boolean;
}

export interface Graded {
  readonly grade: Grade;
  readonly feedback: Feedback;
}

export interface Context extends Runner {
  readonly grading: Grading;
  readonly starters: readonly Starter[];
  readonly lang: string;
  /** Returns the reasons why no program in the language can run here, or an empty list. */
  tryLanguage(language: Language): Promise<readonly Text[]>;
}

/** Our own copy of a submission. */
interface Copy extends Unpacked {
  readonly folder: string;
  /** The project's folder, which is `folder` or lies inside it. */
  readonly root: string;
  /** The files of the project, as they were handed in. */
  readonly files: readonly SourceFile[];
  readonly tidy: Tidy;
}

/** One reading of a submission, after it has run. */
interface Examined {
  readonly copy: Copy;
  readonly starter?: Starter;
  readonly reading: Reading;
  readonly trial: Trial;
  readonly explanations: Explanations;
  readonly notes: readonly Text[];
}

/** All files of a submission, and the files with code that the program does not use. */
type Inventory = Readonly<Record<"files" | "unused", readonly SourceFile[]>>;

const VERDICT_FAULTS = [
  ["compile-error", "graded-no-build"],
  ["memory-limit", "graded-too-much-memory"],
  ["timeout", "graded-too-slow"],
] as const;

export async function gradeSubmission(submission: Submission, context: Context): Promise<Graded> {
  const { student, page, doubt } = submission;
  const folders: string[] = [];
  async function makeCopy(): Promise<Copy> {
    const folder = scratchFolder("submission");
    folders.push(folder);
    const unpacked = await unpack(submission, folder);
    const root = findProject(folder);
    const tidy = makeTidy([root, folder], student.name);
    return { ...unpacked, folder, root, files: readSources(root), tidy };
  }

  let copy: Copy | undefined;
  let examined: Examined | undefined;
  let sources: readonly SourceFile[] = [];
  const listNotes = (): Text[] => [
    ...submission.notes,
    ...(copy?.notes ?? []),
    ...(examined?.notes ?? []),
  ];
  try {
    if (doubt) throw new Refusal(doubt);
    copy = await makeCopy();
    if (copy.isEmpty) return gradeEmpty(submission, context.grading);
    sources = readFolder(copy.root);
    examined = await examineBest(copy, makeCopy, context);
    const { notes, ...judged } = await judge(examined, submission, context);
    const { shown } = examined.explanations;
    const allNotes = examined.copy.tidy([...listNotes(), ...notes, ...copy.problems]);
    const grade = { student, page, ...judged, notes: allNotes };
    return { grade, feedback: { shown, sources } };
  } catch (error) {
    context.cancel?.throwIfAborted();
    // A file that could not be read is a better explanation than "no program was found".
    const [problem, ...otherProblems] = copy?.problems ?? [];
    const tidy = (examined?.copy ?? copy)?.tidy ?? makeTidy(folders, student.name);
    const said = tidy({
      doubt: problem ? [problem] : listReasons(error),
      notes: [...otherProblems, ...listNotes()],
    });
    const hasPassed = examined && passesACase(examined.trial);
    const grade = { student, page, ...said, faults: [], warnings: [], hasPassed };
    return { grade, feedback: { shown: new Map(), sources } };
  } finally {
    await discardAll(folders);
  }
}

function gradeEmpty({ student, page, notes, mayBePart }: Submission, { cases }: Grading): Graded {
  if (mayBePart) throw new Refusal(mayBePart);
  const solution = { kind: "missing", label: student.name, refusal: new Refusal() } as const;
  const standing = summarize(solution, cases, []);
  const faults = [{ kind: "nothing-handed-in" } as const];
  const grade = { student, page, standing, faults, notes, warnings: [], isEmpty: true };
  return { grade, feedback: { shown: new Map(), sources: [] } };
}

/** Runs the usual reading. If no case passes, tries the other readings, each in a fresh copy. */
async function examineBest(
  copy: Copy,
  makeCopy: () => Promise<Copy>,
  context: Context,
): Promise<Examined> {
  const starter = findStarter(copy.files, context.starters);
  const [usual, ...others] = planReadings(copy.files, starter);
  let best = await examine(copy, usual, starter, context);
  for (const reading of others) {
    if (passesACase(best.trial) || hasVerdict(best.trial, "timeout")) break;
    const other = await examine(await makeCopy(), reading, starter, context).catch(asRefusal);
    // A reading that makes no program is the wrong reading, and says nothing of the student.
    if (other instanceof Refusal) continue;
    if (measureProgress(other.trial) > measureProgress(best.trial)) best = other;
  }
  return best;
}

/** Ranks a trial: 0 does not build, 1 prints nothing, 2 does something, and 3 passes a case. */
function measureProgress(trial: Trial): number {
  if (hasVerdict(trial, "compile-error")) return 0;
  if (passesACase(trial)) return 3;
  return doesNothing(trial) ? 1 : 2;
}

async function examine(
  copy: Copy,
  reading: Reading,
  starter: Starter | undefined,
  context: Context,
): Promise<Examined> {
  const { cases, parts } = context.grading;
  const notes = applyReading(reading, copy.root, starter);
  const program = await chooseProgram(copy.root, cases, context);
  const code = [...copy.files, ...(starter?.given ?? [])];
  const explanations = new Explanations(parts, context.lang, code, copy.tidy);
  const trial = await tryProgram(program, cases, context, {
    onFailure: (whole, kept) => explanations.add(whole, kept),
  });
  notes.push(...trial.notes.filter(isForStudent));
  return { copy, starter, reading, trial, explanations, notes };
}

/** Returns the grade that the trial has earned. Refuses if a failure may not be the student's. */
async function judge(
  examined: Examined,
  submission: Submission,
  context: Context,
): Promise<Pick<Grade, "standing" | "faults" | "notes" | "warnings" | "hasPassed" | "mistake">> {
  const { copy, starter, trial, explanations } = examined;
  const { grading } = context;
  const inventory = takeInventory(examined);
  const isRight = passesEveryCase(trial);
  const isStarter =
    !isRight &&
    starter !== undefined &&
    trial.solution.kind !== "command" &&
    isUnchangedStarter(
      copy.files.filter(({ name }) => findLanguage(name)),
      starter.folder,
    );
  // An unchanged starter is the student's fault, even if it is no program by itself.
  const mayBePart = isStarter ? undefined : submission.mayBePart;
  if (!isRight) await requireOwnFault(examined, { ...inventory, mayBePart }, context);

  const hasPassed = passesACase(trial);
  const all = trial.outcomes.map(({ result }) => result);
  const results = isRight || (hasPassed && !isStarter) ? all : all.filter(isFailure);
  const solution = { ...trial.solution, label: submission.student.name };
  const standing = summarize(solution, grading.cases, results);

  const faults = VERDICT_FAULTS.flatMap(([verdict, kind]): Text | [] =>
    hasVerdict(trial, verdict) ? { kind } : [],
  );
  if (isStarter) faults.push({ kind: "unchanged-starter" });
  else if (results.length < all.length) faults.push({ kind: "only-silent-cases" });
  const names = inventory.unused.map(({ name }) => name);
  const notes: Text[] = names.length > 0 ? [{ kind: "not-used", names }] : [];
  // An unchanged starter shows no mistake, because nothing was tried.
  if (isStarter) return { standing, faults, notes, warnings: [], hasPassed };
  const mistake = explanations.first;
  const warnings = listWarnings(standing, mistake, grading);
  return { standing, faults, notes, warnings, hasPassed, mistake };
}

function takeInventory({ copy, starter, reading, trial }: Examined): Inventory {
  // A command in `kata.json` says what the program is.
  if (trial.solution.kind === "command") return { files: [], unused: [] };
  const isAsRead = copy.root === copy.folder && reading.added.length + reading.moved.size === 0;
  const files = isAsRead ? copy.files : readSources(copy.folder);
  const given = (starter?.given ?? []).map(({ name }) => join(copy.root, name));
  const paths = new Set([...trial.used, ...given]);
  const program = files.filter(({ name }) => paths.has(join(copy.folder, name)));
  return { files, unused: listUnused(program, files) };
}

/** Refuses to grade a program that fails a case, unless the fault is sure to be the student's. */
async function requireOwnFault(
  { copy, reading, trial }: Examined,
  { files, unused, mayBePart }: Inventory & Pick<Submission, "mayBePart">,
  context: Context,
): Promise<void> {
  if (copy.problems.length > 0) throw new Refusal(...copy.problems);
  const doubt = findDoubt(trial, { files, added: reading.added, mayBePart });
  if (doubt) throw new Refusal(doubt);

  const passes = trial.outcomes.filter(({ result }) => !isFailure(result));
  const passed = new Set(passes.map(({ result }) => result.testCase));
  const failed = context.grading.cases.filter((testCase) => !passed.has(testCase));
  const names = await findOtherCandidates(copy.folder, unused, files, failed, context);
  if (names.length > 0) throw new Refusal({ kind: "may-be-the-work", names });
  await requireWorkingLanguage(trial, context);
}

/** If no run of a program ends well, the limits may be too low for its language. */
async function requireWorkingLanguage(trial: Trial, context: Context): Promise<void> {
  const { language } = trial.solution;
  const endsWell = hasVerdict(trial, "pass") || hasVerdict(trial, "wrong-output");
  if (!language?.starter || endsWell || hasVerdict(trial, "compile-error")) return;
  const reasons = await context.tryLanguage(language);
  if (reasons.length > 0) throw new Refusal(...reasons);
}

function listWarnings(standing: Standing, mistake: Mistake | undefined, grading: Grading): Text[] {
  const { solution, passed, results } = standing;
  const warnings: Text[] = solution.kind === "command" ? [{ kind: "has-own-command" }] : [];
  const total = grading.generated.length;
  const failed = results.slice(grading.cases.length - total).filter(isFailure).length;
  if (failed === standing.failed && failed > total / 2)
    warnings.push({ kind: "may-know-the-answers", failed, total });
  // One small slip, such as a prompt, fails every case.
  if (passed > 0 || !mistake?.result.testCase) return warnings;
  return [...warnings, { kind: "passes-nothing" }, ...mistake.failure.summary.slice(0, 1)];
}
