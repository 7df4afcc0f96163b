// Blackboard: `Lab 1_asmith_attempt_2026-10-01-10-15-30_Main.java`. Each attempt also has a
// receipt, whose name ends with the time and `.txt`.

import { readEntry } from "../entries.ts";
import { type Claim, type ClaimedEntry, type Form, type Student, shortenName } from "./form.ts";

/** The title with the user name, the word for "attempt" in any language, the time, and the path. */
const NAME = /^([^/]+_[^/]+)_(\p{L}+)_(\d{4}(?:-\d\d){5})(?:\.txt$|_(.+)$)/su;
/** Another word than "attempt" is a sure sign only on a receipt. */
const MARK = /^[^/]+_[^/]+_(attempt_\d{4}(-\d\d){5}_|\p{L}+_\d{4}(-\d\d){5}\.txt$)/u;
/** A receipt starts with a line such as `Name: Ann Smith (asmith)`. */
const FIRST_LINE = /^[^:\n]{1,40}: *(.{1,200}) \(([^()\n]{1,100})\)\s*\n/;
/** For each file, a receipt gives the student's name for it, and then its name in the download. */
const FILE_LINES = /^\t[^:\n]{1,40}: *([^/\\\r\n]+)\r?\n\t[^:\n]{1,40}: *([^\r\n]+)/gm;
const RECEIPT = "receipt.txt";

export const BLACKBOARD: Form = {
  name: "Blackboard",
  mark: MARK,
  claim(downloaded) {
    const [, owner, word, date, path = RECEIPT] = NAME.exec(downloaded) ?? [];
    if (!owner || !date) return undefined;
    const handIn = { date, time: Number(date.replaceAll("-", "")) };
    return { student: { name: owner }, key: `${owner}_${word}`, path, page: "", handIn };
  },
  refine: applyReceipts,
};

/** Takes the names of the students and of their files from the receipts. */
async function applyReceipts(claims: readonly ClaimedEntry[]): Promise<ClaimedEntry[]> {
  const students = new Map<string, Student>();
  const ownNames = new Map<string, string>();
  for (const { entry, key, student } of claims.filter(isReceipt)) {
    const text = await readEntry(entry);
    const [, name, id] = FIRST_LINE.exec(text) ?? [];
    if (name && student.name.endsWith(`_${id}`)) students.set(key, { name, id });
    // A student's comment is in the receipt too, and must not rename another student's file.
    for (const [, own = "", downloaded = ""] of text.matchAll(FILE_LINES))
      if (downloaded.startsWith(`${key}_`) && /[^.]/.test(own)) ownNames.set(downloaded, own);
  }

  const title = findTitle(claims.map(({ student }) => student.name));
  const nameAttempt = ({ key, handIn }: Claim): string => `${key}/${handIn?.date}`;
  const withFiles = new Set(claims.filter((claim) => !isReceipt(claim)).map(nameAttempt));
  // An attempt with no file keeps its receipt, because the student may have typed the work there.
  return claims
    .filter((claim) => !isReceipt(claim) || !withFiles.has(nameAttempt(claim)))
    .map((claim) => {
      const userName = claim.student.name.slice(title.length);
      const student = students.get(claim.key) ?? { name: userName, id: userName };
      const path = ownNames.get(claim.entry.path) ?? claim.path;
      return { ...claim, student, path, page: `${shortenName(student.id ?? userName)}_feedback` };
    });
}

function isReceipt({ entry, handIn }: ClaimedEntry): boolean {
  return entry.path.endsWith(`_${handIn?.date}.txt`);
}

/** A title and a user name can both hold `_`, so the title is the start that all owners share. */
function findTitle(owners: readonly string[]): string {
  const parts = (owners[0] ?? "").split(/(?<=_)/).slice(0, -1);
  while (!owners.every((owner) => owner.startsWith(parts.join("")))) parts.pop();
  return parts.join("");
}
