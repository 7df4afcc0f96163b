// Turns the claims on a download's entries into one submission for each student.

import { posix } from "node:path";
import type { Text } from "../messages/message.ts";
import type { Entry } from "./entries.ts";
import type { ClaimedEntry, Form, HandIn, Student } from "./forms/form.ts";
import { getTopName, mayHoldCode } from "./programs.ts";

export interface Submission {
  readonly student: Student;
  /** The form of the submission's names. A plain submission has none. */
  readonly form?: Form;
  /** The name of the submission's first folder or file in the download. */
  readonly top: string;
  /** The name of the student's page. */
  readonly page: string;
  /** The entries have the paths that the student gave them. */
  readonly entries: readonly Entry[];
  readonly notes: readonly Text[];
  /** The reason why we cannot tell which files to grade, if there is one. */
  readonly doubt?: Text;
  /**
   * The reason to think that the files are only a part of the student's program, if there is one.
   */
  readonly mayBePart?: Text;
}

/** An entry that has been assigned to a student, with the form that assigned it. */
export type AssignedEntry = ClaimedEntry & Pick<Submission, "form" | "mayBePart">;

/** Returns the submissions in the order of their students' names. */
export function gatherSubmissions(assigned: readonly AssignedEntry[]): Submission[] {
  const byStudent = new Map<string, [AssignedEntry, ...AssignedEntry[]]>();
  for (const item of assigned) {
    const own = byStudent.get(item.key);
    if (own) own.push(item);
    else byStudent.set(item.key, [item]);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sorted = [...byStudent.values()]
    .map(gatherOne)
    .sort(
      (one, other) => compare(one.student.name, other.student.name) || compare(one.top, other.top),
    );

  const pages = namePages(sorted.map(({ page }) => page));
  return sorted.map((submission, at) => {
    const { student, top } = submission;
    // The names of their entries tell `a.py` and `a.zip` apart.
    const hasNamesake = [at - 1, at + 1].some(
      (near) => sorted[near]?.student.name === student.name,
    );
    const id = student.id ?? (hasNamesake ? top : undefined);
    return { ...submission, student: { ...student, id }, page: pages[at] ?? "" };
  });
}

/** Makes one student's submission. Of several hand-ins, only the last one counts. */
function gatherOne(assigned: readonly [AssignedEntry, ...AssignedEntry[]]): Submission {
  const getTime = ({ handIn }: AssignedEntry): number => handIn?.time ?? 0;
  const last = assigned.reduce((one, other) => (getTime(one) > getTime(other) ? one : other));
  const counted = assigned.filter((item) => getTime(item) === getTime(last));
  const entries = counted.flatMap(({ entry, path }) => {
    if (path === "" && entry.isFolder && !entry.problem) return [];
    // If the system made up the file's whole name, the file keeps that name.
    return { ...entry, path: path || (entry.problem ? "" : entry.path) };
  });

  const isLate = assigned.some(({ student }) => student.isLate);
  const notes: Text[] = isLate ? [{ kind: "handed-in-late" }] : [];
  // macOS stores a letter and its accent apart.
  const student = { ...last.student, name: last.student.name.normalize(), isLate };
  const { form, page, mayBePart } = last;
  const top = getTopName(assigned[0].entry.path);
  const submission = { student, form, top, page, entries, notes, mayBePart };

  const handIns = assigned.flatMap(({ handIn }): HandIn | [] => handIn ?? []);
  const dates = [...new Set(handIns.map(({ date }) => date))];
  if (dates.length < 2 || !last.handIn) return submission;
  if (handIns.some(({ time }) => time === undefined))
    return { ...submission, doubt: { kind: "last-hand-in-unknown", names: dates } };
  const names = listLostFiles(assigned, counted);
  return {
    ...submission,
    notes: [...notes, { kind: "last-hand-in-counts", count: dates.length, date: last.handIn.date }],
    mayBePart: names.length > 0 ? { kind: "may-need-earlier-files", names } : undefined,
  };
}

/**
 * Lists the code files that only an earlier hand-in has. Some students hand in one file at a time.
 */
function listLostFiles(all: readonly AssignedEntry[], counted: readonly AssignedEntry[]): string[] {
  const kept = new Set(counted.map(({ path }) => posix.basename(path)));
  const names = new Set(all.map(({ path }) => posix.basename(path)));
  return [...names].filter((name) => !kept.has(name) && mayHoldCode({ name, text: "" }));
}

/**
 * Makes a file name for each page that any disk can store. The names differ in more than letter
 * case.
 */
export function namePages(wanted: readonly string[]): string[] {
  const taken = new Set<string>();
  return wanted.map((name) => {
    const safe = name
      .replace(/[\\/:*?"<>|\p{Cc}\p{Cs}\p{Bidi_Control}]|^[.~ -]/gu, "+")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1+");
    let page = `${safe}.html`;
    for (let copy = 2; taken.has(page.toLowerCase()); copy++) page = `${safe}-${copy}.html`;
    taken.add(page.toLowerCase());
    return page;
  });
}
