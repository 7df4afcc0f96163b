// Grades a whole class on the same cases.

import { buildCheckers } from "../engine/checker.ts";
import { mapInOrder } from "../engine/in-order.ts";
import { countJobs } from "../engine/run.ts";
import type { Text } from "../messages/message.ts";
import type { Language } from "../solution/language.ts";
import { tryBaseline } from "./baseline.ts";
import type { Student } from "./forms/form.ts";
import { type Graded, gradeSubmission } from "./grade.ts";
import type { Grading } from "./grading.ts";
import { readStarters } from "./starter.ts";
import type { Submission } from "./submissions.ts";
import type { Runner } from "./trial.ts";

export interface ClassOptions extends Omit<Runner, "onTimeout"> {
  readonly grading: Grading;
  readonly lang: string;
  readonly jobs?: number;
  onTimeout(student: Student): void;
  onGraded(student: Student): void;
}

/**
 * If this many students hand in work and nobody passes a case, the exercise is probably at fault.
 */
const SMALLEST_CLASS = 5;

/** Yields the grades in the submissions' order. */
export async function* gradeClass(
  submissions: readonly Submission[],
  options: ClassOptions,
): AsyncGenerator<Graded> {
  const grades = gradeEach(submissions, options);
  if (submissions.length < SMALLEST_CLASS) return yield* grades;

  // No zero is final until somebody has passed a case.
  const waiting: Graded[] = [];
  let hasPassed = false;
  for await (const graded of grades) {
    waiting.push(graded);
    hasPassed ||= Boolean(graded.grade.hasPassed || graded.grade.standing?.passed);
    if (hasPassed) yield* waiting.splice(0);
  }
  const count = waiting.filter(({ grade }) => !grade.isEmpty).length;
  for (const graded of waiting)
    yield count >= SMALLEST_CLASS ? withholdGrade(graded, count) : graded;
}

function withholdGrade({ grade, feedback }: Graded, count: number): Graded {
  if (grade.isEmpty || grade.doubt) return { grade, feedback };
  const doubt: Text[] = [{ kind: "nobody-passes", count }];
  return { grade: { ...grade, standing: undefined, doubt, faults: [], warnings: [] }, feedback };
}

async function* gradeEach(
  submissions: readonly Submission[],
  options: ClassOptions,
): AsyncGenerator<Graded> {
  const { grading, builds } = options;
  await buildCheckers(grading.cases, builds);
  const starters = readStarters(grading.exercise);

  const baselines = new Map<Language, Promise<Text[]>>();
  function tryLanguage(language: Language): Promise<Text[]> {
    const [first] = grading.cases;
    const runner = { ...options, onTimeout() {} };
    const baseline =
      baselines.get(language) ??
      (first ? tryBaseline(language, first, runner) : Promise.resolve([]));
    baselines.set(language, baseline);
    return baseline;
  }

  async function gradeOne(submission: Submission, cancel: AbortSignal): Promise<Graded> {
    const onTimeout = (): void => options.onTimeout(submission.student);
    const context = { ...options, starters, tryLanguage, cancel, onTimeout };
    const graded = await gradeSubmission(submission, context);
    options.onGraded(submission.student);
    return graded;
  }
  yield* mapInOrder(submissions, gradeOne, {
    jobs: countJobs(options, [], true),
    cancel: options.cancel,
  });
}
