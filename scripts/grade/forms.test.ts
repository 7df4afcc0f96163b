// Whatever form a download has, the students found are the students made.

import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HALF, readRows, script, TWICE, under, upTo } from "../dev/testing/grading.ts";
import { folderWith } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { makeZip } from "../dev/testing/zip.ts";

/** Each program's files, and the percent of the four cases that it passes. */
const PROGRAMS = [
  [{ "sum.sh": upTo(1) }, 50],
  [{ "sum.sh": upTo(2) }, 75],
  [{ "sum.sh": upTo(3) }, 100],
  [{ solve: script(". ./rule.sh"), "rule.sh": upTo(2).replace(/^.*/, "") }, 75],
  [{ "main.js": 'require("./player.js"); // player-1', "player.js": HALF }, 50],
];
/** What a student hands in first, and then replaces. It would get 0. */
const DRAFT = { "sum.sh": script("echo draft") };

const PACKINGS = [
  (files) => files,
  (files) => ({ ...files, "report.pdf": "" }),
  (files) => ({ "hand in.zip": makeZip(files) }),
  (files) => ({ "lab.zip": makeZip(under("lab", files)) }),
];

const rename = (files, name) =>
  Object.fromEntries(Object.entries(files).map(([path, file], at) => [name(path, at), file]));

/** Each function returns one student's entries. `isOdd` chooses the form's other layout. */
const FORMS = {
  Moodle: (name, id, files, isOdd) =>
    rename(files, (path) => `${name}_${id}_assignsubmission_file${isOdd ? "_" : "/"}${path}`),
  Canvas: (name, id, files, isOdd) =>
    rename(files, (path, at) =>
      isOdd
        ? `${name}_LATE_${id}_${id}${at}_${path.replace(".", "-1.")}`
        : `${name}_${id}_${id}${at}_${path}`,
    ),
  Blackboard(name, id, files, isOdd) {
    function attempt(time, own) {
      const start = `Lab_1_2_u_${id}_attempt_2026-10-01-${time}`;
      const receipt = `Name: ${name} (u_${id})\nAssignment: Lab_1_2\n`;
      return { [`${start}.txt`]: receipt, ...rename(own, (path) => `${start}_${path}`) };
    }
    return { ...attempt("10-15-30", files), ...(isOdd && attempt("09-59-59", DRAFT)) };
  },
  Brightspace(name, id, files, isOdd) {
    const handIn = (date, own) =>
      rename(own, (path) => `${id}-5000 - ${name} - ${date}${id % 2 ? "/" : " - "}${path}`);
    // As text, the earlier date would come later.
    return {
      ...handIn("Oct 2, 2026 1005 AM", files),
      ...(isOdd && handIn("Sep 30, 2026 959 PM", DRAFT)),
    };
  },
  plain(name, _, files, isOdd) {
    const [[path, file], other] = Object.entries(files);
    if (!other && isOdd) return { [name + /\.\w+$/.exec(path)]: file };
    return isOdd ? { [`${name}.zip`]: makeZip(files) } : under(name, files);
  },
};

const student = fc.record({
  name: fc.constantFrom("a", "b c", "طالبة", "é", "12", "lab_3_20231111_x", "lab_3_20231112_y"),
  program: fc.constantFrom(...PROGRAMS),
  pack: fc.constantFrom(...PACKINGS),
  isOdd: fc.boolean(),
});
const download = fc.record({
  students: fc.uniqueArray(student, { minLength: 2, maxLength: 4, selector: ({ name }) => name }),
  wrappers: fc.array(fc.constantFrom("class", "week 3", "download.zip"), { maxLength: 2 }),
  hasStrays: fc.boolean(),
  isZipped: fc.boolean(),
});

for (const [form, nameEntries] of Object.entries(FORMS))
  test(`${form}: each student is found once, with their own program's grade`, async () => {
    // Moodle and Canvas take the underscores out of a name.
    const spell = ({ name }) => (/Moodle|Canvas/.test(form) ? name.replaceAll("_", "") : name);
    async function holds({ students, wrappers, hasStrays, isZipped }) {
      const strays = hasStrays && { "notes.txt": "n = input()", "index.html": "", ".DS_Store": "" };
      const each = students.map((one, at) =>
        nameEntries(spell(one), 101 + at, one.pack(one.program[0]), one.isOdd),
      );
      const wrap = (files, name) => ({
        ...strays,
        ...(name.endsWith(".zip") ? { [name]: makeZip(files) } : under(name, files)),
      });
      const files = wrappers.reduce(wrap, Object.assign({}, strays, ...each));
      const path = isZipped ? "class.zip" : "class";
      const cwd = folderWith({
        ...TWICE,
        ...(isZipped ? { [path]: makeZip(files) } : under(path, files)),
      });
      const words = ["grade", "./twice", path, "--out", "out", "--trust"];
      const { stdout, exitCode } = await kataHere(cwd, words);
      assert.equal(
        readRows(cwd)
          .map(([name, percent]) => `${name}: ${percent}`)
          .sort(),
        students.map((one) => `${spell(one)}: ${one.program[1]}`).sort(),
      );
      assert.match(stdout.split("\n")[0], form);
      assert.is(exitCode, 0);
    }
    await fc.assert(fc.asyncProperty(download, holds), {
      seed: 1,
      numRuns: 6,
      includeErrorInReport: true,
    });
  });

test.run();
