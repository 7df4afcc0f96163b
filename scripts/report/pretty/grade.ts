// The lines that `grade` prints for the teacher.

import { join, sep } from "node:path";
import type { Download } from "../../grade/download.ts";
import type { Grade } from "../../grade/grade.ts";
import type { Grading } from "../../grade/grading.ts";
import { CLASS_PAGE, FEEDBACK, GRADES } from "../../grade/out-folder.ts";
import type { Text } from "../../messages/message.ts";
import { showName } from "../cells.ts";
import { describeCount, type Gradebook, listRemarks, toPercent } from "../gradebook.ts";
import { wrap } from "../layout.ts";
import { joinLines, type View } from "../view.ts";
import { paragraphs, showOffers, showSentences } from "./parts.ts";

export function showStart(
  { form, submissions, leftOut }: Download,
  { notes }: Grading,
  view: View,
): string {
  const count = submissions.length;
  const found: Text[] = [
    form
      ? { kind: "download-is-from", name: form.name, count }
      : { kind: "download-is-plain", count },
  ];
  if (leftOut.length > 0) found.push({ kind: "belong-to-nobody", names: leftOut });
  return joinLines([...showSentences([...found, ...notes], view), ""]);
}

/**
 * Shows one grade. The name comes last, so it is never cut, and an Arabic name reorders nothing.
 */
export function showGrade(
  grade: Grade,
  { cases }: Grading,
  { words, paint, columns }: View,
): string {
  const { student, standing } = grade;
  const percent = toPercent(grade);
  const total = cases.length;
  const gradeColour = percent === 100 ? "green" : "red";
  const colour = standing ? gradeColour : "yellow";
  const figures = [
    (standing ? `${percent}%` : "-").padStart("100%".length),
    (standing ? `${standing.passed}/${total}` : "").padStart(`${total}/${total}`.length),
  ].join("  ");
  const indent = " ".repeat(figures.length + 4);
  const remarks = listRemarks(grade, words)
    .flatMap((remark) => wrap(remark, columns - indent.length))
    .map((line) => indent + paint("dim", line));
  const id = student.id ? ` (${showName(student.id)})` : "";
  return joinLines([`${paint(colour, figures)}  ${showName(student.name)}${id}`, ...remarks]);
}

/** `kept` says which of the teacher's files were moved aside, and `again` repeats the grading. */
export function showEnd(
  book: Gradebook,
  out: string,
  kept: readonly Text[],
  again: readonly string[],
  view: View,
): string {
  const wrote: Text[] = [
    { kind: "wrote-grades", path: join(out, GRADES) },
    { kind: "wrote-class", path: join(out, CLASS_PAGE) },
    { kind: "wrote-feedback", path: join(out, FEEDBACK) + sep },
  ];
  const offer = { what: { kind: "offer-same-grading" }, command: again } as const;
  const colour = book.grades.every(({ standing }) => standing) ? "green" : "yellow";
  const lines = paragraphs(
    showSentences([...wrote, ...kept], view),
    showOffers(book.generated.length > 0 ? [offer] : [], view),
    showSentences([describeCount(book)], view).map((line) => view.paint(colour, line)),
  );
  return joinLines(["", ...lines]);
}
