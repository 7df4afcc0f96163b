// The tests of `grade` share this small exercise, and these helpers to grade a class on it.

import * as assert from "uvu/assert";
import { type Files, folderWith, read } from "./helpers.ts";
import { kataHere } from "./in-process.ts";

/** A student's files, the percent that they get or "" for no grade, and a part of their note. */
type Expected = readonly [files: Files, percent: number | "", note?: string];

export const script = (text: string): string => `#!/bin/sh\n${text}`;

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]),
  );
}

/** The task is to print twice a number. The starter is right for 2 by chance, and 0 needs no output. */
export const TWICE = under("twice", {
  "exercise.json": "{}",
  ...Object.fromEntries(
    [0, 1, 2, 3].flatMap((n) => [
      [`cases/${n}.in`, `${n}\n`],
      [`cases/${n}.out`, n ? `${2 * n}\n` : ""],
    ]),
  ),
  "starters/javascript/main.js":
    '// TODO: double it.\nconst { n } = require("./reading.js");\nconsole.log(4);\n',
  "starters/javascript/reading.js": 'exports.n = Number(require("node:fs").readFileSync(0));\n',
});

/** Returns a script that passes the cases from 0 to `most`. */
export function upTo(most: number): string {
  return script(`read n; [ $n -eq 0 ] || echo $((n <= ${most} ? 2 * n : 0))`);
}

export function js(answer: string): string {
  return `const n = Number(require("node:fs").readFileSync(0)); if (n) console.log(${answer});`;
}

export const RIGHT = js("2 * n");
export const HALF = js("4");

/** Grades `class` on `twice` into `out`. This uses no sandbox, so it works on every machine. */
export function gradeIn(cwd: string, ...flags: string[]): ReturnType<typeof kataHere> {
  return kataHere(cwd, ["grade", "./twice", "class", "--out", "out", "--trust", ...flags]);
}

/** Reads each row of the spreadsheet as its student, its percent and its note. */
export function readRows(cwd: string, out = "out"): string[][] {
  const [header = "", ...rows] = read(cwd, out, "grades.csv").trimEnd().split("\r\n");
  return rows.map((row) => {
    const cells = row.split(",");
    const [student = "", , , percent = ""] = cells;
    return [student, percent, cells.slice(header.split(",").length - 1).join()];
  });
}

/** Grades a folder for each student, and checks every row. `exercise` changes files of `twice`. */
export async function assertGrades(
  students: Record<string, Expected>,
  { exercise = {}, flags = [] }: { exercise?: Files; flags?: string[] } = {},
): Promise<void> {
  const folders = Object.entries(students).map(([name, [files]]) => under(`class/${name}`, files));
  const cwd = folderWith(Object.assign({}, TWICE, under("twice", exercise), ...folders));
  const { exitCode, stderr } = await gradeIn(cwd, ...flags);
  assert.is(stderr, "");
  const rows = readRows(cwd);
  assert.equal(rows.map(([name]) => name).sort(), Object.keys(students).sort());
  for (const [name = "", percent, note = ""] of rows) {
    const [, wanted, part = ""] = students[name] ?? [];
    assert.is(percent, String(wanted), `${name}: ${note}`);
    assert.ok(note.includes(part) && !note.includes("submission-"), `${name}: ${note}`);
  }
  assert.is(exitCode, rows.some(([, percent]) => percent === "") ? 2 : 0);
}
