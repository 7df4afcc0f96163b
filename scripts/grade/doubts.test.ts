// A zero needs a fault that is the student's.

import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  assertGrades,
  gradeIn,
  HALF,
  js,
  RIGHT,
  readRows,
  script,
  TWICE,
  under,
  upTo,
} from "../dev/testing/grading.ts";
import { folderWith, read, testWith } from "../dev/testing/helpers.ts";

const right = [{ solve: upTo(3) }, 100];

test("right output with a wrong exit status gets no grade, but a crash or a wrong output does", () => {
  const status = "only the exit status is not 0";
  return assertGrades({
    always: [{ solve: `${upTo(3)}; exit 7` }, "", `on 3 cases the output is right, and ${status}`],
    sometimes: [{ solve: `${upTo(3)}; exit $((n == 3))` }, "", status],
    alsoWrong: [{ solve: `${upTo(2)}; exit 7` }, "", status],
    lateError: [{ solve: `${upTo(3)}; echo failed >&2; exit 1` }, "", status],
    oneCrash: [{ solve: `${upTo(3)}; [ $n != 3 ] || { echo failed >&2; exit 1; }` }, 75],
    wrong: [{ solve: script("echo 0; exit 7") }, 0],
    silent: [{ solve: script("exit 7") }, 0],
  });
});

test("the checker decides whether the output beside a wrong exit status is right", () =>
  assertGrades(
    {
      accepted: [{ solve: script("read n; echo 0$((2 * n)); exit 7") }, "", "exit status"],
      rejected: [{ solve: script("echo 1; exit 7") }, 0],
    },
    { exercise: { "checker.sh": script('[ "$(sed s/^0// "$2")" = "$(cat "$3")" ]') } },
  ));

test("where a case asks for an exit status, a wrong one is the student's fault", () =>
  assertGrades({ a: [{ solve: upTo(3) }, 75] }, { exercise: { "cases/3.code": "1\n" } }));

test("a file that only has the name of source code gets no grade", () =>
  assertGrades({
    rich: [{ "main.js": `{\\rtf1\\ansi ${RIGHT}}` }, "", "format RTF"],
    page: [{ "main.js": `<!DOCTYPE html><pre>${RIGHT}</pre>` }, "", "format HTML"],
    pointer: [{ "main.js": "version https://git-lfs.github.com/spec/v1\n" }, "", "Git LFS"],
    word: [{ "main.js": "PK\x03\x04\x14\0\x06\0" }, "", "not plain text"],
    unmarked: [{ "main.js": Buffer.from(RIGHT, "utf16le") }, "", "not plain text"],
    lineEnds: [{ solve: script("read n\r\necho $((2 * n))\r\n") }, "", "line ends of Windows"],
    broken: [{ "main.js": `${RIGHT})` }, 0, "does not compile"],
    right,
  }));

testWith(["python3"], "a notebook, or Python that needs another computer, gets no grade", () => {
  const notebook = (metadata) => JSON.stringify({ cells: [], metadata, nbformat: 4 }, null, 1);
  return assertGrades({
    crashes: [{ "main.py": notebook({ id: null }) }, "", "Jupyter Notebook"],
    runs: [{ "main.py": notebook({}) }, "", "Jupyter Notebook"],
    newer: [{ "main.py": "from itertools import of_the_future" }, "", "needs of_the_future"],
    relative: [
      { "main.py": "from .rule import twice", "rule.py": "twice = 2" },
      "",
      "as a package",
    ],
    codePage: [{ "main.py": Buffer.from('print("\xe3\xd1")', "latin1") }, "", "UTF-8"],
    path: [
      { "main.py": 'open("data\\\\Two.txt")', "data/two.txt": "2" },
      "",
      "its own file data/two.txt",
    ],
    noFile: [{ "main.py": 'open("input.txt")' }, 0, "FileNotFoundError"],
    typo: [{ "main.py": "prnt(4)" }, 0, "NameError"],
    right,
  });
});

testWith(["python3"], "the syntax of Python 3.12 never gets a zero", async () => {
  const start = "n = int(input())\n";
  const cwd = folderWith({
    ...TWICE,
    "class/a/main.py": `${start}if n: print(f"{dict(a=2 * n)["a"]}")`,
    "class/b/main.py": `${start}if n: print(f"{"".join(str(2 * n))}")`,
    "class/c/main.py": `${start}def twice[T](n: T): return 2 * n\nif n: print(twice(n))`,
    "class/d/main.py": `${start}type Whole = int\nif n: print(2 * n)`,
  });
  await gradeIn(cwd);
  for (const row of readRows(cwd)) assert.match(row.join(), /^\w,100,|^\w,,.*Python 3\.12/);
});

test("a function or a command that is not here gives no zero, but a typo on one case counts", () =>
  assertGrades({
    newer: [{ "main.js": js("Math.twice(n)") }, "", "needs Math.twice"],
    typo: [{ "main.js": js("n < 3 ? 2 * n : Math.twice(n)") }, 75],
    command: [{ solve: script("only-on-theirs") }, "", "needs only-on-theirs"],
  }));

testWith(["c++"], "C++ that only other compilers accept gets no grade", () => {
  const cpp = (type, twice) =>
    `#include <iostream>\n${type} main() { int n; std::cin >> n; if (n) std::cout << ${twice} << "\\n"; }`;
  return assertGrades({
    isVoid: [{ "main.cpp": cpp("void", "2 * n") }, "", "other compilers"],
    noReturn: [{ "main.cpp": cpp("int twice(int n) {}\nint", "twice(n)") }, "", "has no return"],
    broken: [{ "main.cpp": cpp("int", "2 * m") }, 0],
  });
});

testWith(["cc"], "C with void main, or with a function of Windows, gets no grade", () => {
  const c = (type, scan, end) =>
    `#include <stdio.h>\n#include <stdlib.h>\n${type} main() { int n; ${scan}("%d", &n); if (n) printf("%d\\n", 2 * n); ${end} }`;
  return assertGrades({
    plain: [{ "main.c": c("int", "scanf", "") }, 100],
    status: [{ "main.c": c("void", "scanf", "exit(2);") }, "", "exit status"],
    windows: [{ "main.c": c("int", "scanf_s", "") }, "", "needs scanf_s"],
  });
});

test("limits in which no program of a language can run give no grade", () =>
  assertGrades(
    // On a busy machine, a right program could end before kata looks at its time.
    {
      a: [
        { "main.js": "setInterval(() => {}, 1000);" },
        "",
        "even a JavaScript program that does nothing fails here",
      ],
    },
    { flags: ["--timeout", "0.001"] },
  ));

test("a loose file that does not compile, or does nothing, may belong with another", async () => {
  const cwd = folderWith({
    ...TWICE,
    ...under("class", {
      "a-main.js": 'require("./rule.js")',
      "a-rule.js": "exports.twice = (n) => 2 * n;",
      "b.js": ")",
      "c.js": js("0"),
      "d.js": RIGHT,
      "e/main.js": ")",
      "f/main.js": "exports.twice = (n) => 2 * n;",
    }),
  });
  assert.is((await gradeIn(cwd)).exitCode, 2);
  assert.equal(
    readRows(cwd).map(([name, percent, note]) => [name, percent, note.includes("with another")]),
    [
      ["a-main", "", false],
      ["a-rule", "", true],
      ["b", "", true],
      ["c", "0", false],
      ["d", "100", false],
      ["e", "0", false],
      ["f", "0", false],
    ],
  );
});

test("a last hand-in that is no program gets no grade if an earlier one has other files", async () => {
  const handIn = (id, name, time) => `class/${id}-9 - ${name} - Oct 2, 2026 ${time} AM`;
  const cwd = folderWith({
    ...TWICE,
    [`${handIn(1, "a", 1005)}/main.js`]: 'require("./rule.js")',
    [`${handIn(1, "a", 1006)}/rule.js`]: "exports.twice = (n) => 2 * n;",
    [`${handIn(2, "b", 1005)}/main.js`]: RIGHT,
    [`${handIn(2, "b", 1006)}/main.js`]: ")",
    [`${handIn(3, "c", 1005)}/first.js`]: RIGHT,
    [`${handIn(3, "c", 1006)}/second.js`]: HALF,
  });
  await gradeIn(cwd);
  const [a, b, c] = readRows(cwd).map((row) => row.join());
  assert.match(a, /^a,,.*an earlier one has other files: main\.js/);
  assert.match(b, /^b,0,.*handed in 2 times\. The last one counts: Oct 2, 2026 1006 AM/);
  assert.match(c, /^c,50,/);
});

test("if five hand in and nobody passes a case, only an empty submission gets a zero", async () => {
  const quiet = { solve: script("twice() { echo $((2 * $1)); }") };
  const several = (count, ...expected) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`s${at}`, [quiet, ...expected]]));
  const empty = [{ ".keep": "" }, 0, "empty"];
  await assertGrades({ ...several(5, "", "none of the 5 submissions passes a case"), empty });
  await assertGrades({ ...several(4, 0), empty });
  await assertGrades({ ...several(5, 0), z: [{ solve: upTo(1) }, 50] });

  const folders = Object.keys(several(5)).map((name) => under(`class/${name}`, quiet));
  const cwd = folderWith(Object.assign({}, TWICE, ...folders));
  await gradeIn(cwd);
  const page = read(cwd, "out/class.html");
  assert.is(page.match(/none of the 5/g).length, 1);
  assert.match(page, /students share.*5 students.*printed no output/s);
  assert.not.match(read(cwd, "out/feedback/s0.html"), "0%</bdi>");
});

testWith(["python3"], "a starter calls a student's function, whatever their file is called", () => {
  const twice = "def twice(n):\n    return 2 * n\n";
  const exercise = under("starters/python", {
    "main.py": "from solution import twice\nn = int(input())\nif n: print(twice(n))\n",
    "solution.py": "def twice(n):\n    pass  # TODO\n",
  });
  return assertGrades(
    {
      named: [{ "solution.py": twice }, 100, "added: main.py"],
      renamed: [{ "lab 1.py": twice }, 100, "lab 1.py was read as solution.py"],
      calledMain: [{ "main.py": twice }, 100, "main.py was read as solution.py"],
      tested: [{ "solution.py": `${twice}if __name__ == "__main__":\n    print(twice(9))` }, 100],
      whole: [{ "lab.py": "n = int(input())\nif n: print(2 * n)" }, 100],
      wrong: [{ "lab.py": twice.replace("2 *", "3 *") }, 0],
      otherName: [{ "lab.py": twice.replace("twice", "double") }, "", "does not fit"],
    },
    { exercise },
  );
});

test.run();
