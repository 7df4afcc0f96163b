import { EXIT, Misuse } from "../base/refusal.ts";
import { showCommand } from "../base/shell.ts";
import { findExercise } from "../exercise/find.ts";
import { selectCases } from "../exercise/select.ts";
import { settingsOf } from "../exercise/settings.ts";
import { type Download, withDownload } from "../grade/download.ts";
import type { Student } from "../grade/forms.ts";
import { type Grade, gradeEach } from "../grade/grade.ts";
import { gradingOf } from "../grade/grading.ts";
import { CLASS_PAGE, FEEDBACK, GRADES, OutFolder } from "../grade/out-folder.ts";
import { interruption } from "../process/exit.ts";
import { gradesCsv } from "../report/csv.ts";
import { classPage } from "../report/html/class.tsx";
import { feedbackPage } from "../report/html/feedback.tsx";
import { tellEnd, tellGrade, tellStart } from "../report/pretty/grade.ts";
import { logIn } from "../report/view.ts";
import { Builds } from "../solution/build.ts";
import { generatorOf } from "./compare.ts";
import { faultsOf } from "./deliver.ts";
import { spoken } from "./lang.ts";
import { launcher } from "./offers.ts";
import { decidingWords, defaultsOf, type Flags, newSeed } from "./options.ts";
import { complain, print, showProgress, viewOf } from "./terminal.ts";

export async function grade(
  [word = "", path = ""]: readonly string[],
  flags: Flags,
): Promise<number> {
  const exercise = findExercise(word);
  const command = [...launcher(), "grade", word, path, "--out", flags.out || "grades"];
  if (!flags.out) throw new Misuse({ kind: "grade-needs-out" }, showCommand(command));
  const out = new OutFolder(flags.out, exercise.name, [path, exercise.cases]);
  const { seed = out.earlier?.seed ?? newSeed(), runs = defaultsOf("grade").runs, jobs } = flags;
  const [{ lang }, log, view] = [spoken(), logIn(spoken()), viewOf(process.stdout)];
  const spokenWords = lang === "en" ? [] : ["--lang", lang];
  const again = [...command, ...decidingWords({ ...flags, seed }), ...spokenWords];
  const selection = selectCases(exercise, { ...flags, lang });
  const settings = settingsOf(flags, exercise);
  const cancel = interruption();
  const builds = new Builds({ cancel, without: [exercise.cases] });
  const grades: Grade[] = [];

  async function gradeClass(download: Download): Promise<void> {
    const { submissions, leftOut } = download;
    out.requireWritable(submissions.map(({ page }) => `${FEEDBACK}/${page}`));
    const generator =
      runs > 0 ? await generatorOf(flags, exercise)?.(settings.limits, builds, cancel) : undefined;
    const inputs = { ...settings, exercise, seed, runs };
    const grading = await gradingOf(selection, generator, inputs, cancel);
    print(tellStart(download, grading, view));

    const hanging = new Set<Student>();
    function progress(student?: Student): void {
      if (student) hanging.add(student);
      const names = [...hanging].map(({ name }) => name);
      const [done, total] = [grades.length, submissions.length];
      showProgress(
        { kind: "grading-progress", done, total },
        names.length > 0 ? { kind: "timing-out", names } : "",
      );
    }
    progress();
    const context = { grading, builds, lang, jobs, cancel, onTimeout: progress };
    for await (const [one, feedback] of gradeEach(submissions, context)) {
      out.add(`${FEEDBACK}/${one.page}`, feedbackPage(one, feedback, grading, log));
      grades.push(one);
      hanging.delete(one.student);
      print(tellGrade(one, grading, view));
      progress();
    }
    const book = { ...grading, grades, leftOut };
    out.add(GRADES, gradesCsv(book, log));
    out.add(CLASS_PAGE, classPage(book, again, log));
    const kept = out.replace({ seed, runs: grading.generated.length });
    print(tellEnd(book, out.path, kept, again, view));
  }

  const faults = await faultsOf(() => withDownload(path, gradeClass), cancel);
  await builds.dispose();
  // Half a class must not replace a whole one.
  if (faults.length > 0) complain([...faults, { kind: "grades-not-written" }]);
  if (faults.length > 0) return cancel.aborted ? EXIT.interrupted : EXIT.refused;
  return grades.every(({ standing }) => standing) ? EXIT.passed : EXIT.refused;
}
