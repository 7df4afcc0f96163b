// From the claims on a download's entries to one submission for each student.

import { posix } from "node:path";
import type { Text } from "../messages/message.ts";
import type { Entry } from "./entries.ts";
import type { ClaimedEntry, Form, HandIn, Student } from "./forms/form.ts";
import { mayHoldCode, topName } from "./programs.ts";

export interface Submission {
  readonly student: Student;
  /** The form of its names. A plain submission has none. */
  readonly form?: Form;
  /** The name of its first folder or file in the download. */
  readonly top: string;
  /** The name of the student's page. */
  readonly page: string;
  /** These have the paths that the student gave them. */
  readonly entries: readonly Entry[];
  readonly notes: readonly Text[];
  /** Why we cannot tell which files to grade, if we cannot. */
  readonly doubt?: Text;
  /** Why the files may be only a part of the student's program, if they may. */
  readonly mayBePart?: Text;
}

/** A claim, and who made it. */
export type Share = ClaimedEntry & Pick<Submission, "form" | "mayBePart">;

/** Gives the submissions in the order of their students' names. */
export function gatherSubmissions(shares: readonly Share[]): Submission[] {
  const byStudent = new Map<string, [Share, ...Share[]]>();
  for (const share of shares) {
    const own = byStudent.get(share.key);
    if (own) own.push(share);
    else byStudent.set(share.key, [share]);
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

/** Of several hand-ins, only the last one counts. */
function gatherOne(shares: readonly [Share, ...Share[]]): Submission {
  const getTime = ({ handIn }: Share): number => handIn?.time ?? 0;
  const last = shares.reduce((one, other) => (getTime(one) > getTime(other) ? one : other));
  const counted = shares.filter((share) => getTime(share) === getTime(last));
  const entries = counted.flatMap(({ entry, path }) => {
    if (path === "" && entry.isFolder && !entry.problem) return [];
    // A file whose whole name belongs to the system keeps that name.
    return { ...entry, path: path || (entry.problem ? "" : entry.path) };
  });

  const isLate = shares.some(({ student }) => student.isLate);
  const notes: Text[] = isLate ? [{ kind: "handed-in-late" }] : [];
  // macOS stores a letter and its accent apart.
  const student = { ...last.student, name: last.student.name.normalize(), isLate };
  const { form, page, mayBePart } = last;
  const top = topName(shares[0].entry.path);
  const submission = { student, form, top, page, entries, notes, mayBePart };

  const handIns = shares.flatMap(({ handIn }): HandIn | [] => handIn ?? []);
  const dates = [...new Set(handIns.map(({ date }) => date))];
  if (dates.length < 2 || !last.handIn) return submission;
  if (handIns.some(({ time }) => time === undefined))
    return { ...submission, doubt: { kind: "last-hand-in-unknown", names: dates } };
  const names = listLostFiles(shares, counted);
  return {
    ...submission,
    notes: [...notes, { kind: "last-hand-in-counts", count: dates.length, date: last.handIn.date }],
    mayBePart: names.length > 0 ? { kind: "may-need-earlier-files", names } : undefined,
  };
}

/** The files with code that only an earlier hand-in has. Some students hand in one file at a time. */
function listLostFiles(all: readonly Share[], counted: readonly Share[]): string[] {
  const kept = new Set(counted.map(({ path }) => posix.basename(path)));
  const names = new Set(all.map(({ path }) => posix.basename(path)));
  return [...names].filter((name) => !kept.has(name) && mayHoldCode({ name, text: "" }));
}

/** Gives each page a file name that any disk can store, and no two that are alike in any case. */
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
