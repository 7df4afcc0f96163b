// One class, as each system gives it to a teacher.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { readStamp } from "../base/paths.ts";
import { readRows, script } from "../dev/testing/grading.ts";
import {
  BIN,
  folderWith,
  inTerminal,
  kata,
  read,
  record,
  testAtTerminal,
  testWith,
  until,
} from "../dev/testing/helpers.ts";
import { makeZip } from "../dev/testing/zip.ts";
import { chooseAnswer, readAnswer } from "../exercise/answer.ts";
import { findExercise } from "../exercise/find.ts";
import { loadStarter } from "../exercise/starter.ts";
import { findProgram } from "../process/find-program.ts";
import { findLanguageByName } from "../solution/languages.ts";

const LESSON = `cat '${HOME}'/fixtures/score/lesson/*.out`;
const RULES = `
sub report {
  my ($score, $level) = @_;
  my $final = ($score + $level * 20 - 15) * 2;
  my ($sixth) = grep { $_ == $final / 1.5 && !/e/ } map { sprintf "%.\${_}g", $final / 1.5 } 1 .. 17;
  $sixth .= ".0" if $sixth !~ /\\./;
  printf "Initial score: %d\\nLevel bonus: %d\\nAvailable power-ups: %d\\nRemaining points: %d\\n",
    $score, $level * 20, int($score / 25), $score % 25;
  printf "New level: %d\\nScore after bonus and penalty: %s\\nFinal score with multiplier: %d\\n",
    $level + 1, $sixth, $final;
}
1;`;
const RIGHT = {
  "main.pl": "use Rules; my @in = <STDIN>; report(@in ? @in : (100, 5));",
  "Rules.pm": RULES,
};
const MARKUP = "<img src=x>";

/** Each student's files, and the cases that they pass of 16 fixed and 4 generated ones. */
const CLASS = [
  ["=1+1", RIGHT, 20],
  ["broken", { "main.ts": `) // ${MARKUP}` }, 0],
  ["empty", { "nothing.zip": makeZip({}) }, 0],
  [
    "hang",
    { solve: script(`read score || exec ${LESSON}; [ "$score" != 24 ] || exec sleep 3600`) },
    1,
  ],
  // It ends by itself, with 300 MiB.
  ["hog", { "main.pl": '<STDIN> and exit; push @all, "x" x 2**20 for 1 .. 300; sleep 5;' }, 0],
  [
    "knows",
    {
      solve: script(`read s; read l; for one in '${HOME}'/fixtures/score/[lr]*/*.in; do
        { read a; read b; } < "$one"; [ "$s $l" = "$a $b" ] && exec cat "\${one%in}out"; done`),
    },
    16,
  ],
  [
    "طالبة",
    { "mine.zip": makeZip({ "mine/main.pl": RIGHT["main.pl"], "mine/Rules.pm": RULES }) },
    20,
  ],
];

const FORMS = {
  classroom: (name, _, file) => `score-submissions/score-${name}/${file}`,
  moodle: (name, id, file) =>
    `${name}_${id}_assignsubmission_file${id % 2 === 0 ? "/" : "_"}${file}`,
  canvas: (name, id, file) =>
    `${name}_${id % 2 === 0 ? "LATE_" : ""}${id}_${900 + id}_${file.replace(".", "-1.")}`,
};
const filesIn = (form) =>
  Object.fromEntries(
    CLASS.flatMap(([name, files], id) =>
      Object.entries(files).map(([file, content]) => [FORMS[form](name, id, file), content]),
    ),
  );
const FLAGS = [
  "--out",
  "out",
  "--trust",
  "--timeout",
  "1",
  "--memory",
  "60",
  "--runs",
  "4",
  "--seed",
  "5",
];
const stamps = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => [path, readStamp(join(folder, path))]);

testWith(
  ["perl"],
  "three forms, zipped and not, and any --jobs, give the same grades",
  async () => {
    const expected = CLASS.map(([name, , passed]) =>
      [name.replace("=", "'="), passed, 20, 5 * passed].join(),
    );
    const sheets = new Set();
    for (const [at, form] of Object.keys(FORMS).entries()) {
      const cwd = folderWith({ "class.zip": makeZip(filesIn(form)) });
      const before = stamps(folderWith(filesIn(form), join(cwd, "class")));
      for (const download of ["class", "class.zip"]) {
        const words = ["grade", "score", download, ...FLAGS, "--jobs", String(at + 1)];
        const { exitCode, stderr } = await kata(cwd, words);
        assert.is(exitCode, 0, stderr);
        const rows = read(cwd, "out/grades.csv").split("\r\n").slice(1, -1);
        const cells = (count) => rows.map((row) => row.split(",", count).join());
        assert.equal(cells(4), expected, `${form} ${download}`);
        sheets.add(cells(9).join("\n"));
        assert.match(
          rows.slice(1, 6).join("\n"),
          /compile.*\n.*empty.*\n.*out of time.*\n.*memory.*\n.*known answers/,
        );
        assert.is(rows[0].includes("late"), form === "canvas");
      }
      assert.equal(stamps(join(cwd, "class")), before);
    }
    assert.is(sheets.size, 1);
  },
);

testWith(["javac"], "Java that Canvas has renamed is built", async () => {
  const cwd = folderWith({
    "class/a_1_2_Main-1.java":
      "public class Main { public static void main(String[] a) { Lesson.print(); } }",
    "class/a_1_3_Lesson-2.java": `public class Lesson { static void print() { System.out.print(${JSON.stringify(read(HOME, "fixtures/score/lesson/empty-input-means-100-and-5.out"))}); } }`,
  });
  await kata(cwd, ["grade", "score", "class", "--out", "out", "--trust", "--runs", "0"]);
  assert.match(read(cwd, "out/grades.csv"), "\r\na,1,16,6,");
});

testWith(
  ["javac"],
  "Java in two files is one program from Blackboard, and no zero if it is loose",
  async () => {
    const lesson = JSON.stringify(
      read(HOME, "fixtures/score/lesson/empty-input-means-100-and-5.out"),
    );
    const files = {
      "Main.java": "public class Main { public static void main(String[] a) { Lesson.print(); } }",
      "Lesson.java": `public class Lesson { static void print() { System.out.print(${lesson}); } }`,
    };
    async function gradeWith(prefix) {
      const named = Object.entries(files).map(([name, text]) => [`class/${prefix}${name}`, text]);
      const cwd = folderWith(Object.fromEntries(named));
      await kata(cwd, ["grade", "score", "class", "--out", "out", "--trust", "--runs", "0"]);
      return readRows(cwd).map(([name, percent]) => `${name}: ${percent}`);
    }
    assert.equal(await gradeWith("Lab 1_a_attempt_2026-10-01-10-15-30_"), ["a: 6"]);
    assert.equal(await gradeWith("a."), ["a.Lesson: ", "a.Main: "]);
  },
);

testWith(
  ["javac"],
  "Java keeps its grade in UTF-16, and gets none in a code page or beside another version",
  async () => {
    const lesson = JSON.stringify(
      read(HOME, "fixtures/score/lesson/empty-input-means-100-and-5.out"),
    );
    const main = `public class Main { /* é */ public static void main(String[] a) { System.out.print(${lesson} + Rule.END); } }`;
    const rule = 'class Rule { static String END = ""; }';
    const cwd = folderWith({
      "class/a/Main.java": Buffer.from(`\ufeff${main}`, "utf16le"),
      "class/a/Rule.java": `\ufeff${rule}`,
      "class/b/Main.java": Buffer.from(main, "latin1"),
      "class/b/Rule.java": rule,
      "class/c/Main.java": main,
      "class/c/Rule.java": rule,
      "class/c/Rule_final.java": rule.replace('""', '"!"'),
    });
    await kata(cwd, ["grade", "score", "class", "--out", "out", "--trust", "--runs", "0"]);
    assert.match(
      read(cwd, "out/grades.csv"),
      /\na,1,16,6,.*\nb,,16,.*UTF-8.*\nc,,16,.*Rule is defined twice/s,
    );
  },
);

for (const [name, language, tool] of [
  ["characters", "go", "go"],
  ["rpg", "elm", "elm"],
  ["wumpus", "perl", "perl"],
  ["score", "dart", "dart"],
  ["rpg", "python", "python3"],
  ["characters", "typescript", "node"],
])
  testWith(
    [tool],
    `${name} in ${language}: the filled files alone get 100, and the starter 0`,
    async () => {
      const exercise = findExercise(name);
      const { written } = readAnswer(chooseAnswer(exercise, [language]), "en");
      const { files } = loadStarter(exercise, findLanguageByName(language), "ar");
      const cwd = folderWith(
        Object.fromEntries([
          ...written.map(({ name, text }) => [`class/filled/${basename(name)}`, text]),
          ...[...files].map(([name, text]) => [`class/starter/${name}`, text]),
        ]),
      );
      await kata(cwd, ["grade", name, "class", "--out", "out", "--trust", "--runs", "0"]);
      assert.match(
        read(cwd, "out/grades.csv"),
        /\nfilled,\d+,\d+,100,.*\nstarter,0,\d+,0,.*unchanged/s,
      );
    },
  );

testWith(
  ["go"],
  "a program that does not fit the files that were added gets no grade, and a broken one 0",
  async () => {
    const exercise = findExercise("characters");
    const { written } = readAnswer(chooseAnswer(exercise, ["go"]), "en");
    const handIn = (student, change) =>
      written.map(({ name, text }) => [`class/${student}/${name}`, change(text)]);
    const cwd = folderWith(
      Object.fromEntries([
        ...handIn("broken", (text) => `${text})`),
        ...handIn("renamed", (text) => text.replaceAll("NewMage", "MakeMage")),
      ]),
    );
    await kata(cwd, ["grade", "characters", "class", "--out", "out", "--trust", "--runs", "0"]);
    assert.match(read(cwd, "out/grades.csv"), /\nbroken,0,.*\nrenamed,,.*does not fit/s);
  },
);

test("under --lang ar, the pages and the notes are in Arabic", async () => {
  const cwd = folderWith({
    "class/a/solve": script(""),
    "class/b/solve": script(""),
    "class/b/hw.rar": "",
  });
  await kata(cwd, [
    "grade",
    "score",
    "class",
    "--out",
    "out",
    "--trust",
    "--runs",
    "0",
    "--lang",
    "ar",
  ]);
  assert.match(read(cwd, "out/feedback/a.html"), /<html lang="ar" dir="rtl">.*<h2>المراحل/s);
  assert.not.match(read(cwd, "out/grades.csv"), /[a-z]+ [a-z]+/);
});

test("each new grading has a seed of its own, and its folder or --seed gives the same inputs again", async () => {
  const log = join(folderWith(), "inputs");
  const cwd = folderWith({ "class/a/solve": script(`cat >> '${log}'`) });
  async function grade(out, ...flags) {
    folderWith({ inputs: "" }, join(log, ".."));
    await kata(cwd, ["grade", "score", "class", "--out", out, "--trust", ...flags]);
    return { ...JSON.parse(read(cwd, out, "grading.json")), inputs: read(log) };
  }
  const first = await grade("a");
  const second = await grade("b");
  assert.is(first.runs, 20);
  assert.is.not(first.inputs, second.inputs);
  assert.is((await grade("a")).inputs, first.inputs);
  assert.is((await grade("b", "--seed", String(first.seed))).inputs, first.inputs);
});

test("an exercise's folder brings its own settings and generator, or does without one", async () => {
  const files = {
    "twice/exercise.json": '{ "tolerance": 0.1 }',
    "twice/reference.sh": script("read n; echo $((2 * n))"),
    "twice/cases/one.in": "1000\n",
    "twice/cases/one.out": "2000\n",
    "class/close/solve": script("read n; echo $((2 * n)).01"),
    "class/knows/solve": script("echo 2000"),
  };
  async function rows(cwd) {
    await kata(cwd, ["grade", "./twice", "class", "--out", "out", "--trust"]);
    return read(cwd, "out/grades.csv").replace(/,".*/g, "").split("\r\n").slice(0, 3);
  }
  assert.equal(await rows(folderWith({ ...files, "twice/generator.sh": script("echo $2") })), [
    "\ufeffstudent,passed,total,percent,cases,generated,id,note",
    "close,21,21,100,1,20,,",
    "knows,1,21,4,1,0,",
  ]);
  assert.equal((await rows(folderWith(files))).slice(1), [
    "close,1,1,100,1,,",
    "knows,1,1,100,1,,",
  ]);
});

testAtTerminal(
  "it shows its progress and who is timing out, and Ctrl-C leaves the earlier grades as they were",
  async () => {
    const cwd = folderWith({ "class/a/solve": script("") });
    const words = [
      "grade",
      "score",
      "class",
      "--out",
      "out",
      "--trust",
      "--timeout",
      "1",
      "--runs",
      "100",
    ];
    await kata(cwd, [...words, "--runs", "0"]);
    const before = stamps(join(cwd, "out"));
    folderWith({ "class/b/solve": script("exec sleep 3600") }, cwd);
    const running = inTerminal([process.execPath, BIN, ...words], { cwd });
    const screen = record(running.stdout);
    await until("one is graded", () => screen().includes("Graded 1 of 2. Timing out: b"));
    running.stdin.write("\x03");
    assert.is((await running).exitCode, 130);
    assert.match(screen(), "no grade was written");
    assert.equal(stamps(join(cwd, "out")), before);
  },
);

testWith(
  ["chromium"],
  "in a browser, the pages fit a phone, and names and sources are text",
  async () => {
    const name = `${MARKUP} #1 100%`;
    const cwd = folderWith({
      [`class/${name}/solve`]: script(`echo '${MARKUP}'`),
      "class/b/solve": script(LESSON),
    });
    await kata(cwd, ["grade", "score", "class", "--out", "out", "--trust"]);
    const { chromium } = await import("playwright-core");
    const browser = await chromium.launch({ executablePath: findProgram("chromium") });
    try {
      const page = await browser.newPage({
        bypassCSP: true,
        viewport: { width: 375, height: 700 },
      });
      async function assertSound() {
        assert.is(await page.locator("img, script").count(), 0);
        for (const dir of ["rtl", "ltr"])
          assert.is(
            await page.evaluate(`document.dir = "${dir}"; document.documentElement.scrollWidth`),
            375,
          );
      }
      await page.goto(pathToFileURL(join(cwd, "out/class.html")).href);
      await assertSound();
      await page.getByRole("table").getByRole("link", { name }).click();
      assert.is(await page.locator("h1").innerText(), name);
      assert.match(await page.locator(".code").innerText(), MARKUP);
      await assertSound();
    } finally {
      await browser.close();
    }
  },
);

test.run();
