import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { walk } from "../base/walk.ts";
import { ECHO, folderWith, read, spawn, testWith } from "../dev/testing/helpers.ts";
import { checkHere } from "../dev/testing/in-process.ts";
import { ENGLISH } from "../messages/en/index.ts";
import { say } from "../messages/message.ts";
import { findCases, readHint } from "./cases.ts";
import { readPatternText } from "./pattern.ts";
import { sortFiles } from "./sorting.ts";

function contentOf(name) {
  if (name.endsWith("!")) return "\x7fELF";
  return name.endsWith(".yaml") ? "" : name.endsWith(".code") ? "0" : name;
}

const folderOf = (names) =>
  folderWith(
    Object.fromEntries(names.split(" ").map((name) => [name.replace("!", ""), contentOf(name)])),
  );

function pairsIn(folder, reading) {
  const { cases } = findCases(folder, reading);
  return cases
    .map(
      ({ inputFile, outputFile }) =>
        `${relative(folder, inputFile)}:${relative(folder, outputFile)}`,
    )
    .join(" ");
}

// biome-ignore format: one layout a row; a name that ends in ! is a compiled program
for (const [what, files, pairs] of [
  ["upper case", "a.in a.out B.IN B.OUT", "a.in:a.out B.IN:B.OUT"],
  ["stray upper case", "a.in a.out a.OUT LOG.OUT NOTES.IN", "a.in:a.out"],
  ["HackerRank", "input/input00.txt output/output00.txt main.py", "input/input00.txt:output/output00.txt"],
  ["numbered", "in1.txt ans1.txt out1.txt in10.txt out10.txt in2.txt out2.txt", "in1.txt:ans1.txt in2.txt:out2.txt in10.txt:out10.txt"],
  ["numbered, among other files", "in1.txt out1.txt input.txt input.py index.txt main.out!", "in1.txt:out1.txt"],
  ["two folders", "in/01.txt out/01.txt", "in/01.txt:out/01.txt"],
  ["two folders, with extensions", "in/01.in out/01.out", "in/01.in:out/01.out"],
  ["the .txt that Notepad adds", "a.in a.out.txt b.in.txt b.out.txt", "a.in:a.out.txt b.in.txt:b.out.txt"],
  ["samples", "sample_input_1.txt sample_output_1.txt", "sample_input_1.txt:sample_output_1.txt"],
  ["a folder a case", "sum-in-range/input.txt sum-in-range/expected_output.txt", "sum-in-range/input.txt:sum-in-range/expected_output.txt"],
  ["long extensions", "1.input 1.expected", "1.input:1.expected"],
  ["two layouts", "a.in a.out in1.txt out1.txt", "a.in:a.out in1.txt:out1.txt"],
  ["HackerRank beside .in files", "a.in a.out input/input00.txt output/output00.txt", "a.in:a.out input/input00.txt:output/output00.txt"],
  [".expected beside .out", "a.in a.out b.in b.expected", "a.in:a.out b.in:b.expected"],
  ["a case called no-answer", "in/1.txt out/1.txt in/no-answer.txt out/no-answer.txt", "in/1.txt:out/1.txt in/no-answer.txt:out/no-answer.txt"],
  ["cases called empty-input and empty-output", "in/empty-input.txt in/empty-output.txt out/empty-input.txt out/empty-output.txt", "in/empty-input.txt:out/empty-input.txt in/empty-output.txt:out/empty-output.txt"],
  ["role words in names", "in-no-answer.txt out-no-answer.txt time-out.input time-out.output", "in-no-answer.txt:out-no-answer.txt time-out.input:time-out.output"],
  ["both in one folder called input", "input/in1.txt input/out1.txt", "input/in1.txt:input/out1.txt"],
  ["what a script saved", "a.in a.out a.output b.in b.expected b.output", "a.in:a.out b.in:b.expected"],
  ["beside a compiler's out/", "input/in1.txt input/out1.txt out/Main.class", "input/in1.txt:input/out1.txt"],
  ["numbers that are not Polygon's", "1.in 1.expected 1.a 10", "1.in:1.expected"],
  ["two spellings", "in1.txt out1.txt input1.txt output1.txt", "in1.txt:out1.txt input1.txt:output1.txt"],
  ["Polygon", "tests/01 tests/01.a tests/100 tests/100.a libm.a libm", "tests/01:tests/01.a tests/100:tests/100.a"],
  ["Polygon's examples", "1 1.a example.01 example.01.a", "1:1.a example.01:example.01.a"],
  ["a compiled a.out", "1.in 1.out a.out!", "1.in:1.out"],
  ["a compiled a.out beside a.ans", "a.in a.ans a.out!", "a.in:a.ans"],
  ["Kattis", "problem.yaml generators/x.in data/sample/1.in data/sample/1.ans data/sample/1.out data/invalid_input/a.in data/invalid_output/b.in data/invalid_output/b.ans data/valid_output/c.in data/valid_output/c.out", "data/sample/1.in:data/sample/1.ans"],
]) {
  test(`layout: ${what}`, () => assert.is(pairsIn(folderOf(files)), pairs));
}

test("a Kattis package is known from inside its data, and only with its problem.yaml", () => {
  const files = "data/secret/1.in data/secret/1.ans data/secret/1.out";
  assert.is(pairsIn(join(folderOf(`problem.yaml ${files}`), "data/secret")), "1.in:1.ans");
  assert.throws(() => pairsIn(folderOf(files)), /two expected outputs/);
});

const notesOn = (files, reading) =>
  findCases(folderOf(files), reading).notes.map((note) => say(ENGLISH, note));

// biome-ignore format: one folder a row
for (const [files, note] of [
  ["in/a.txt out/a.txt in/a.env", "Not used, because a case cannot set variables: in/a.env."],
  ["a.in a.out input/input00.txt", "Left out, with no expected output: input/input00.txt."],
  ["in1.txt ans1.txt out1.txt", "Left out, because the case has another such file: out1.txt."],
  ["a.in a.out in/1.json out/1.json", "These look like inputs in another layout: in/1.json. To read them, add:"],
  ["01 01.a", "Cases were found in the layout: 01 with 01.a."],
  ["problem.yaml data/secret/1.in data/secret/1.ans attachments/1.in", "Left out, because a Kattis package does not run solutions on them: attachments/1.in."],
]) {
  test(`the report on ${files}`, () => assert.ok(notesOn(files).includes(note), String(notesOn(files))));
}

test("files that are no cases get no note", () => {
  assert.equal(
    notesOn("a.in a.out a.hint a.ar.hint stages.json stages.ar.json main.py x.env b.out!"),
    [],
  );
});

// biome-ignore format: one folder a row
for (const [files, pairs] of [
  ["in/a.txt out/a.txt in/empty-input.txt in/empty-output.txt", "in/a.txt:out/a.txt in/empty-input.txt:out/empty-input.txt in/empty-output.txt:out/empty-output.txt"],
  ["in/no-answer.txt", "in/no-answer.txt:out/no-answer.txt"],
  ["a.in a.expected b.in", "a.in:a.expected b.in:b.expected"],
  ["a.in a.ans b.in", "a.in:a.ans b.in:b.ans"],
  ["in/1.in expected/1.out in/2.in", "in/1.in:expected/1.out in/2.in:expected/2.out"],
  ["in1.txt ans1.txt in-no-output.txt", "in-no-output.txt:ans-no-output.txt in1.txt:ans1.txt"],
  ["input/input00.txt", "input/input00.txt:output/output00.txt"],
  ["01 02", "01:01.a 02:02.a"],
  ["B.IN", "B.IN:B.OUT"],
  ["a.in a.out notes-in-brief.txt", "a.in:a.out"],
  ["problem.yaml data/secret/1.in", "data/secret/1.in:data/secret/1.ans"],
]) {
  test(`new expected files for ${files}`, () => assert.is(pairsIn(folderOf(files), { allowNew: true }), pairs));
}

test("--input names further inputs, which stay inputs whatever their names say", () => {
  for (const [input, files, pairs] of [
    ["inp", "1.inp 1.out 2.INP 2.ans", "1.inp:1.out 2.INP:2.ans"],
    ["txt", "no-answer.txt no-answer.out", "no-answer.txt:no-answer.out"],
    ["inp", "in.inp in.out out.inp out.out", "in.inp:in.out out.inp:out.out"],
    ["json", "1.json 1.out a.in a.out kata.json stages.json", "1.json:1.out a.in:a.out"],
  ])
    assert.is(pairsIn(folderOf(files), { input: [`*.${input}`] }), pairs);
});

test("a case's name is its input's path, without .txt, or without the .in of a usual pair", () => {
  const folder = folderOf("a.in a.out b.in b.expected c.inp c.out in/d.txt out/d.txt 01 01.a");
  const { cases } = findCases(folder, { input: ["*.inp"] });
  assert.is(cases.map(({ name }) => name).join(" "), "01 a b.in c in/d");
});

test("a file that could mean two things is refused", () => {
  for (const [files, allowNew, message] of [
    ["in/input.txt out/input.txt", true, "out/input.txt could be the expected output of"],
    ["a.in a.out a.expected", false, "has two expected outputs"],
    ["in1.txt ans1.txt expected1.txt", false, "has two expected outputs"],
  ])
    assert.throws(() => pairsIn(folderOf(files), { allowNew }), new RegExp(message));
});

const told = (input, expected, more) => ({
  input: input && [readPatternText(input)],
  expected: expected && readPatternText(expected),
  ...more,
});

// biome-ignore format: one folder a row
for (const [input, expected, files, pairs, names] of [
  ["json", "parsed", "a.json a.parsed g/b.json g/b.parsed x.in x.out", "a.json:a.parsed g/b.json:g/b.parsed", "a g/b"],
  ["*.dat", "ans*", "1.dat ans1 g/2.dat g/ans2", "1.dat:ans1 g/2.dat:g/ans2", "1 g/2"],
  ["bril", "live.out", "f.bril f.live.out f.cprop.out", "f.bril:f.live.out", "f"],
  ["bril", "ssa.bril", "f.bril f.ssa.bril", "f.bril:f.ssa.bril", "f"],
  ["src/*.c", "want/*.txt", "src/a.c want/a.txt src/g/b.c want/g/b.txt c.c", "src/a.c:want/a.txt src/g/b.c:want/g/b.txt", "a g/b"],
  ["*/q", "*/a", "sum/q sum/a", "sum/q:sum/a", "sum"],
  ["*", "*.good", "a a.good a.code", "a:a.good", "a"],
  ["t(*).c++", "t[*]", "t(1).c++ t[1]", "t(1).c++:t[1]", "1"],
  ["{c,h}", "txt", "a.c a.txt b.h b.txt", "a.c:a.txt b.h:b.txt", "a b"],
  [undefined, "result", "a.in a.out a.result", "a.in:a.result", "a"],
]) {
  test(`--input ${input} --expected ${expected}`, () => {
    const folder = folderOf(files);
    assert.is(pairsIn(folder, told(input, expected)), pairs);
    assert.is(findCases(folder, told(input, expected)).cases.map(({ name }) => name).join(" "), names);
  });
}

test("a pattern has one *, and stays inside the folder", () => {
  for (const text of [
    "",
    ".",
    "*.*",
    "**/a",
    "in/a.txt",
    "../*.out",
    "/*.out",
    "a//*",
    "{a,*}",
    "{a",
    "*/",
  ])
    assert.throws(() => readPatternText(text), /Expected an extension/, text);
});

test("a file that fits the user's pattern and has no partner is refused, or is new", () => {
  for (const [rules, files, message] of [
    [told("json"), "a.json a.out b.json", /b\.json has no expected output: write \S+b\.out/],
    [told("json"), "a.json a.parsed", /--input '\*\.json' --expected '\*\.parsed'$/],
    [told("json", "parsed"), "a.json a.parsed b.json", /write \S+b\.parsed/],
    [told("json", "parsed"), "a.json a.parsed b.parsed", /b\.parsed has no input/],
    [told("txt", "txt"), "a.txt", /a\.txt fits two cases/],
  ])
    assert.throws(() => pairsIn(folderOf(files), rules), message);
  const rules = told("in/*.c", "want/*.txt", { allowNew: true });
  assert.is(pairsIn(folderOf("in/g/a.c"), rules), "in/g/a.c:want/g/a.txt");
});

test("with a .code and no expected output, the expected output is what is said to be missing", () => {
  const isOnlyThat = ({ message }) => /^\S+a\.in has no expected output[^\n]*$/.test(message);
  assert.throws(() => pairsIn(folderOf("a.in a.code")), isOnlyThat);
});

// biome-ignore format: one folder a row
for (const [files, ...readings] of [
  ["in/a.in in/a.out out/a.out", "in/a.in:in/a.out", "in/a.in:out/a.out"],
  ["a.in a.out a.ans", "a.in:a.ans", "a.in:a.out"],
  ["input1.in output1.out", "input1.in:output1.out"],
  ["a.in a.out sum_input.txt sum_output.txt", "sum_input.txt:sum_output.txt"],
  ["a.in a.out t_input_1.txt t_output_1.txt t_input_2.txt t_output_2.txt", "t_input_1.txt:t_output_1.txt t_input_2.txt:t_output_2.txt"],
  ["a.in a.out g/inputs/x g/expected/x", "g/inputs/x:g/expected/x"],
]) {
  test(`${files} is refused, and each line of flags that is offered gives one reading`, () => {
    const folder = folderOf(files);
    let offers = [];
    assert.throws(() => pairsIn(folder), ({ message }) => {
      offers = [...message.matchAll(/--input '(.*)' --expected '(.*)'/g)];
      return true;
    });
    const read = offers.map(([, input, expected]) => {
      const { cases } = sortFiles(folder, walk(folder), told(input, expected), () => false);
      return cases.map((one) => `${one.input}:${one.output}`).sort().join(" ");
    });
    assert.equal(read, readings);
  });
}

test("a hint, its translations and a status are read in every layout", () => {
  for (const [files, name] of [
    ["a.in a.out", "a"],
    ["a.in a.expected", "a"],
    ["in/a.txt out/a.txt", "in/a"],
    ["in/a.txt out/a.txt", "out/a"],
    ["01 01.a", "01"],
  ]) {
    const extras = { [`${name}.hint`]: "en", [`${name}.ar.hint`]: "ar", [`${name}.code`]: "3" };
    const [one] = findCases(folderWith(extras, folderOf(files))).cases;
    assert.equal(
      [readHint(one), readHint(one, "ar"), readHint(one, "fr"), one.exitCode],
      ["en", "ar", "en", 3],
    );
  }
  const [plain, dotted] = findCases(folderOf("a.in a.out a.ar.in a.ar.out a.ar.hint")).cases;
  assert.equal([readHint(plain, "ar"), readHint(dotted)], ["", "a.ar.hint"]);
  assert.throws(() => pairsIn(folderOf("a.in a.out b.ar.hint")), /b\.ar\.hint has no input/);
});

test("caseFiles has all that a check reads", () => {
  const files = "a.ar.hint a.code a.err a.hint a.in a.out stages.ar.json stages.json";
  const folder = folderOf(`${files} notes.md`);
  const found = findCases(folder).caseFiles.map((file) => relative(folder, file));
  assert.is(found.sort().join(" "), files);
});

test("a numbered case that lacks a part is refused", () => {
  assert.throws(
    () => pairsIn(folderOf("in1.txt out1.txt in2.txt")),
    /in2\.txt has no expected output/,
  );
  assert.throws(() => pairsIn(folderOf("in1.txt out1.txt ans2.txt")), /ans2\.txt has no input/);
});

test("the report names the layout, rejects a wrong answer in it, and updates it", async () => {
  const folder = folderWith({ "cases/input/input00.txt": "a", "cases/output/output00.txt": "b" });
  const { stdout, exitCode } = await checkHere(folder, ["--", "cat"]);
  assert.match(
    stdout,
    /^FAIL input\/input00: .*the layout: input\/input00\.txt with output\/output00\.txt/s,
  );
  assert.is(exitCode, 1);
  await checkHere(folderWith({ "cases/input/input01.txt": "c" }, folder), [
    "--update",
    "--",
    "cat",
  ]);
  assert.is(read(folder, "cases/output/output01.txt"), "c");
});

test("with no case, it shows the naming rules and what was there", async () => {
  const { stderr } = await checkHere(folderOf("cases/q1.txt cases/a1.txt"), ["--", "cat"]);
  assert.match(
    stderr,
    /no case to run in cases\n.*holds a1\.txt, q1\.txt\n.*sum\.in with sum\.out/s,
  );
});

testWith(["mkfifo"], "a named pipe is refused as a case", async () => {
  const folder = folderWith({ ...ECHO, "cases/b.out": "" });
  await spawn("mkfifo", ["cases/b.in", "cases/other"], { cwd: folder });
  const { stderr, exitCode } = await checkHere(folder, ["--", "cat"]);
  assert.equal(
    [stderr.match(/\S+ is not a regular file/g), exitCode],
    [["cases/b.in is not a regular file"], 2],
  );
});

(process.platform === "linux" ? test : test.skip)(
  "what is no case does not stop the run",
  async () => {
    const folder = folderOf("a.in a.out");
    const latin1 = (name) => Buffer.from(join(folder, name), "latin1");
    symlinkSync("loop", join(folder, "loop"));
    mkdirSync(latin1("café"));
    writeFileSync(latin1("café/é.txt"), "");
    const deep = "d/".repeat(1500);
    folderWith({ [`${deep}b.in`]: "", [`${deep}b.out`]: "" }, folder);
    assert.equal(
      findCases(folder).cases.map(({ name }) => name),
      ["a", `${deep}b`],
    );
    await spawn("rm", ["-r", "d"], { cwd: folder });

    for (const name of ["é.in", "é.out"]) writeFileSync(latin1(name), "");
    assert.throws(() => findCases(folder), /is not valid UTF-8: rename it/);
  },
);

test.run();
