// From a started folder to a finished one.

import { chmodSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { folderWith, kata, lastLine, read, sh, spawn } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { readWholeAnswer } from "../dev/toolchains/starters.ts";
import { findExercise } from "../exercise/find.ts";
import { loadWords } from "./lang.ts";
import { resolveNames } from "./names.ts";
import { offerNextSteps } from "./offers.ts";

const LESSON = join(HOME, "fixtures/score/lesson/empty-input-means-100-and-5.out");
const ANSWER = read(HOME, "exercises/score/answers/typescript/main.ts");
const CASES = JSON.parse(read(HOME, "fixtures/score/stages.json")).stages.map(({ cases }) => cases);
const TOTAL = CASES.flat().length;

/** A folder that holds `mine`, which was started for score. */
function started(files) {
  const cwd = folderWith({ "mine/kata.json": '{ "exercise": "score" }', "mine/below/a.txt": "" });
  return [cwd, folderWith(files, join(cwd, "mine"))];
}
const script = (text) => ({ "solve.sh": `#!/bin/sh\n${text}` });
/** Only `run`, and another environment, need a process of their own. */
const run = (cwd, words, options) =>
  (options || words.startsWith("run") ? kata : kataHere)(cwd, words.split(" "), options);

test("a started folder is checked from inside, below and outside, and stops at its stage", async () => {
  const [outside, inside] = started(script("echo wrong"));
  for (const [cwd, words] of [
    [inside, "check"],
    [inside, "check score"],
    [inside, "check solve.sh"],
    [inside, "check mine"],
    [join(inside, "below"), "check"],
    [outside, "check mine"],
  ]) {
    const { stdout, exitCode } = await run(cwd, words);
    assert.match(stdout, "[✗···] Stage 1 of 4, The lesson: 0 of 1 case passed\n");
    assert.equal(
      [lastLine(stdout), exitCode],
      [`0 passed, 1 failed, ${TOTAL - 1} skipped`, 1],
      words,
    );
  }
  for (const [words, failed] of [
    ["check mine --all", TOTAL],
    ["check score mine", TOTAL],
    ["check mine --stage 2", CASES[1].length],
    ["check mine --stage 3 --stage 2", CASES[1].length + CASES[2].length],
  ]) {
    assert.is(lastLine((await run(outside, words)).stdout), `0 passed, ${failed} failed`, words);
  }
  const [, rerun] = /Rerun: (.*)/.exec((await run(inside, "check --stage 2")).stdout);
  assert.is(
    lastLine((await spawn("sh", ["-c", rerun], { cwd: inside })).stdout),
    "0 passed, 1 failed",
  );
});

test("the lesson's own program is praised, and told what stage 2 adds", async () => {
  const [, cwd] = started(script(`cat '${LESSON}'`));
  const { stdout } = await run(cwd, "check --reporter json=a.json --reporter junit=a.xml");
  assert.match(
    stdout,
    /^Well done: you have solved the lesson itself.*Hint: [^\n]*read two lines.*\n\[✓✗··\] Stage 2 of 4/s,
  );
  assert.is(stdout.match(/Hint:/g).length, 1);
  assert.is(stdout.match(/^FAIL/gm).length, CASES[1].length);
  const { cases, skipped } = JSON.parse(read(cwd, "a.json"));
  assert.equal(
    cases.map(({ name, stage }) => [name, stage]),
    CASES.slice(0, 2).flatMap((names, at) => names.map((name) => [name, at + 1])),
  );
  assert.is(skipped, TOTAL - cases.length);
  assert.is(read(cwd, "a.xml").match(/<skipped/g).length, skipped);
});

test("a started folder stops at the first timeout", async () => {
  const [, cwd] = started(script("sleep 3600"));
  const { stdout } = await run(cwd, "check --stage 2 --timeout 0.2");
  assert.match(stdout, /: timeout\n.*still running/);
  assert.is(lastLine(stdout), `0 passed, 1 failed, ${CASES[1].length - 1} skipped`);
});

test("the reference is never taken for the learner's solution", async () => {
  const [outside] = started(script(""));
  assert.match(
    (await run(outside, "check score --stage 1")).stdout,
    /reference solution, and not yours.*\n.* check\n1 passed, 0 failed\n$/,
  );
  const { stdout } = await run(join(outside, "mine"), "check rpg --case lesson/cast");
  assert.match(stdout, /not yours.*\n.* check\n1 passed/);
});

test("after the last stage come compare, the answer and the next exercise, and each works", async () => {
  const [outside, cwd] = started(readWholeAnswer("score", "typescript"));
  const { stdout, exitCode } = await run(cwd, "check");
  assert.match(stdout, /^\[✓✓✓✓\] All 4 stages pass/);
  assert.equal([lastLine(stdout), exitCode], [`${TOTAL} passed, 0 failed`, 0]);
  assert.not.match(stdout, "console.log");

  const [compare, answer, page, next] = stdout.match(/^ {2}\S.*/gm);
  const paste = async (command) => (await spawn("sh", ["-c", command], { cwd })).stdout;
  assert.match(await paste(`${compare} --runs 2`), "No difference in 2 inputs");
  assert.is(await paste(answer), ANSWER);
  assert.match(page, /compare \. answer --reporter html=compare\.html$/);
  const status = (await run(cwd, "status")).stdout;
  const [easiest] = /^\S+(?= +not started$)/m.exec(status);
  assert.ok(status.endsWith(`start ${easiest} python ../${easiest}-python\n`), status);
  await paste(next);
  const [, afterScore] = /^score .*\n(\S+)/m.exec(status);
  assert.equal(readdirSync(outside).sort(), ["mine", `${afterScore}-typescript`].sort());
});

test("status shows every exercise, easiest first, and stores nothing", async () => {
  const [cwd] = started(script(`cat '${LESSON}'`));
  folderWith(
    { "w/kata.json": '{ "exercise": "wumpus" }', "w/main.js": ")", "odd/kata.json": "{" },
    cwd,
  );
  const before = readdirSync(cwd, { recursive: true });
  const { stdout, exitCode } = await run(cwd, "status");
  assert.match(
    stdout,
    /^score +mine +\[✓✗··\] +stage 2 of 4: Reading the input$.*^rpg +not started$.*^characters +not started$.*^wumpus +w +\S+ +does not compile$.*\n\nCannot check odd: .*To go on:\n.* check mine\n$/ms,
  );
  assert.equal([exitCode, readdirSync(cwd, { recursive: true })], [0, before]);
});

test("run connects the learner's solution to its streams, flags and status", async () => {
  const [outside, inside] = started(script('read line; echo "$line $*"; exit 7'));
  for (const [cwd, words, printed] of [
    [inside, "run", "hi \n"],
    [inside, "run --loud", "hi --loud\n"],
    [outside, "run mine", "hi \n"],
    [outside, "run rpg mine --seed 1", "hi --seed 1\n"],
  ]) {
    const { stdout, exitCode } = await run(cwd, words, { input: "hi\n" });
    assert.equal([stdout, exitCode], [printed, 7], words);
  }
  assert.is((await run(inside, "run score", { input: "" })).stdout, read(LESSON));
  assert.match((await run(inside, "run score --explain", { input: "" })).stderr, "The bonus is");
  assert.is((await run(inside, "run answer", { input: "" })).stdout, read(LESSON));
  assert.match((await run(outside, "run score mine/below/a.txt")).stderr, "run --case");
  const broken = await run(started({ "main.js": ")" })[1], "run");
  assert.match(broken.stderr, /compile-error.*main\.js:1/s);
  assert.is(broken.exitCode, 1);
});

test("a failure points at the line that was answered wrongly, with the reference's state and draws", async () => {
  const name = "rules/bats-drop-you-in-a-random-room";
  const expected = join(HOME, "fixtures/wumpus", `${name}.out`);
  const { stdout } = await kataHere(HOME, [
    "check",
    "wumpus",
    "--case",
    name,
    ...sh(`sed s/15/10/ '${expected}'`),
  ]);
  assert.match(
    stdout,
    /│ start\n {2}> │ move 2\n.*In our solution\n.*you 1, Wumpus 20.*pick\(20\)=14/s,
  );
});

test("answer picks the learner's language, and never saves over a file", async () => {
  const [outside, inside] = started({ "main.dart": "" });
  const dart = read(HOME, "exercises/score/answers/dart/main.dart");
  assert.is((await run(inside, "answer")).stdout, dart);
  assert.is((await run(inside, "answer ts")).stdout, ANSWER);
  assert.is((await run(outside, "answer score")).stdout, ANSWER);
  assert.match((await run(outside, "answer characters go")).stdout, "// ---- abilities.go ----");
  assert.match(
    (await run(outside, "answer score go")).stderr,
    'typescript, dart or python, but not in "go"',
  );

  assert.is((await run(inside, "answer --save .")).exitCode, 2);
  assert.is(read(inside, "main.dart"), "");
  await run(inside, "answer --save ../ours");
  assert.is(read(outside, "ours/main.dart"), dart);
});

test("answer and reference name ours, unless a file has that name", async () => {
  const verdicts = async (cwd) => {
    const { stdout } = await run(cwd, "check score answer reference --stage 1 --reporter json");
    return JSON.parse(stdout).solutions.map(({ solution, passed }) => `${solution} ${passed}`);
  };
  assert.equal(await verdicts(folderWith()), ["answer 1", "reference 1"]);
  assert.equal(await verdicts(folderWith({ answer: "#!/bin/sh" })), ["answer 0", "reference 1"]);
});

test("several started folders are each checked on every case", async () => {
  const [outside] = started(script(""));
  folderWith({ "kata.json": '{ "exercise": "score" }', ...script("") }, join(outside, "yours"));
  const { stdout } = await run(outside, "check mine yours");
  assert.is(lastLine(stdout), `0 passed, ${2 * TOTAL} failed`);
  assert.is(stdout.match(/^FAIL /gm).length, 3, "only the detailed failures have a line");
});

test("the word answer is in the language of the solution beside it", async () => {
  const cwd = folderWith({ "main.dart": "", "bin/dart": "#!/bin/sh\nexit 1" });
  chmodSync(join(cwd, "bin/dart"), 0o755);
  const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  const words = "check score main.dart answer --stage 1 --reporter csv";
  // This Dart builds nothing, and the report still names the language.
  assert.match((await run(cwd, words, { env })).stdout, /^answer,.*,Dart,/m);
});

test("status finds the folder that it is in, and those up to two folders down", async () => {
  const solution = { "kata.json": '{ "exercise": "score" }', ...script("") };
  const cwd = folderWith();
  for (const path of ["a/two", "a/b/three"]) folderWith(solution, join(cwd, path));
  const folders = async (cwd) => (await run(cwd, "status")).stdout.match(/(?<=^score +)\S+/gm);
  assert.equal(await folders(cwd), ["a/two"]);
  assert.equal(await folders(folderWith({}, join(cwd, "a/two/below"))), [".."]);
});

test("the next step keeps the human language, and says where the lesson's starter is", async () => {
  const [solution] = resolveNames(["score", folderWith({ "main.js": "" })], {}).solutions;
  const named = { exercise: findExercise("score"), solutions: new Map([solution]), by: "learner" };
  await loadWords("ar");
  const { what, command } = offerNextSteps(named, false).at(-1);
  await loadWords("en");
  assert.equal(command.slice(-5), ["start", "rpg", "javascript", "--lang", "ar"]);
  assert.equal(
    [what.kind, what.choices.toSorted()],
    ["offer-next-plain", ["elm", "python", "typescript"]],
  );
});

test.run();
