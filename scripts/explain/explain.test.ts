// What is said of a run. The runs are made up, from the words that each language prints.

import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { findCases } from "../exercise/cases.ts";
import { findMismatch } from "../match/match.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { showFailure } from "../report/failure/text.ts";
import { createLogView } from "../report/view.ts";
import { CompileError } from "../solution/language.ts";
import { findLanguage } from "../solution/languages.ts";
import { explain } from "./explain.ts";

function failureOf({
  file = "main.py",
  code = "",
  input = "",
  expected = "5\n",
  exercise,
  ...ran
}) {
  const root = folderWith({ [file]: code, "t/a.in": input, "t/a.out": expected, "t/a.hint": "R." });
  const main = join(root, file);
  const source = { root, main, isFolder: false, candidates: [main] };
  const solution = { kind: "source", path: main, language: findLanguage(file), source };
  const stdout = Buffer.from(ran.stdout ?? "");
  const stderr = Buffer.from(ran.stderr ?? "");
  const run = { exit: 0, ...ran, stdout, stderr };
  const wanted = Buffer.from(expected);
  const attempt = { run, expected: wanted, exitCode: 0, stdout: findMismatch(wanted, stdout, {}) };
  const limits = { timeout: 2, maxOutput: ran.maxOutput ?? 1 };
  const testCase = { ...findCases(join(root, "t")).cases[0], limits, comparing: {}, exercise };
  return explain({ solution, testCase, attempt, built: {} }, "en");
}

/** The kinds of all its sentences, and whether the hint follows. */
async function told(facts) {
  const { summary, advice, hint } = await failureOf(facts);
  return [...summary, ...advice].map(({ kind }) => kind).join(" ") + (hint ? " +hint" : "");
}

test("a cause that the output proves is named, in place of the hint", async () => {
  // biome-ignore format: one cause a row
  for (const [file, code, input, expected, stdout, kind] of [
    ["main.js", "", "", "Ann\n", "[object Object]\n", "printed-object"],
    ["main.js", "", "", "Ann\n", "Hi [object Promise]\n", "printed-promise"],
    ["main.js", "", "", "sum 3\n", "sum NaN\n", "printed-nan"],
    ["main.js", "a === undefined", "", "sum 3\n", "sum undefined\n", "printed-no-value"],
    ["main.py", "", "", "7\n", "<bound method A.f of <__main__.A object at 0x7f>>\n", "printed-function"],
    ["main.py", "name = input()\nprint('Hi {name}')", "Ann\n", "Hi Ann\n", "Hi {name}\n", "printed-placeholder"],
    ["main.py", "n = input(\n  'Number: '\n)", "5\n", "5\n", "Number: 5\n", "printed-question"],
    ["main.go", "", "", "Ann\n", "%!d(string=Ann)\n", "printed-format"],
    ["Main.java", "", "", "Ann\n", "User@1b6d3586\n", "printed-object"],
    ["main.pl", "", "", "2 5\n", "ARRAY(0x55d5)\n", "printed-object"],
    ["main.c", "", "Ann\n", "Ann: 3\n", "Ann\n: 3\n", "kept-line-end"],
    ["main.c", "", "Ann\r\n", "Ann: 3\n", "Ann\r: 3\n", "kept-line-end"],
    ["main.rs", "", "Ann\n", '"Ann"\n', '"Ann\\n"\n', "kept-line-end"],
  ])
    assert.is(await told({ file, code, input, expected, stdout }), kind, stdout);
});

test("what may be a task's own answer gets no cause, and keeps its hint", async () => {
  // biome-ignore format: one coincidence a row
  for (const [file, code, input, expected, stdout] of [
    ["main.py", "", "9\n", "5\n", "4.5\n"],
    ["main.py", "", "9\n", "4\n", "4.0\n"],
    ["main.py", "print('Input too large')", "9\n", "81\n", "Input too large\n"],
    ["main.py", "# input('Sum: ')\nprint('Sum: ', 5)", "", "6\n", "Sum: 5\n"],
    ["main.c", "", "1\n", "one\n", "two\n"],
    ["main.c", "", "1 2", "2\n", "1\n"],
    ["main.c", "", "\ufeff1\r\n", "2\n", "1\n"],
    ["main.c", "", "1\n", "1 1\n", "11\n"],
    ["main.c", "", "", "0\n", "4294967295\n"],
    ["main.py", "", "1\n5\n", "6\n", "15\n"],
    ["main.py", "", "", "1 2\n", "[1, 2]\n"],
    ["main.py", "print('None')", "", "7\n", "None\n"],
    ["main.py", "", "none\n", "enon\n", "None\n"],
    ["main.py", "a = 1; print('{a}')", "", "{b}\n", "{a}\n"],
    ["main.py", "print('{empty}')", "", "7\n", "{empty}\n"],
    ["main.py", "print('TODO: milk')", "", "DONE: milk\n", "TODO: milk\n"],
    ["main.c", "", "", "7\n", "undefined\n"],
    ["main.js", "", "[object Object]\n", "15\n", "[object Object]\n"],
    ["main.py", "x =- 1\nif a == 1 or 2: pass", "", "7\n", "8\n"],
  ])
    assert.is(await told({ file, code, input, expected, stdout }), "differs +hint", stdout);
});

test("a difference is described only by what holds of all of it", async () => {
  for (const [stdout, kinds, stderr] of [
    ["", "nothing-printed"],
    ["", "nothing-printed", "read: Sum: 12\nok\n"],
    ["", "answer-on-stderr", "Sum: 12\nok\n"],
    ["Sum: 12\nok", "no-final-line-end try-flag"],
    ["Sum:  12\nok\n", "only-whitespace try-flag"],
    ["Sum:12\nok\n", "only-whitespace"],
    ["Sum: 1 2\nok\n", "differs"],
    ["SUM: 12\nOk\n", "only-case"],
    ["\ufeffSum: 12\nok\n", "only-invisible"],
    ["Sum: \x1b[33m12\x1b[39m\nok\n", "only-colour"],
    ["Sum: 12\n", "stops-early"],
    ["Sum: 1", "differs"],
    ["Sum: 12\nok\nbye\n", "more-follows"],
    [[0xe9], "not-utf-8"],
  ])
    assert.is(await told({ expected: "Sum: 12\nok\n", stdout, stderr }), `${kinds} +hint`, stdout);
  assert.is(await told({ expected: "1", stdout: "12" }), "differs +hint");
});

test("an extra line is called an extra line, whatever it holds", async () => {
  const expected = "5\n5\n";
  assert.is(await told({ expected, stdout: "ability None\n5\n5\n" }), "extra-line +hint");
  assert.is(await told({ expected, stdout: "5\n5\nNone\n" }), "more-follows +hint");
  assert.is(await told({ expected, stdout: "None\n5\n" }), "printed-no-value");
});

test("a wrong label beside the right number gets no hint about that number", async () => {
  const facts = { exercise: {}, input: "Ann\n", expected: "Ann has 7\nBonus: 100\n" };
  for (const [stdout, kinds] of [
    ["Ann has 7\nExtra points: 100\n", "wrong-label"],
    ["Ann has 7\nBONUS: 100\n", "only-case"],
    ["Ann has 7\nExtra points: 120\n", "differs +hint"],
    ["Bob has 7\nBonus: 100\n", "differs +hint"],
    ["Ann has 7\nAnn has 100\n", "differs +hint"],
  ])
    assert.is(await told({ ...facts, stdout }), kinds, stdout);
});

test("when all the output is right, it says that only the exit status differs", async () => {
  const kinds = "only-status-differs wrong-status how-status-is-set +hint";
  assert.is(await told({ file: "main.c", stdout: "5\n", exit: 2 }), kinds);
  assert.is(await told({ file: "main.c", stdout: "6\n", exit: 2 }), "wrong-status +hint");
});

test("a flag is offered only if the output would match with it", async () => {
  for (const [expected, stdout, flag] of [
    ["a\n", "a \n", "--ignore-whitespace"],
    ["a b\n", "a\nb\n", "--tokens"],
    ["0.333333\n", "0.3333\n", "--tolerance 0.001"],
    ["0.3\n", "0.4\n", undefined],
    ["100000\n", "100001\n", undefined],
  ])
    assert.is((await failureOf({ expected, stdout })).advice[0]?.flag, flag);
});

test("a runtime's error is said again in plain words, beside the hint", async () => {
  // biome-ignore format: one error a row
  for (const [stderr, meaning] of [
    ["EOFError: EOF when reading a line", "error-no-line"],
    ["ValueError: invalid literal for int() with base 10: '4.5'", "error-not-a-number"],
    ["KeyError: 'index out of range'", "error-key"],
    ["TypeError: '>=' not supported between instances of 'str' and 'int'", "error-text-and-number"],
    ["Unhandled exception:\nFormatException: Invalid radix-10 number (at character 1)\nx\n^", "error-not-a-number"],
    ['panic: strconv.Atoi: parsing "5\\n": invalid syntax', "error-line-end"],
    ["main.rb:3:in `<main>': undefined method `-' for nil:NilClass (NoMethodError)", "error-no-value"],
    ["thread 'main' panicked at main.rs:2:5:\nindex out of bounds: the len is 1", "error-index"],
  ])
    assert.is(await told({ stderr: `${stderr}\n`, exit: 1 }), `crashed ${meaning} +hint`, stderr);
});

test("an uncaught exception of C++ is known in the words of both libraries", async () => {
  const gnu = "terminate called after throwing an instance of 'x'\n  what():  ";
  const llvm = "libc++abi: terminating due to uncaught exception of type ";
  // biome-ignore format: one error a row
  for (const [stderr, meaning] of [
    [`${gnu}stoi`, "error-not-a-number"],
    [`${gnu}map::at`, "error-key"],
    [`${llvm}std::invalid_argument: stoi: no conversion`, "error-not-a-number"],
    [`${llvm}std::out_of_range: vector`, "error-index"],
    [`${llvm}std::out_of_range: map::at:  key not found`, "error-key"],
    ["libc++abi.dylib: terminating with uncaught exception of type std::out_of_range: vector", "error-index"],
    ["Assertion failed: (n > 0), function main, file main.cpp, line 3.", "crash-abort"],
  ])
    assert.is(await told({ stderr: `${stderr}\n`, stdout: "6\n", exit: "SIGABRT" }), `ended-by-signal said-before ${meaning} +hint`, stderr);
});

test("a program's own words, a status or a limit prove no cause", async () => {
  const warning = "Use of uninitialized value at main.pl line 12.\n";
  for (const [ran, kinds] of [
    [{ exit: 1, stderr: "Error: index too large\n" }, "wrong-status said-before"],
    [{ exit: 3 }, "wrong-status"],
    [{ exit: "SIGKILL" }, "ended-by-signal buffered"],
    [{ stoppedFor: "timeout" }, "timed-out buffered"],
    [{ stoppedFor: "timeout", stdout: "6\n", stderr: warning }, "timed-out said-before"],
    [{ stoppedFor: "timeout", stderr: "fatal error: cu" }, "timed-out buffered"],
    [{ stoppedFor: "memory-limit", stdout: "6\n" }, "out-of-memory-limit"],
    [{ stoppedFor: "output-limit", stderr: "y\n" }, "flooded-stderr"],
    [{ stoppedFor: "output-limit", stdout: "5", maxOutput: 2 ** -20 }, "flooded low-limit"],
  ])
    assert.is(await told(ran), `${kinds} +hint`);
  assert.is(await told({ exit: "SIGSEGV" }), "ended-by-signal crash-memory buffered +hint");
  assert.is(await told({ exit: 3221225620 }), "wrong-status crash-arithmetic +hint");
});

test("a crash is placed at the innermost call that is in the solution", async () => {
  const calls = ['"main.py", line 1', '"main.py", line 2', '"/usr/lib/python3/main.py", line 3']
    .map((place) => `  File ${place}, in f\n`)
    .join("");
  const stderr = `Traceback (most recent call last):\n${calls}MyError: 1\n`;
  const { place, hint } = await failureOf({ stderr, exit: 1, code: "main()\n  show(x)\nend()" });
  assert.equal([place, hint], [{ file: "main.py", line: 2, text: "show(x)" }, "R."]);
});

test("a compiler's first error is explained, and no later one, warning or quoted line", async () => {
  // biome-ignore format: one error a row
  for (const [output, kind = "first-error-first"] of [
    ["main.dart:3:9: Error: The non-ASCII character '٢' (U+0662) can't be used", "build-foreign-character"],
    ["main.dart:3:9: Error: Expected ';' after this.\nmain.dart:4:1: Error: Undefined name 'a'.", "build-expected-semicolon"],
    ["Main.java:3: error: ';' expected", "build-expected-semicolon"],
    ['  File "main.py", line 2\nSyntaxError: expected \':\'', "build-expected-colon"],
    ["main.dart:3:9: Error: A value of type 'double' can't be assigned to a variable of type 'int'.", "build-wrong-type"],
    ['  File "main.py", line 2\nIndentationError: expected an indented block', "build-indentation"],
    ['  File "main.py", line 2\nSyntaxError: \'(\' was never closed', "build-unclosed"],
    ["SyntaxError: (unicode error) 'utf-8' codec can't decode byte 0xe3 in position 0", "build-not-utf-8"],
    ["./b.go:2:23: invalid UTF-8 encoding", "build-not-utf-8"],
    ["# kata\n./a.go:60:3: declared and not used: taken", "build-unused"],
    ["a.c:1:1: warning: incompatible types\na.c:2:1: error: ‘x’ undeclared (first use in this function)", "build-unknown-name"],
    ["a.c:1:1: error: something new\na.c:2:1: error: ‘x’ undeclared (first use in this function)"],
    ['a.c:1:1: error: something new\n    1 | puts("mismatched types")'],
    ["a.c:1:1: error: expected ‘;’, ‘,’ or ‘)’ before ‘x’"],
    ["SyntaxError: missing ) after argument list"],
  ]) {
    const { advice } = await explain({ solution: {}, error: new CompileError(output) }, "en");
    assert.equal(advice, [{ kind }], output);
  }
});

test("wherever standard error is cut, its heading says so", async () => {
  const notes = Array.from({ length: 300 }, (_, at) =>
    `note ${at} ${"x".repeat(at === 0 ? 900 : 0)}`.trim(),
  );
  const failure = await failureOf({ stdout: "6\n", stderr: `${notes.join("\n")}\n` });
  for (const rows of [8, 10, 14, 22, Infinity]) {
    const lines = showFailure(failure, { ...createLogView(ENGLISH), columns: 80, rows });
    const shown = lines.filter((line) => line.includes("│ note")).length;
    assert.ok(lines.length <= rows);
    assert.ok(lines.includes(`  Standard error (${shown} of 300 lines shown)`), lines.join("\n"));
    assert.is(lines.at(-1), "  Hint: R.");
  }
});

test("a dry run of an update names the files, and gives no hint", async () => {
  const cwd = folderWith({ "t/a.in": "1\n", "t/a.out": "2\n", "t/a.hint": "R.", "t/b.in": "3\n" });
  const words = "check --fixtures t --update --dry-run --reporter json -- cat".split(" ");
  const { cases } = JSON.parse((await kataHere(cwd, words)).stdout);
  assert.equal(
    cases.map(({ summary, hint }) => [summary, hint]),
    [
      ["--update would change t/a.out.", undefined],
      ["--update would create t/b.out.", undefined],
    ],
  );
  assert.match(cases[0].details, /expected 1 │ 2\n +actual +1 │ 1/);
});

test("what is unusual in an input is shown", async () => {
  for (const [input, text] of [
    ["1", "1<no line end>"],
    ["\ufeff1 \n", "<byte order mark>1·"],
    ["1\r\n", "1<CR>"],
  ])
    assert.is((await failureOf({ input })).input.lines[0].text, text);
});

test.run();
