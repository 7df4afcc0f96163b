import fs, { existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { isFile } from "../base/paths.ts";
import { storedFolder } from "../dev/stored/stored.ts";
import {
  assertGrades,
  gradeIn,
  HALF,
  RIGHT,
  readRows,
  script,
  TWICE,
  upTo,
} from "../dev/testing/grading.ts";
import { folderWith, lastLine, read, testWith } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { makeZip } from "../dev/testing/zip.ts";

/** It looks each input up among the fixed cases. */
const KNOWS = script(`read s; read l; for one in '${HOME}'/fixtures/score/[lr]*/*.in; do
  { read a; read b; } < "$one"; [ "$s $l" = "$a $b" ] && exec cat "\${one%in}out"; done`);
/** Right on the first case, and only if it finds its own file. */
const ONCE = script(`[ -s mine ] && cat '${HOME}'/fixtures/score/lesson/*.out`);

test("a zip becomes a spreadsheet, a class page and a page for each student", async () => {
  const of = (name, id) => `${name}_${id}_assignsubmission_file`;
  const cwd = folderWith({
    "class.zip": makeZip({
      [`${of("=1+1", 1)}/solve`]: KNOWS,
      [`${of("broken", 2)}/main.ts`]: ")",
      [`${of("command", 3)}/kata.json`]: '{ "command": ["true"] }',
      [`${of("empty", 4)}/`]: "",
      [`${of("unknown", 6)}/solve`]: "#!/usr/bin/env no-such-language",
      [`${of("طالب", 7)}/solve`]: `${ONCE} # seventh`,
      [`${of("طالب", 7)}/mine`]: "x",
      [`${of("طالب", 8)}/solve`]: `${ONCE} # eighth`,
      [`${of("طالب", 8)}/mine`]: "x",
      "list.xlsx": "",
    }),
  });
  const flags = ["--out", "out", "--runs", "4", "--seed", "5", "--jobs", "3", "--trust"];
  const { stdout, exitCode } = await kataHere(cwd, ["grade", "score", "class.zip", ...flags]);
  assert.equal([lastLine(stdout), exitCode], ["6 of 7 submissions got a grade.", 2]);
  assert.match(stdout, "a download from Moodle, with 7 submissions");
  assert.match(stdout, "4 generated inputs (seed 5)");
  assert.match(stdout, "no student's work, so they were not graded: list.xlsx.");

  const rows = read(cwd, "out/grades.csv").split("\r\n");
  const starts = [
    "\ufeffstudent,passed,total,percent,stage_1,stage_2,stage_3,stage_4,generated,id,note",
    `'=1+1,16,20,80,1,6,6,3,0,1,"It passes every fixed case, but fails 4 of 4 generated inputs.`,
    "broken,0,20,0,0,0,0,0,0,2,The program does not compile.",
    'command,0,20,0,0,0,0,0,0,3,"It ran with its own commands, from its kata.json. It runs, but passes no case',
    "empty,0,20,0,0,0,0,0,0,4,The submission is empty.",
    'unknown,,20,,,,,,,6,"This submission could not be graded, for this reason: ',
    "طالب,1,20,5,1,0,0,0,0,7,",
    "طالب,1,20,5,1,0,0,0,0,8,",
    "",
  ];
  assert.equal(
    rows.map((row, at) => row.slice(0, starts[at]?.length)),
    starts,
  );
  assert.equal(readdirSync(cwd).sort(), ["class.zip", "out"]);
  assert.equal(readdirSync(join(cwd, "out")).sort(), [
    "class.html",
    "feedback",
    "grades.csv",
    "grading.json",
  ]);

  const page = read(cwd, `out/feedback/${of("طالب", 7)}_feedback.html`);
  for (const text of ["passed 1 of 20", "Reading the input", "the-input-is-two-lines", "# seventh"])
    assert.match(page, text);
  assert.not.match(page, /eighth|=1\+1|list\.xlsx/);
  assert.not.match(read(cwd, `out/feedback/${of("=1+1", 1)}_feedback.html`), "known answers");
  assert.is(readdirSync(join(cwd, "out/feedback")).length, 7);
  const misses = /students share(.*?)<\/section>/s.exec(read(cwd, "out/class.html"))[1];
  assert.match(misses, /2 students.*the-input-is-two-lines.*طالب.* 7.*طالب.* 8/s);
  assert.not.match(misses, "command");
});

test("a program that fails gets no grade if another file may be the real work", () =>
  assertGrades({
    final: [{ "main.js": HALF, "main_final.js": RIGHT }, "", "main_final.js"],
    versions: [{ "sum.js": HALF, "sum-1.js": RIGHT }, "", "does not use: sum-1.js"],
    better: [{ "main.js": HALF, "test1.js": RIGHT }, "", "does not use: test1.js"],
    unbuilt: [{ "main.js": HALF, "lab.js": ")" }, "", "does not use: lab.js"],
    later: [{ "main.js": `${HALF} // see main-1.js`, "main-1.js": RIGHT }, "", "main-1.js"],
    rar: [{ "code/main.js": "", "hw.rar": "" }, "", "hw.rar"],
    zip: [{ "main.js": ")", "hw.zip": makeZip({ "main.js": RIGHT }) }, "", "hw.zip"],
    text: [
      { "main.js": "", "answer.txt": RIGHT.replace("(0)", '("/dev/stdin")') },
      "",
      "answer.txt",
    ],
    helper: [{ "main.js": 'require("./a")', "a.js": HALF, "new/a.js": RIGHT }, "", "new/a.js"],
    venv: [{ "main.js": "", "venv/pyvenv.cfg": "", "venv/sum.js": RIGHT }, "", "venv/sum.js"],
    locked: [
      { "a.zip": makeZip({ "main.js": HALF, "b.js": { content: "x", method: 9 } }) },
      "",
      "Deflate64",
    ],
    two: [{ "a.js": RIGHT, "b.js": RIGHT }, "", "a.js, b.js"],
    section: [{ "a/main.js": RIGHT, "b/sum.js": HALF }, "", "several solutions: a, b"],
    lacks: [{ "main.js": 'require("left-out")' }, "", "needs left-out"],
  }));

test("what the program uses, a test, or anything beside a right program raises no doubt", () =>
  assertGrades({
    right: [
      { "main.js": RIGHT, "main_final.js": HALF, "hw.rar": "" },
      100,
      "not graded: hw.rar, main_final.js",
    ],
    versions: [
      { "sum.js": 'require("./a")', "a.js": RIGHT, "a_old.js": HALF, "sum(1).js": HALF },
      100,
      "not graded: a_old.js, sum(1).js",
    ],
    uses: [
      { "main.js": 'require("./lib")', "lib/index.js": 'require("./a.js")', "lib/a.js": HALF },
      50,
    ],
    tested: [{ "main.js": HALF, "main.test.js": "1", "test.js": "2", "tests/a.js": "3" }, 50],
    papers: [
      { "main.js": HALF, "README.md": "input()", "a.pdf": "", "run.sh": script("node main.js") },
      50,
    ],
    scratch: [{ "sum.js": RIGHT, "try.js": "1" }, 100, "not graded: try.js"],
    tried: [{ "sum.js": HALF, "try.js": "1" }, 50, "not graded: try.js"],
    folders: [{ "game/main.js": RIGHT, "maker/make.js": "console.log(1)" }, 100],
    prose: [
      {
        "main.js": HALF,
        "README.txt": "It reads the input. I call input() once.\nnode main.js < input.txt",
        built: "\0x = os.Stdin\0",
        "test1.js": "1",
      },
      50,
    ],
    copy: [
      { "main.js": HALF, "main - Copy.js": HALF, "reading.js": "// of an older starter\n1" },
      50,
    ],
    packages: [{ "main.js": 'require("x")', "node_modules/x/index.js": HALF }, 50],
    zips: [{ "a.zip": makeZip({ "main.js": RIGHT }), "b.zip": "" }, 100, "b.zip is damaged"],
    saved: [{ "SUM.JS": Buffer.from(`\ufeff${RIGHT}`, "utf16le") }, 100],
  }));

test("the starter's other files are added, and an unchanged starter gets 0", () => {
  const starter = TWICE["twice/starters/javascript/main.js"];
  return assertGrades({
    filled: [
      { "sum.js": starter.replace("console.log(4)", "if (n) console.log(2 * n)") },
      100,
      "added: reading.js",
    ],
    unchanged: [
      { "main.js": `\ufeff${starter.replace("double it", "ضاعفه").replaceAll("\n", "\r\n")}` },
      0,
      "unchanged",
    ],
    changed: [{ "main.js": starter.replace("(4)", "(6)") }, 25],
    silent: [{ solve: script("") }, 0, "expects no output"],
  });
});

test("nothing that `start` writes raises a doubt, and its folder unchanged gets 0", async () => {
  const cwd = folderWith();
  for (const lang of ["en", "ar"])
    await kataHere(cwd, ["start", "score", "typescript", `class/${lang}`, "--lang", lang]);
  await kataHere(cwd, ["grade", "score", "class", "--out", "out", "--runs", "0", "--trust"]);
  assert.match(read(cwd, "out/grades.csv"), /\nar,0,.*unchanged.*\nen,0,.*unchanged/s);
  assert.not.match(read(cwd, "out/grades.csv"), "not graded");
});

test("every case runs, whatever came of those before it", () =>
  assertGrades(
    {
      a: [{ solve: script("read n; [ $n -eq 3 ] || exec sleep 3600; echo 6") }, 25, "out of time"],
    },
    { flags: ["--timeout", "0.5"] },
  ));

test("no other submission, and none of our files, lies beside a student's folder", () => {
  const solve = script("read n; [ $n -eq 0 ] || echo $((2 * n * $(ls .. | wc -l)))");
  return assertGrades({ one: [{ solve }, "100"], two: [{ solve }, "100"] });
});

test("check refuses a class, and offers a command that grades it", async () => {
  const reads = "require('fs').readFileSync(0); )";
  const cwd = folderWith({ "class/a/main.ts": reads, "class/b/rpg.ts": reads });
  const { stderr, exitCode } = await kataHere(cwd, ["check", "score", "class"]);
  assert.match(stderr, "class holds several solutions: a, b");
  assert.is(exitCode, 2);
  const offered = /grade score .*/.exec(stderr)[0].split(" ");
  assert.is((await kataHere(cwd, [...offered, "--runs", "0", "--trust"])).exitCode, 0);
  assert.match(read(cwd, "grades/grades.csv"), "\r\na,0,16,0,");
});

test("no generated input counts twice, and none can be passed by printing nothing", async () => {
  const log = join(folderWith(), "log");
  const cwd = folderWith({
    ...TWICE,
    "class/a/solve": script(`cat >> '${log}'`),
    "twice/reference.sh": upTo(9),
    "twice/generator.sh": script("echo $(($2 % 3))"),
  });
  await gradeIn(cwd, "--runs", "6", "--seed", "1");
  assert.equal(read(log).trim().split("\n").slice(4).sort(), ["1", "2"]);
});

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => [path, isFile(join(folder, path)) && read(folder, path)]);

async function graded() {
  const cwd = folderWith({
    ...TWICE,
    "class/a.sh": upTo(3),
    "class/b.sh": upTo(1),
    "out/feedback/mine.html": "mine",
  });
  await gradeIn(cwd, "--seed", "7");
  return cwd;
}

test("grading again uses the stored seed, unless --seed gives another", async () => {
  const cwd = await graded();
  const seedAfter = (...flags) =>
    gradeIn(cwd, ...flags).then(() => JSON.parse(read(cwd, "out/grading.json")).seed);
  assert.equal([await seedAfter(), await seedAfter("--seed", "0"), await seedAfter()], [7, 0, 0]);
});

test("grading again keeps each edit beside our file, drops the page of one who has gone, and leaves the rest", async () => {
  const cwd = await graded();
  utimesSync(join(cwd, "out/class.html"), 1e10, 1e10);
  rmSync(join(cwd, "class/b.sh"));
  folderWith(
    { "out/grades.csv": "first", "out/feedback/a.html": "page", "class/c.sh": upTo(2) },
    cwd,
  );
  assert.match(
    (await gradeIn(cwd)).stdout,
    `Your version is now ${join("out", "grades.edited.csv")}`,
  );
  folderWith({ "out/grades.csv": "second" }, cwd);
  await gradeIn(cwd);
  const kept = [
    "grades.edited.csv",
    "grades.edited-2.csv",
    "feedback/a.edited.html",
    "feedback/mine.html",
  ];
  assert.equal(
    kept.map((file) => read(cwd, "out", file)),
    ["first", "second", "page", "mine"],
  );
  assert.equal(readRows(cwd), [
    ["a", "100", ""],
    ["c", "75", ""],
  ]);
  for (const file of ["feedback/b.html", "class.edited.html"])
    assert.not.ok(existsSync(join(cwd, "out", file)));
});

test("if one file cannot be opened or moved, nothing changes", async () => {
  const cwd = await graded();
  folderWith({ "out/feedback/a.html": "edited", "class/c.sh": upTo(2) }, cwd);
  const before = contentsOf(join(cwd, "out"));
  // As Windows does for a file that Excel holds.
  for (const name of ["openSync", "renameSync"]) {
    const real = fs[name];
    fs[name] = (path, ...rest) => {
      if (path !== join("out", "grades.csv")) return real(path, ...rest);
      throw Object.assign(new Error("EBUSY"), { code: "EBUSY", syscall: name, path });
    };
    syncBuiltinESMExports();
    const { stderr, exitCode } = await gradeIn(cwd).finally(() => {
      fs[name] = real;
      syncBuiltinESMExports();
    });
    assert.match(stderr, /cannot write to out.grades\.csv.*no grade was written/s);
    assert.equal([exitCode, contentsOf(join(cwd, "out"))], [2, before]);
  }
});

test("it writes neither over another exercise's grades, nor over another's file, nor into the download", async () => {
  const cwd = await graded();
  for (const file of ["grades.csv", "feedback/a.html", "grading.json"])
    folderWith(
      {
        [`other-${file[2]}${file.length}/${file}`]:
          '{ "exercise": "score", "seed": 1, "runs": 1, "files": ["../thesis.txt"] }',
      },
      cwd,
    );
  const before = contentsOf(cwd);
  for (const [out, reason] of [
    ["out", "holds the grades of the exercise twice"],
    ["class/new/out", "never changes"],
    ["twice/exercise.json/out", "exercise.json exists, and no earlier grading wrote it"],
    ...readdirSync(cwd).flatMap((name) =>
      name.startsWith("other") ? [[name, "no earlier grading wrote it"]] : [],
    ),
  ]) {
    const { stderr, exitCode } = await kataHere(cwd, ["grade", "score", "class", "--out", out]);
    assert.match(stderr, reason);
    assert.is(exitCode, 2);
  }
  assert.equal(contentsOf(cwd), before);
});

test("a grading with hashes is graded again in place, with its seed, and an edit is kept", async () => {
  const cwd = storedFolder("4-grading");
  const before = read(cwd, "grades/grades.csv");
  const pages = readdirSync(join(cwd, "grades/feedback"));
  folderWith({ "grades/class.html": "an edit" }, cwd);
  const words = ["grade", "score", "class", "--out", "grades", "--runs", "2", "--trust"];
  const { stdout, exitCode } = await kataHere(cwd, words);
  assert.is(exitCode, 0);
  assert.match(stdout, "(seed 7)");
  assert.equal(readdirSync(join(cwd, "grades")).sort(), [
    "class.edited.html",
    "class.html",
    "feedback",
    "grades.csv",
    "grading.json",
  ]);
  assert.is(read(cwd, "grades/class.edited.html"), "an edit");
  assert.equal(readdirSync(join(cwd, "grades/feedback")), pages);
  const figures = (sheet) => sheet.split("\r\n").map((row) => row.split(",", 10));
  assert.equal(figures(read(cwd, "grades/grades.csv")), figures(before));
});

test("a grading without hashes is graded again in place, with its seed, and is kept whole", async () => {
  const cwd = storedFolder("3-grading");
  folderWith({ "grades/grades.csv": `${read(cwd, "grades/grades.csv")}an edit` }, cwd);
  const before = contentsOf(join(cwd, "grades"));
  const { stdout, exitCode } = await kataHere(cwd, [
    "grade",
    "score",
    "class",
    "--out",
    "grades",
    "--runs",
    "2",
    "--trust",
  ]);
  assert.is(exitCode, 0);
  assert.match(stdout, /seed 7.*with any edits of yours, is now in grades.earlier/s);
  assert.equal(contentsOf(join(cwd, "grades/earlier")), before);
  assert.equal(
    readRows(cwd, "grades").map(([name, percent]) => `${name} ${percent}`),
    ["First 100", "Second 0"],
  );
  assert.is(readdirSync(join(cwd, "grades/feedback")).length, 2);
});

testWith(
  ["python3"],
  "a right Python program keeps its grade however it was saved or packed",
  () => {
    const right = "n = int(input())\nif n: print(2 * n)\n";
    return assertGrades({
      bom: [{ "SUM.PY": `\ufeff${right}` }, 100],
      wide: [
        { "main.py": "import player", "player.py": Buffer.from(`\ufeff${right}`, "utf16le") },
        100,
      ],
      env: [{ "sum.py": right, "e/pyvenv.cfg": "", "e/lib/pip/__main__.py": "" }, 100],
      needs: [
        { "sum.py": `import only_mine\n${right}`, "e/pyvenv.cfg": "", "e/lib/only_mine.py": "" },
        "",
        "needs only_mine",
      ],
    });
  },
);

test.run();
