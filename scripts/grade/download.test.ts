import fs, { mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { isFile } from "../base/paths.ts";
import { folderWith, read } from "../dev/testing/helpers.ts";
import { makeZip } from "../dev/testing/zip.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { say } from "../messages/message.ts";
import { withDownload } from "./download.ts";
import { shortenName } from "./forms/form.ts";
import { findSeveralSolutions } from "./programs.ts";
import { namePages } from "./submissions.ts";
import { findProject, unpack } from "./unpack.ts";

const LINK = { content: "/etc", mode: 0o120777 };
const zipped = (files, name = "class.zip") => join(folderWith({ [name]: makeZip(files) }), name);
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const filesUnder = (root) =>
  readdirSync(root, { recursive: true })
    .filter((path) => isFile(join(root, path)))
    .sort();

/** The form. For each student: their name, any id, `late`, their files and any trouble. Then the rest. */
function readClass(path) {
  return withDownload(path, async ({ form, submissions, leftOut }) => {
    const lines = [];
    for (const submission of submissions) {
      const { name, id, isLate } = submission.student;
      const folder = folderWith();
      const files = await unpack(submission, folder).then(
        ({ problems, notes }) => [
          ...[submission.doubt ?? [], submission.notes]
            .flat()
            .flatMap((text) => (text.kind === "handed-in-late" ? [] : `(${say(ENGLISH, text)})`)),
          ...filesUnder(findProject(folder)),
          ...problems.map((problem) => `(${say(ENGLISH, problem)})`),
          ...notes.map(({ kind }) => `(${kind})`),
        ],
        (error) => [`refused: ${error.message}`],
      );
      lines.push([name, id, isLate && "late", ...files].filter(Boolean).join(" | "));
    }
    return [form?.name ?? "plain", ...lines, ...leftOut.map((path) => `nobody: ${path}`)];
  });
}

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));

async function assertRead(files, expected) {
  assert.equal(await readClass(folderWith(files)), expected);
  assert.equal(await readClass(zipped(files)), expected);
}

/** A class is the same in whatever wraps it. */
async function assertClass(files, expected) {
  await assertRead(files, expected);
  for (const [wrapper, wrapped] of [
    ["lab", under("lab", files)],
    ["old/lab", under("old/lab", files)],
    ["lab.zip", { "lab.zip": makeZip(files) }],
  ])
    await assertRead(
      wrapped,
      expected.map((line) => line.replace("nobody: ", `$&${wrapper}/`)),
    );
}

test("Moodle's names are read as folders, old and new, and as prefixes", async () => {
  const files = empty(
    "Student A_11_assignsubmission_file/main.py",
    "Student A_11_assignsubmission_file/lib/a.py",
    "Student A_11_assignsubmission_onlinetext/onlinetext.html",
    "Student A_12_assignsubmission_file_/main.py",
    "طالب أول_13_assignsubmission_file_my_1_2_main.py",
    "Default group_assignsubmission_file/main.py",
    "__MACOSX/Student A_11_assignsubmission_file/._main.py",
    ".DS_Store",
    "marks_2024_10_final.xlsx",
    "by mail.py",
    "rubric/points.pdf",
  );
  await assertClass(files, [
    "Moodle",
    "by mail | by mail.py",
    "Default group | main.py",
    "Student A | 11 | lib/a.py | main.py | onlinetext.html",
    "Student A | 12 | main.py",
    "طالب أول | 13 | my_1_2_main.py",
    "nobody: marks_2024_10_final.xlsx",
    "nobody: rubric",
  ]);
});

test("Canvas's names are read, and a file gets back the name that the student gave it", async () => {
  const files = {
    ...empty(
      "a_1_901_Main-1.java",
      "a_1_902_Player-12.java",
      "a_LATE_2_903_rpg_2_3_final.py",
      "LATE_anon_Ab3xZ_904_main.py",
      "12345_5_905_main.py",
      "b_6_text.html",
      "c_7_906_part-1.py",
      "c_7_907_part-2.py",
      "d_8_909_step-1.js",
      "e_f_9_910_main-0a1b2c3d-1111-2222-3333-444455556666.go",
    ),
    "d_8_908_main.js": 'require("./step-1.js")',
  };
  await assertClass(files, [
    "Canvas",
    "12345 | 5 | main.py",
    "a | 1 | Main.java | Player.java | (read-under-own-name) | (read-under-own-name)",
    "a | 2 | late | rpg_2_3_final.py",
    "anon_Ab3xZ | anon_Ab3xZ | late | main.py",
    "b | 6 | text.html",
    "c | 7 | part-1.py | part-2.py",
    "d | 8 | main.js | step-1.js",
    "e_f | 9 | main.go | (read-under-own-name)",
  ]);
});

test("Blackboard's names are read, with the student's name and each file's name from the receipt", async () => {
  const at = (user, time = "10-15-30") => `Lab_1_${user}_attempt_2026-10-01-${time}`;
  const files = {
    [`${at("a_1")}.txt`]: `Name: Student A (a_1)\r\nAssignment: Lab_1\r\n\r\nFiles:\r\n\tOriginal filename: لاعب.py\r\n\tFilename: ${at("a_1")}_d984d8a7.py\r\n`,
    [`${at("e")}.txt`]: `Name: Student E (e)\n\tOriginal filename: x\n\tFilename: ${at("b_1")}_Main.java\n`,
    ...empty(
      `${at("a_1")}_d984d8a7.py`,
      `${at("a_1")}_main.py`,
      `${at("b_1")}_Main.java`,
      `${at("b_1")}_Player.java`,
      `${at("b_1")}_words.txt`,
      `${at("c", "09-00-00")}_old.py`,
      `${at("c")}_new.py`,
    ),
  };
  await assertClass(files, [
    "Blackboard",
    "b_1 | b_1 | Main.java | Player.java | words.txt",
    "c | c | (It was handed in 2 times. The last one counts: 2026-10-01-10-15-30.) | new.py",
    "Student A | a_1 | main.py | لاعب.py",
    "Student E | e | receipt.txt",
  ]);
});

test("another word than attempt makes a download Blackboard's only with a receipt", async () => {
  const start = (user) => `lab_1_${user}_2026-10-01-10-15-30`;
  await assertRead(empty(`${start("a_poging")}.txt`, `${start("a_poging")}_main.py`), [
    "Blackboard",
    "a | a | main.py",
  ]);
  const [form, ...students] = await readClass(
    zipped(empty(`${start("a")}_x.py`, `${start("b")}_x.py`)),
  );
  assert.equal([form, students.length], ["plain", 2]);
});

test("Brightspace's names are read as folders and as prefixes, and the last hand-in counts", async () => {
  const files = empty(
    "1-50 - Student A - Oct 2, 2026 1205 AM/midnight.py",
    "1-50 - Student A - Oct 2, 2026 905 AM/morning.py",
    "1-50 - Student A - Oct 2, 2026 1205 PM/noon.py",
    "1-50 - Student A - Oct 2, 2026 1205 PM/lib/a.py",
    "2-50 - Student A - 2 October, 2026 1405 - lab - final.py",
    "2-50 - Student A - 30 September, 2026 2359 - lab.py",
    "3-50 - Team 2026 - Student B - Oct 2, 2026 10_05 AM - main.py",
    "4-50 - طالب - 2 أكتوبر 2026 1005 ص/main.py",
    "5-50 - Student C - 2 okt. 2026 1005/main.py",
    "5-50 - Student C - 3 okt. 2026 1005/other.py",
    "index.html",
  );
  const counts = (times, date) =>
    `(It was handed in ${times} times. The last one counts: ${date}.)`;
  await assertClass(files, [
    "Brightspace",
    `Student A | 1 | ${counts(3, "Oct 2, 2026 1205 PM")} | lib/a.py | noon.py`,
    `Student A | 2 | ${counts(2, "2 October, 2026 1405")} | lab - final.py`,
    "Student C | 5 | (it was handed in several times, and kata cannot read which of these dates is the last: 2 okt. 2026 1005, 3 okt. 2026 1005) | main.py | other.py",
    "Team 2026 - Student B | 3 | main.py",
    "طالب | 4 | main.py",
    "nobody: index.html",
  ]);
});

test("repositories that are named after their assignment give the login, also inside the folder that wraps them", async () => {
  const files = empty(
    "lab-1-submissions/lab-1-a-b/main.py",
    "lab-1-submissions/lab-1-a-b/.git/config",
    "lab-1-submissions/lab-1-c/src/main.rs",
    "lab-1-submissions/lab_1_2_d/main.py",
    "notes.txt",
  );
  await assertRead(files, [
    "plain",
    "a-b | lab-1-a-b | main.py",
    "c | lab-1-c | src/main.rs",
    "lab_1_2_d | main.py",
    "nobody: notes.txt",
  ]);
});

test("only an import keeps Canvas's number on a file, and no subtraction, comment or text", async () => {
  const files = {
    "a_1_2_main.py": 'import player; print(player-1)\n# import "player-1.py"\nprint("player-1")',
    "a_1_3_player-1.py": "",
    "b_4_5_main.js": 'const next = require("./step"), last = step-1; read("map-1.txt")',
    "c_9_10_random-1.py": "import random",
    ...empty("b_4_6_step-1.js", "b_4_7_map-1.txt", "b_4_8_words-1.txt"),
  };
  const renamed = "(read-under-own-name)";
  await assertRead(files, [
    "Canvas",
    `a | 1 | main.py | player.py | ${renamed}`,
    `b | 4 | main.js | map-1.txt | step.js | words.txt | ${renamed} | ${renamed}`,
    "c | 9 | random-1.py",
  ]);
});

test("files, folders and zips beside each other are each a student, and a stray changes nothing", async () => {
  const files = {
    ...empty("a.py", "B.PY", "d/main.go", "e.rar", "f.py.txt", "main.py", "venv/main.py"),
    ...empty("list.xlsx", "marks_2024_10_final.xlsx", "package.json", ".vscode/tasks.json"),
    ...empty("mine/pyvenv.cfg", "mine/lib/site.py", "node_modules/x/index.js"),
    "c.zip": makeZip(empty("rpg.py")),
    g: "#!/bin/sh",
  };
  const students = [
    "a | a.py",
    "B | B.PY",
    "c | rpg.py",
    "d | main.go",
    "e | e.rar",
    "f.py | f.py.txt",
    "g | g",
    "main | main.py",
    "venv | main.py",
  ];
  const leftOut = [
    ".vscode",
    "list.xlsx",
    "marks_2024_10_final.xlsx",
    "mine",
    "node_modules",
    "package.json",
  ];
  await assertClass(files, ["plain", ...students, ...leftOut.map((path) => `nobody: ${path}`)]);
  await assertClass(empty("a/main.py", "b/essay.pdf"), ["plain", "a | main.py", "b | essay.pdf"]);
});

test("a wrapper is known beside folders without code, and one student is not taken for it", async () => {
  const files = empty("all/a.py", "all/b.py", "all/c/main.py", "rubric/points.pdf");
  await assertRead(files, ["plain", "a | a.py", "b | b.py", "c | main.py", "nobody: rubric"]);
  await assertRead(empty("a/sum.py", "a/try.py", "b/essay.pdf"), [
    "plain",
    "a | sum.py | try.py",
    "b | essay.pdf",
  ]);
});

test("a folder that cannot be read is only its student's trouble", async () => {
  const folder = folderWith(empty("a/main.py", "b/main.py", "c/main.py", "c/secret/a.py"));
  const real = fs.readdirSync;
  fs.readdirSync = (path, ...rest) => {
    if (!/\/(b|secret)$/.test(path)) return real(path, ...rest);
    throw Object.assign(new Error("locked"), { syscall: "scandir" });
  };
  syncBuiltinESMExports();
  const lines = await readClass(folder).finally(() => {
    fs.readdirSync = real;
    syncBuiltinESMExports();
  });
  assert.equal(lines, ["plain", "a | main.py", "b | (locked)", "c | main.py | (locked)"]);
});

test("names that only look like Canvas's are each a student", async () => {
  for (const names of [
    ["lab_3_20231111_x", "lab_3_20231111_y"],
    ["lab_3_20231111_x", "lab_3_20231112_x"],
    ["hw_3_20231111_x", "lab_3_20231112_y"],
    ["Lab_03_20231111_x", "lab_3_20231112_y", "lab_3_20231113_z"],
    ["bob", "lab_3_20231111_x"],
  ])
    await assertClass(empty(...names.map((name) => `${name}.py`)), [
      "plain",
      ...names.map((name) => `${name} | ${name}.py`),
    ]);
});

test("folders that only look like Canvas's are each a student", () =>
  assertClass(empty("lab_3_1_x/main.py", "lab_3_2_y/a.py"), [
    "plain",
    "lab_3_1_x | main.py",
    "lab_3_2_y | a.py",
  ]));

test("a class of one is not taken for several students", async () => {
  for (const files of [
    empty("lib/b.py", "src/main.py"),
    { "player.py": "", "rpg.py": "import player" },
    empty("hw.rar", "main.py", "other.py", "test_main.py"),
    { "run.sh": "#!/bin/sh\npython3 sum.py", "sum.py": "" },
    empty("sum (1).py", "sum.py", "sum_final.py"),
    { "game/main.py": "from models import player", "models/player.py": "" },
    { "a.go": "func main() {}", "b.go": "", "c.go": "" },
  ])
    await assertRead(under("a", files), ["plain", ["a", ...Object.keys(files)].join(" | ")]);
  await assertRead(empty("a_1_2_main.py", "a_1_3_main-1.py"), [
    "Canvas",
    "a | 1 | main-1.py | main.py",
  ]);
  assert.equal(await readClass(zipped(empty("class/a/main.py"))), ["plain", "a | main.py"]);
  assert.equal(await readClass(zipped(empty("a/main.py"), "a.zip")), ["plain", "a | main.py"]);
});

test("a Python environment is left out under any name, and no packages count against a limit", async () => {
  const many = (folder) =>
    Object.fromEntries(Array.from({ length: 20_001 }, (_, at) => [`${folder}/${at}/`, ""]));
  const huge = { content: "x", size: 2 ** 30 };
  const files = {
    ...empty("a/main.py", "a/lib/own.py", "a/my env/pyvenv.cfg", "a/my env/Scripts/run.py"),
    ...many("a/my env/Lib"),
    "a/my env/Lib/big.dll": huge,
    ...empty("b/venv/pyvenv.cfg", "b/venv/main.py"),
    "b/venv/bin/python": LINK,
    ...empty("c/main.js", "c/node_modules/x/index.js", "d/main.js"),
    "c/node_modules/.bin/x": LINK,
    "d/node_modules/big": huge,
  };
  assert.equal(await readClass(zipped(files)), [
    "plain",
    "a | lib/own.py | main.py",
    "b | main.py",
    "c | main.js | node_modules/x/index.js",
    "d | main.js",
  ]);
});

test("two spellings of one name stay two students", async () => {
  const files = empty("\u00e9/a.py", "e\u0301/b.py");
  assert.equal(await readClass(zipped(files)), [
    "plain",
    "é | \u00e9 | a.py",
    "é | e\u0301 | b.py",
  ]);
});

test("a student's own zip is opened, down to their project, unless it lies beside their source", async () => {
  const project = makeZip(empty("mine/kata.json", "mine/src/a.py", "__MACOSX/mine/._kata.json"));
  const files = {
    "a.zip": project,
    "b/hand-in.ZIP": makeZip({ "inner.zip": project }),
    "b/report.pdf": "",
    "c/main.py": "",
    "c/old.zip": "not even a zip",
    "d.zip": makeZip(empty("src\\main.py")),
  };
  await assertRead(files, [
    "plain",
    "a | kata.json | src/a.py",
    "b | kata.json | src/a.py",
    "c | main.py | old.zip",
    "d | src/main.py",
  ]);
});

test("a link, or a path that leaves its folder, is never written, and is reported", async () => {
  const odd = { "main.py": "", link: LINK, "../up.py": "", "..\\back.py": "", "/root.py": "" };
  const files = {
    "a.zip": makeZip(odd),
    "b/main.py": "",
    "b/link": LINK,
    "b/../a/main.py": "",
    "b/a\0.py": "",
    "../up.py": "",
    "C:/drive.py": "",
  };
  const link = (name) => `(${name} is a link, so it is left out)`;
  const refused = (name) => `(the zip has a path that is not allowed: ${name})`;
  assert.equal(await readClass(zipped(files)), [
    "plain",
    ["a | main.py", link("link"), ...["../up.py", "../back.py", "/root.py"].map(refused)].join(
      " | ",
    ),
    ["b | main.py", link("b/link"), refused("b/../a/main.py"), refused("b/a<NUL>.py")].join(" | "),
    "nobody: ..",
    "nobody: C:",
  ]);

  const around = folderWith();
  mkdirSync(join(around, "in"));
  await withDownload(zipped(files), ({ submissions }) =>
    unpack(submissions[1], join(around, "in")),
  );
  assert.equal(filesUnder(around), [join("in", "main.py")]);

  const folder = folderWith({ "a/main.py": "", "b/notes.txt": "" });
  symlinkSync("../a/main.py", join(folder, "b/main.py"));
  assert.equal(await readClass(folder), [
    "plain",
    "a | main.py",
    `b | notes.txt | ${link("b/main.py")}`,
  ]);
});

test("a zip past a limit, locked or damaged is only its student's trouble", async () => {
  const many = empty(...Array.from({ length: 20_001 }, (_, at) => `${at}/`));
  const nested = (depth) =>
    depth === 0 ? "" : makeZip({ [depth > 1 ? "z.zip" : "main.py"]: nested(depth - 1) });
  const files = {
    "a.zip": makeZip({ big: { content: "x", size: 513 * 2 ** 20 } }),
    "b.zip": makeZip(many),
    "c.zip": nested(4),
    "d.zip": nested(3),
    "e.zip": makeZip({ "main.py": { content: "x".repeat(99), flags: 1 } }),
    "f.zip": makeZip({ "main.py": { content: "x".repeat(99), size: 1 } }),
    "g.zip": makeZip({ "main.py": { content: "x", checksum: 1 } }),
    "h.zip": "text",
    "i.zip": makeZip(empty("a.py", "./a.py")),
    "j.zip": makeZip({ "main.py": { content: "x", method: 9 } }),
    "k.zip": makeZip({ any: { content: "x", name: Buffer.from("\xcd\xe1.py", "latin1") } }),
  };
  const expected = [
    /^a \| refused: .* more than 512 MiB/,
    /^b \| refused: .* more than 20,000 files/,
    /^c \| refused: .* more than 3 deep/,
    /^d \| main.py$/,
    /^e \| .e.zip is locked/,
    /^f \| .f.zip is damaged/,
    /^g \| .g.zip is damaged/,
    /^h \| .h.zip is damaged/,
    /^i \| a.py .* two files .*a\.py/,
    /^j \| .j.zip is packed with the method Deflate64/,
    /^k \| .*\.py \| .names-not-utf-8.$/,
  ];
  const [, ...lines] = await readClass(folderWith(files));
  for (const [at, pattern] of expected.entries()) assert.match(lines[at], pattern);
});

test("a download that is empty or no zip is refused whole", async () => {
  const refusals = [
    [folderWith(), /no submission found/],
    [zipped(empty("a.pdf")), /no submission found/],
    [join(folderWith(empty("a.rar")), "a.rar"), /expected a folder or a .zip file/],
  ];
  for (const [path, pattern] of refusals)
    assert.match(await readClass(path).catch(({ message }) => message), pattern);
});

test("a copy has the content, and a script stays executable", async () => {
  const folder = folderWith();
  const files = { "a/run": { content: "é\r\n", mode: 0o100555 } };
  await withDownload(zipped(files), ({ submissions }) => unpack(submissions[0], folder));
  assert.equal([read(folder, "run"), statSync(join(folder, "run")).mode & 0o700], ["é\r\n", 0o700]);
});

const READS = "print(input())";

test("a folder with several people's solutions is known as one", () => {
  const classes = [
    { "a/main.py": READS, "b/rpg.py": READS },
    { "a/main.py": READS, "b/Rpg.java": "void main() { new Scanner(System.in)", "README.md": "" },
    { "all/a/main.py": READS, "all/b/src/rpg.c": 'int main() { scanf("%d")' },
    { "a_1_assignsubmission_file/main.py": "", "b_2_assignsubmission_file/a.zip": "" },
    empty("a_1_2_main.py", "a_1_3_player.py", "b_LATE_4_5_Main-1.java"),
    empty("a.zip", "b.zip"),
    { "a/main.c": "int main() { fgets(line, 9, stdin); }", "b/main.c": "int main() { read(0); }" },
    empty("1-9 - a - Oct 2, 2026 1005 AM - main.py", "2-9 - b - Oct 2, 2026 1005 AM - main.py"),
  ];
  for (const files of classes)
    assert.equal(findSeveralSolutions(folderWith(files)), ["a", "b"], JSON.stringify(files));
});

test("a project with several folders is one solution", () => {
  const projects = [
    { "main.py": "", "a/main.py": READS, "b/main.py": READS },
    { "rpg.py": READS, "first/try.py": READS, "second/try.py": READS },
    { "go.mod": "", "a/main.go": "os.Stdin", "b/b.go": "os.Stdin" },
    { "src/main.py": READS, "a/a.py": READS, "b/b.py": READS },
    { "game/main.py": "import models.player", "models/player.py": "" },
    { "game/main.py": READS, "tools/replay.py": READS, "old/rpg.py": READS, "tests/a.py": READS },
    {
      "game/main.js": 'import "../reader/lines.js"; process.stdin',
      "reader/lines.js": "process.stdin",
    },
    { "game/main.py": READS, ...empty("v1.zip", "v2.zip", "case_1_2_a.txt", "case_2_3_a.txt") },
    empty("a_1_assignsubmission_file/main.py", "a_1_assignsubmission_onlinetext/a.html"),
  ];
  for (const files of projects)
    assert.is(findSeveralSolutions(folderWith(files)), undefined, JSON.stringify(files));
});

test("each page has a name that any disk can store, and no two are alike", () => {
  const names = ["a", "A", "../b:c", "con", "\u202ed", "ع".repeat(200)];
  assert.equal(
    namePages(names.map(shortenName)),
    ["a", "A-2", "+.+b+c", "con+", "+d", "ع".repeat(65)].map((name) => `${name}.html`),
  );
});

const pagesFor = (...paths) =>
  withDownload(zipped(empty(...paths)), async ({ submissions }) =>
    submissions.map(({ page }) => page),
  );

test("Moodle finds the participant in a page's name: its id is the second part, and then a plugin", async () => {
  const pages = await pagesFor(
    "~A: b_11_assignsubmission_file/a.py",
    "b_7_c_12_assignsubmission_onlinetext_a.html",
  );
  assert.equal(pages, [
    "+A+ b_11_assignsubmission_file_feedback.html",
    "b-7-c_12_assignsubmission_file_feedback.html",
  ]);
});

test("Canvas finds the user and one of their files in a page's name: they are its first two numbers", async () => {
  const pages = await pagesFor(
    "12345_5_905_a.py",
    "LATE_anon_Ab3xZ_904_a.py",
    "e_f_LATE_9_910_a.py",
  );
  assert.equal(pages, [
    "12345-_5_905_feedback.html",
    "anon_Ab3xZ_904_feedback.html",
    "e-f_9_910_feedback.html",
  ]);
});

test("a page for Brightspace is named like a file of the last hand-in, and one for Blackboard by the user", async () => {
  assert.equal(
    await pagesFor("1-50 - a - Oct 2, 2026 905 AM/a.py", "1-50 - a - Oct 3, 2026 905 AM/a.py"),
    ["1-50 - a - Oct 3, 2026 905 AM - feedback.html"],
  );
  assert.equal(await pagesFor("Lab 1_a_attempt_2026-10-01-10-15-30_a.py"), ["a_feedback.html"]);
});

test.run();
