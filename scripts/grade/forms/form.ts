// The types and helpers that the table of download forms uses.

import type { Entry } from "../entries.ts";

export interface Student {
  readonly name: string;
  /** The system's own number or name for the student. */
  readonly id?: string;
  readonly isLate?: boolean;
}

/** One of the times that a student handed in work. */
export interface HandIn {
  /** The date and the time, as the download spells them. */
  readonly date: string;
  /** A later hand-in has a larger number. It is absent if we cannot read the date. */
  readonly time?: number;
}

/** The facts that a form reads from the name of an entry. */
export interface Claim {
  readonly student: Student;
  /** All entries of one student have the same key, and no other student's entry has it. */
  readonly key: string;
  /** The path that the student gave the entry. */
  readonly path: string;
  /** The name under which the system takes the student's page back, without `.html`. */
  readonly page: string;
  readonly handIn?: HandIn;
}

export type ClaimedEntry = Claim & { readonly entry: Entry };

/** The way that one system names the files of a download. */
export interface Form {
  readonly name: string;
  /**
   * Matches a path that only this system makes. If a form has no mark, ordinary names can fit it by
   * chance.
   */
  readonly mark?: RegExp;
  /** Whether the system adds a number to a file that is handed in again, as in `main-1.py`. */
  readonly numbersCopies?: boolean;
  /** Reads a path of the download. Returns undefined if the path is not in this form. */
  claim(path: string): Claim | undefined;
  /** Corrects the claims, using facts from the whole download. */
  refine?(claims: readonly ClaimedEntry[]): Promise<ClaimedEntry[]>;
}

/**
 * This many bytes keep a page's name, with its ids and extension, below the 255 that most disks
 * allow.
 */
const LONGEST_NAME = 130;

/** Cuts a student's name to a length that fits in the name of a file. */
export function shortenName(name: string): string {
  const letters = [...name.normalize()];
  while (Buffer.byteLength(letters.join("")) > LONGEST_NAME) letters.pop();
  return letters.join("");
}
