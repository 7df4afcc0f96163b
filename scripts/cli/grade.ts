import { EXIT, Misuse, Refusal } from "../base/refusal.ts";
import { showCommand } from "../base/shell.ts";
import { findExercise } from "../exercise/find.ts";
import { selectCases } from "../exercise/select.ts";
import { resolveSettings } from "../exercise/settings.ts";
import { gradeClass } from "../grade/class.ts";
import { type Download, withDownload } from "../grade/download.ts";
import type { Student } from "../grade/forms/form.ts";
import type { Grade } from "../grade/grade.ts";
import { planGrading } from "../grade/grading.ts";
import { CLASS_PAGE, FEEDBACK, GRADES, OutFolder } from "../grade/out-folder.ts";
import { listHidden, Snapshot } from "../grade/protection.ts";
import { interruption } from "../process/exit.ts";
import { findSandboxProblem } from "../process/sandbox.ts";
import { renderGradesCsv } from "../report/csv.ts";
import { renderClassPage } from "../report/html/class.tsx";
import { renderFeedbackPage } from "../report/html/feedback.tsx";
import { showEnd, showGrade, showStart } from "../report/pretty/grade.ts";
import { createLogView } from "../report/view.ts";
import { Builds } from "../solution/build.ts";
import { chooseGenerator } from "./compare.ts";
import { getWords } from "./lang.ts";
import { findLauncher } from "./offers.ts";
import { type Flags, getDefaults, makeSeed, toVerdictFlags } from "./options.ts";
import { collectFaults } from "./reports.ts";
import { complain, createView, print, showProgress } from "./terminal.ts";

export async function grade(
  [word = "", path = ""]: readonly string[],
  flags: Flags,
): Promise<number> {
  const exercise = findExercise(word);
  const command = [...findLauncher(), "grade", word, path, "--out", flags.out || "grades"];
  if (!flags.out) throw new Misuse({ kind: "grade-needs-out" }, showCommand(command));
  const out = new OutFolder(flags.out, exercise.name, [path, exercise.cases]);
  const { seed = out.earlier?.seed ?? makeSeed(), runs = getDefaults("grade").runs, jobs } = flags;
  const { lang } = getWords();
  const langWords = lang === "en" ? [] : ["--lang", lang];
  const spellCommand = (given: Flags): string[] => [
    ...command,
    ...toVerdictFlags(given),
    ...langWords,
  ];
  const again = [...spellCommand({ ...flags, seed }), ...(flags.trust ? ["--trust"] : [])];

  const selection = selectCases(exercise, { ...flags, lang });
  const settings = resolveSettings(flags, exercise);
  const log = createLogView(getWords());
  const view = createView(process.stdout);
  const cancel = interruption();
  const builds = new Builds({ cancel, without: [exercise.cases] });
  const grades: Grade[] = [];

  async function gradeDownload(download: Download): Promise<void> {
    const { submissions, leftOut } = download;
    out.requireWritable(submissions.map(({ page }) => `${FEEDBACK}/${page}`));
    if (!flags.trust) await requireSandbox(spellCommand(flags));
    const snapshot = new Snapshot([path, ...exercise.starters.values()]);
    const generator =
      runs > 0
        ? await chooseGenerator(flags, exercise)?.(settings.limits, builds, cancel)
        : undefined;
    const inputs = { ...settings, exercise, seed, runs };
    const planned = await planGrading(selection, generator, inputs, cancel);
    const safety = { kind: flags.trust ? "graded-on-trust" : "graded-in-sandbox" } as const;
    const grading = { ...planned, notes: [...planned.notes, safety] };
    print(showStart(download, flags.trust ? grading : planned, view));

    const hidden = listHidden(exercise, selection.cases, [path, out.path]);
    const containment = { kind: "submission", isSandboxed: !flags.trust, hidden, seed } as const;
    const progress = trackProgress(submissions.length);
    const options = { grading, builds, containment, lang, jobs, cancel, ...progress };
    for await (const graded of gradeClass(submissions, options)) {
      out.add(`${FEEDBACK}/${graded.grade.page}`, renderFeedbackPage(graded, grading, log));
      grades.push(graded.grade);
      print(showGrade(graded.grade, grading, view));
      progress.show();
    }
    snapshot.requireUnchanged(grading.cases);

    const book = { ...grading, grades, leftOut };
    out.add(GRADES, renderGradesCsv(book, log));
    out.add(CLASS_PAGE, renderClassPage(book, again, log));
    const kept = out.replace({ seed, runs: grading.generated.length });
    print(showEnd(book, out.path, kept, again, view));
  }

  const faults = await collectFaults(() => withDownload(path, gradeDownload), cancel);
  await builds.dispose();
  if (faults.length === 0)
    return grades.every(({ standing }) => standing) ? EXIT.passed : EXIT.refused;
  // If grading was interrupted, the earlier grades stay as they are.
  complain([...faults, { kind: "grades-not-written" }]);
  return cancel.aborted ? EXIT.interrupted : EXIT.refused;
}

async function requireSandbox(command: readonly string[]): Promise<void> {
  const problem = await findSandboxProblem();
  if (!problem) return;
  const onTrust = showCommand([...command, "--trust"]);
  throw new Refusal(
    { kind: "grade-needs-sandbox" },
    ...problem,
    { kind: "grade-with-trust" },
    onTrust,
  );
}

/** Keeps the progress line up to date: how many are graded, and who is timing out. */
function trackProgress(
  total: number,
): Record<"onTimeout" | "onGraded", (student: Student) => void> & { show(): void } {
  const hanging = new Set<Student>();
  let done = 0;
  function show(): void {
    const names = [...hanging].map(({ name }) => name);
    const timingOut = names.length > 0 ? ({ kind: "timing-out", names } as const) : "";
    showProgress({ kind: "grading-progress", done, total }, timingOut);
  }
  show();
  return {
    show,
    onTimeout(student) {
      hanging.add(student);
      show();
    },
    onGraded(student) {
      hanging.delete(student);
      done++;
      show();
    },
  };
}
