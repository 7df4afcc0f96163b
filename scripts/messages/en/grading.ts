// Grading a class: what a student's page says, and then what only the teacher is told.

import { plural, someOf } from "./grammar.ts";

type Count = { count: number };
type Name = { name: string };
type Names = { names: readonly string[] };
type Path = { path: string };
type Score = { passed: number; total: number };

export const grading = {
  "too-many-entries": ({ count }: Count) =>
    `it holds more than ${count.toLocaleString("en")} files and folders, which is the limit`,
  "too-large-unpacked": ({ mib }: { mib: number }) =>
    `it holds more than ${mib} MiB when it is unpacked, which is the limit`,
  "zips-too-deep": ({ count }: Count) =>
    `it holds zips inside zips, more than ${count} deep, which is the limit`,
  "zip-is-broken": ({ name, reason }: Name & { reason: string }) =>
    `${name} is damaged, or is not a zip (${reason})`,
  "zip-has-password": ({ name }: Name) => `${name} is locked with a password`,
  "name-is-used-twice": ({ name }: Name) => `it holds two files that are both called ${name}`,
  "several-solutions": ({ path, names }: Path & Names) =>
    `${path} holds several solutions: ${someOf(names)}`,

  "not-graded": "This submission could not be graded, for this reason:",
  "nothing-handed-in": "The submission is empty.",
  "handed-in-late": "It was handed in late.",
  "graded-no-build": "The program does not compile.",
  "graded-too-much-memory": "The program was stopped for using too much memory.",
  "gave-up-after-timeouts": ({ timeouts, count }: Count & { timeouts: number }) =>
    `After ${timeouts} timeouts in a row, the rest was not run. That counts as ${plural(count, "more failed case")}.`,
  "links-left-out": ({ names }: Names) => `Links are left out: ${someOf(names)}.`,
  "outside-left-out": ({ names }: Names) =>
    `Paths that lead out of their folder are left out: ${someOf(names)}.`,
  "zips-not-opened": ({ names }: Names) =>
    `A zip beside source files is not opened: ${someOf(names)}.`,
  "read-under-own-name": ({ from, to }: { from: string; to: string }) =>
    `${from} was read as ${to}.`,
  "given-files-added": ({ names }: Names) =>
    `These files of the starter were not handed in, so they were added: ${someOf(names)}.`,

  "part-other-cases": "Other cases",
  "feedback-for": ({ name }: Name) => `Your feedback on the exercise ${name}`,
  "feedback-score": ({ passed, total }: Score) =>
    `Your program passed ${passed} of ${plural(total, "case")}.`,
  "feedback-all-pass": ({ total }: Score) =>
    `Your program passed all ${plural(total, "case")}. Well done!`,
  "feedback-what-is-a-case": "A case is one input, with the right output for it.",
  "feedback-needs": ({ needs }: { needs: string }) => `This stage needs: ${needs}.`,
  "feedback-generated": "New inputs, made at random by the same rules. Everyone got the same ones.",
  "feedback-ask-teacher":
    "Ask your teacher what to do next. You may need to hand in your program's source files again.",
  "feedback-to-fix": "What to fix first",
  "feedback-other-failures": ({ count }: Count) => `${plural(count, "other case")} failed`,
  "feedback-source": "Your source",

  "zip-is-no-solution": ({ path }: Path) =>
    `${path} is a zip; to check one solution, unpack it first`,
  "offer-grade": "to grade a whole class, run this:",
  "name-each-solution": "to check each of them, name them all; or name only the one that you mean",
  "not-a-download": ({ path }: Path) => `expected a folder or a .zip file, got ${path}`,
  "no-submissions": ({ path, names }: Path & Names) =>
    names.length > 0
      ? `no submission found: ${path} holds ${someOf(names)}`
      : `no submission found: ${path} is empty`,
  "expected-submissions":
    "expected a download from Moodle or Canvas, or a folder, a zip or a source file for each student",
  "grade-needs-out": "grade needs a folder to write to, as in this example:",
  "out-is-read": ({ path, other }: Path & { other: string }) =>
    `grade never changes ${other}, so it cannot write to ${path}; choose another folder with --out`,
  "not-our-file": ({ path }: Path) => `${path} exists, and no earlier grading wrote it`,
  "move-or-choose": "nothing was graded; move it away, or choose another folder with --out",
  "grades-not-written": "no grade was written, and those of an earlier grading are as they were",

  "graded-on": ({ fixed, generated, seed }: Record<"fixed" | "generated" | "seed", number>) =>
    `Each submission gets ${plural(fixed, "fixed case")} and ${plural(generated, "generated input")} (seed ${seed}).`,
  "graded-on-fixed": ({ count }: Count) =>
    `Each submission gets ${plural(count, "fixed case")}, and no generated inputs. So a program that only prints the known answers can pass.`,
  "belong-to-nobody": ({ names }: Names) =>
    `These files belong to nobody, and are left out: ${someOf(names)}.`,
  "grading-progress": ({ done, total }: { done: number; total: number }) =>
    `Graded ${done} of ${total}`,
  "how-many-graded": ({ graded, total }: { graded: number; total: number }) =>
    `${graded} of ${plural(total, "submission")} got a grade.`,
  "may-know-the-answers": ({ failed, total }: { failed: number; total: number }) =>
    `It passes every fixed case, but fails ${failed} of ${plural(total, "generated input")}. It may only print the known answers.`,
  "passes-nothing": "It runs, but passes no case, so one small mistake may be the cause.",
  "hangs-at-times": "It hangs only on some inputs, so it may be right on those that were not run.",
  "has-own-command": "It ran with its own command, from its kata.json.",
  "has-own-build": "It ran with its own build and command, from its kata.json.",
  "wrote-grades": ({ path }: Path) => `Wrote ${path}: a row for each student`,
  "wrote-class": ({ path }: Path) => `Wrote ${path}: the class at a glance; open it in a browser`,
  "wrote-feedback": ({ path }: Path) => `Wrote ${path}: a page to send to each student`,
  "offer-same-grading": "To grade again on the same inputs:",

  "class-title": ({ name, count }: Name & Count) => `${name}: ${plural(count, "submission")}`,
  "class-median": "Median grade",
  "class-full-marks": "Full marks",
  "class-not-graded": "Not graded",
  "class-spread": "Students, by their grade in percent",
  "class-look": "Look at these before you hand the grades back",
  "class-strays": "Files that belong to nobody",
  "class-misses": "The rules that most students miss",
  "class-misses-method":
    "A mistake that fails several cases in the same way counts for the first. A program that passes no case is not counted.",
  "class-missed-by": ({ count }: Count) => plural(count, "student"),
  "class-also-missed": ({ count }: Count) =>
    `The same students fail ${plural(count, "more case")}.`,
  "class-students": "Students",
  "class-student": "Student",
  "class-grade": "Grade",
  "class-note": "Note",
  "class-method": "How the class was graded",
};
