import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  folderWith,
  kata,
  makeCases,
  read,
  record,
  testWith,
  until,
} from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";

/** It offers few edits, so that a search which tries them all is soon over. */
const READ = 'require("./given.js");\n';
const GIVEN = 'module.exports = n = Number(require("fs").readFileSync(0, "utf8"));\n';
const AT_LEAST_TEN = makeCases(["9", "0\n"], ["10", "1\n"], ["11", "1\n"]);

/** The body starts at line 2, and has the input as `n`. */
function folderOf(body, cases = AT_LEAST_TEN, more = {}) {
  return folderWith({ "main.js": `${READ}${body}\n`, "given.js": GIVEN, ...cases, ...more });
}

/** One try at a time and no hurry, so that a busy machine changes nothing. */
const STEADY = ["--jobs", "1", "--for", "600"];

function why(cwd, ...flags) {
  return kataHere(cwd, ["why", "--fixtures", "cases", ...STEADY, ...flags, "main.js"]);
}

test("it names the line and what was proved, shows the edit only when asked, and changes no file", async () => {
  const cwd = folderOf('require("fs").writeFileSync("log", "");\nconsole.log(n > 10 ? 1 : 0);');
  const names = readdirSync(cwd);
  const source = read(cwd, "main.js");
  const { stdout, exitCode } = await why(cwd, "--trust");
  assert.is(exitCode, 0);
  const proof = "A small change in this line makes the failing case pass.\n  main.js:3\n";
  assert.ok(stdout.startsWith(`${proof}    │ console.log(n > 10 ? 1 : 0);\n`), stdout);
  assert.not.match(stdout, ">=");
  assert.match(stdout, /why --fixtures cases --trust --for 600 --show main\.js\n$/);
  assert.is(
    (await why(cwd, "--trust", "--show")).stdout,
    `${proof}    - console.log(n > 10 ? 1 : 0);\n    + console.log(n >= 10 ? 1 : 0);\n`,
  );
  assert.equal([readdirSync(cwd), read(cwd, "main.js")], [names, source]);
});

test("an edit that breaks a case which passed does not count, and the steps are shown", async () => {
  const { stdout, exitCode } = await why(folderOf("console.log(0);"));
  assert.is(exitCode, 1);
  assert.match(
    stdout,
    /^We found no small change that fixes your program\.\n\nWhat your program did/,
  );
  assert.match(stdout, /main\.js:2 +console\.log\(0\);/);
  assert.not.match(stdout, "run --case");
});

test("--steps shows the steps even when a line is proved", async () => {
  const cwd = folderOf("console.log(n > 10 ? 1 : 0);");
  assert.not.match((await why(cwd)).stdout, "What your program did");
  assert.match((await why(cwd, "--steps")).stdout, /^A small change.*What your program did/s);
});

/** Perl starts far sooner than Node, which counts where every edit is tried. The input is `$_`. */
function whyInPerl(body, cases, ...flags) {
  const cwd = folderWith({ ...cases, "main.pl": `$_ = <STDIN>;\n${body}\n` });
  return kataHere(cwd, ["why", "--fixtures", "cases", ...STEADY, ...flags, "main.pl"]);
}

testWith(["perl"], "in another language, it says in one line that it found none", async () => {
  const cases = makeCases(["1", "637"]);
  const { stdout, exitCode } = await whyInPerl("", cases);
  assert.match(stdout, /^We found no small change.*\n\n.*\n.* run --case cases.0\.in main\.pl\n$/);
  assert.is(exitCode, 1);
  assert.match((await whyInPerl("", cases, "--steps")).stdout, "steps only of Python");
});

testWith(["perl"], "an edit that only writes one case's answer in proves nothing", async () => {
  const written = await whyInPerl("print $_ ? $_ : 20;", makeCases(["1", "1"], ["0", "637"]));
  assert.is(written.exitCode, 1);
  // The same kind of edit counts when it puts two different answers right.
  const sums = await whyInPerl("print $_ + 20;", makeCases(["1", "638"], ["0", "637"]), "--show");
  assert.match(sums.stdout, "+ print $_ + 637;");
});

testWith(["perl"], "a change of a number that mends only some cases names no line", async () => {
  const body = "print 20 if $_;\nprint 300 unless $_;";
  const { stdout } = await whyInPerl(body, makeCases(["1", "21"], ["0", "637"]));
  assert.match(stdout, /^We found no small change/);
});

testWith(["perl"], "if the first failing case needs two fixes, it tries the next", async () => {
  const cases = makeCases(["11", "yes, and more"], ["10", "yes"], ["9", "no"]);
  const { stdout } = await whyInPerl('print $_ > 10 ? "yes" : "no";', cases);
  assert.match(stdout, "makes 1 of the 2 failing cases pass.\n  main.pl:2\n");
});

test("a program that gives different results for one input gets no line", async () => {
  const { stdout, exitCode } = await why(folderOf("console.log(n > 10 ? 1 : Math.random());"));
  assert.match(stdout, /^Your program gives different results for the same input/);
  assert.not.match(stdout, "small change");
  assert.is(exitCode, 1);
});

// biome-ignore format: one program a row
for (const [what, main, expected] of [
  ["prints a set", 'words = set("abcdefgh")\nprint(*words)\n', "a b c d e f g h\n"],
  ["prints a random number", "import random\nprint(random.randrange(10 ** 6))\n", "-1\n"],
  ["makes a set without naming one", 'print(*dict.fromkeys("abcdefghijkl").items() - {}.items(), sep="")\n', "sorted\n"],
])
  testWith(["python3"], `nor does a Python program that ${what}`, async () => {
    const cwd = folderWith({ ...makeCases(["", expected]), "main.py": main });
    const { stdout } = await kataHere(cwd, ["why", "--fixtures", "cases", ...STEADY, "main.py"]);
    assert.match(stdout, /^Your program gives different results/);
  });

test("an edit that gives one case its answer, and the others new wrong ones, does not count", async () => {
  const { exitCode } = await why(
    folderOf("console.log(0);", makeCases(["1", "1\n"], ["2", "4\n"], ["3", "9\n"])),
  );
  assert.is(exitCode, 1);
});

test("with two mistakes, it names one and says that cases are left", async () => {
  const cases = makeCases(["1", "yes\n"], ["0", "no\n"], ["2", "yes\n"]);
  const { stdout } = await why(folderOf('console.log(\n  n ? "Yes"\n  : "No");', cases));
  assert.match(stdout, "makes 2 of the 3 failing cases pass.\n  main.js:3\n");
  assert.match(stdout, "it leaves 1 failing case.");
});

test("two changes to one printed text count as one edit", async () => {
  const cwd = folderOf('console.log("sum: " + n + " point");', makeCases(["1", "Sum: 1 points\n"]));
  assert.match((await why(cwd, "--show")).stdout, '+ console.log("Sum: " + n + " points");');
});

test("two lines in the wrong order are both named", async () => {
  const cwd = folderOf("console.log(-n);\nconsole.log(n * n);", makeCases(["5", "25\n-5\n"]));
  assert.match(
    (await why(cwd)).stdout,
    /any one of these lines .*\n {2}main.js:2\n.*\n {2}main.js:3\n/,
  );
});

test("a crash and a hang are failing cases like any other", async () => {
  for (const mistake of ["if (n < 10) throw 1;", "if (n < 10) setInterval(Date, 9999);"]) {
    const cwd = folderOf(`${mistake}\nconsole.log(1);`, makeCases(["9", "1\n"]));
    assert.match((await why(cwd, "--timeout", "1")).stdout, "  main.js:2\n");
  }
});

/** What `why` says of `mine`, for an exercise whose one case gives 5 and expects `true`. */
async function inExercise(files) {
  const task = { "task/exercise.json": "{}", "task/cases/a.in": "5", "task/cases/a.out": "true\n" };
  const cwd = folderWith({ ...task, ...files });
  return (await kataHere(cwd, ["why", "./task", "mine", "--show", ...STEADY])).stdout;
}

testWith(
  ["perl"],
  "an edit that fits the cases but spoils a generated input is dropped",
  async () => {
    const mine = {
      "mine/main.pl": 'print <> % 10 > 5 ? "true\\n" : "false\\n";\n',
      "task/cases/b.in": "1",
      "task/cases/b.out": "false\n",
    };
    const generated = {
      "task/generator.pl": "print 15;",
      "task/reference.pl": 'print <> == 5 ? "true\\n" : "false\\n";',
    };
    assert.match(await inExercise(mine), "% 10 >= 5");
    assert.not.match(await inExercise({ ...mine, ...generated }), "% 10 >= 5");
  },
);

test("a file that the starter gave ready is never edited", async () => {
  const given = "exports.a = 5 > 5;\n";
  const mine = {
    "mine/given.js": given,
    "mine/main.js": 'console.log(require("./given.js").a);\n',
  };
  assert.match(await inExercise(mine), "given.js:1");
  assert.not.match(
    await inExercise({ ...mine, "task/starters/javascript/given.js": given }),
    /small change in .*\n {2}\S*given.js:/,
  );
});

test("an edited program still finds what lies beside its folder", async () => {
  const cwd = folderWith({
    ...AT_LEAST_TEN,
    "given.js": GIVEN,
    "mine/main.js": 'console.log(+(require("../given.js") > 10));\n',
  });
  const { stdout } = await kataHere(cwd, ["why", "--fixtures", "cases", ...STEADY, "mine"]);
  assert.match(stdout, /main\.js:1\n/);
});

test("when nothing fails it exits with 0, and for a build error it gives the compiler's line", async () => {
  assert.equal(await why(folderOf("console.log(n >= 10 ? 1 : 0);")), {
    stdout: "No case fails, so there is no line to look for.\n",
    stderr: "",
    exitCode: 0,
  });
  const { stdout, exitCode } = await why(folderOf("\nlet = = 1;"));
  assert.match(
    stdout,
    "does not build. The error names this line.\n  main.js:3\n    │ let = = 1;\n",
  );
  assert.is(exitCode, 0);
});

test("it says when the time ran out, and offers a longer search", async () => {
  const { stdout, exitCode } = await why(folderOf("console.log(0);"), "--for", "0.001");
  assert.match(stdout, /^The time ran out.*--for 1 main\.js/s);
  assert.is(exitCode, 1);
});

test("a folder that is too large to copy is refused before the program runs", async () => {
  const crowd = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`data/${at}`, ""]));
  const cwd = folderOf('require("fs").writeFileSync("ran", "");', AT_LEAST_TEN, crowd);
  const { stderr, exitCode } = await why(cwd, "--trust");
  assert.match(stderr, "too large to copy");
  assert.equal([exitCode, existsSync(join(cwd, "ran"))], [2, false]);
});

test("a command, several solutions and no solution are refused", async () => {
  const cwd = folderOf("console.log(0);");
  for (const [words, reason] of [
    [["--fixtures", "cases", "--", process.execPath, "main.js"], "is a command"],
    [["--fixtures", "cases", "main.js", "given.js"], "Name one solution"],
    [["score"], "Name one solution"],
  ]) {
    const { stdout, stderr, exitCode } = await kataHere(cwd, ["why", ...words]);
    assert.match(stderr, reason);
    assert.equal([stdout, exitCode], ["", 2]);
  }
});

testWith(["sh"], "Ctrl-C ends the search, which gives what it has", async () => {
  const sign = join(folderWith(), "edited");
  // Only an edit says that it has run, and each takes a while.
  const body = `if (1 < 1) require("fs").writeFileSync(${JSON.stringify(sign)}, "");\nsetTimeout(() => {}, 300);`;
  const child = kata(folderOf(body), [
    "why",
    "--trust",
    "--fixtures",
    "cases",
    "--for",
    "600",
    "main.js",
  ]);
  await until("an edit has run", () => existsSync(sign));
  child.kill("SIGINT");
  const { stdout, exitCode } = await child;
  assert.match(stdout, /^The search was stopped/);
  assert.is(exitCode, 130);
});

test("with --watch, it searches again after a save", async () => {
  const cwd = folderOf("console.log(n > 10 ? 1 : 0);");
  const child = kata(cwd, ["why", "--watch", "--fixtures", "cases", ...STEADY, "main.js"]);
  const said = record(child.stdout);
  try {
    await until("the line is named", () => said().includes("main.js:2"));
    folderWith({ "main.js": `${READ}console.log(n >= 10 ? 1 : 0);` }, cwd);
    await until("nothing fails", () => said().includes("No case fails"));
  } finally {
    child.kill();
    await child;
  }
});

test("check offers it after a wrong output in a started folder, and nowhere else", async () => {
  const files = { "kata.json": '{ "exercise": "score" }', "main.js": "console.log(0);" };
  const checked = async (more, ...words) =>
    (await kataHere(folderWith({ ...files, ...more }), ["check", ...words])).stdout;
  assert.match(await checked({}, "--stage", "1"), /^To look for the line.* why --stage 1$/m);
  assert.not.match(await checked({ "main.js": "throw 1;" }), "To look for the line");
  assert.not.match(
    await checked(AT_LEAST_TEN, "--fixtures", "cases", "main.js"),
    "To look for the line",
  );
});

test("it is not offered for a starter's TODO, which no small edit can fill in", async () => {
  const cwd = folderWith();
  for (const [at, words] of [["typescript"], ["javascript", "--plain"]].entries()) {
    await kataHere(cwd, ["start", "score", ...words, `mine${at}`]);
    const { stdout } = await kataHere(cwd, ["check", `mine${at}`]);
    assert.match(stdout, /wrong-output\n.*(fill in|starter prints no answer)/);
    assert.not.match(stdout, "To look for the line");
  }
});

test.run();
