import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import * as assert from "uvu/assert";
import { test } from "#counting-uvu";
import { check, ECHO, folderWith, read, spawn, testWith } from "../dev/testing/helpers.ts";
import { findCases } from "./cases.ts";

const folderOf = (names) =>
  folderWith(
    Object.fromEntries(
      names.split(" ").map((name) => [name.replace("!", ""), name.endsWith("!") ? "\x7fELF" : ""]),
    ),
  );

function pairsIn(folder) {
  const { cases } = findCases(folder);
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
  ["samples", "sample_input_1.txt sample_output_1.txt", "sample_input_1.txt:sample_output_1.txt"],
  ["a folder a case", "sum-in-range/input.txt sum-in-range/expected_output.txt", "sum-in-range/input.txt:sum-in-range/expected_output.txt"],
  ["long extensions", "1.input 1.expected", "1.input:1.expected"],
  [".in files first", "a.in a.out in1.txt out1.txt", "a.in:a.out"],
  ["a compiled a.out", "1.in 1.out a.out!", "1.in:1.out"],
  ["a compiled a.out beside a.ans", "a.in a.ans a.out!", "a.in:a.ans"],
  ["Kattis", "problem.yaml generators/x.in data/sample/1.in data/sample/1.ans data/sample/1.out data/invalid_input/a.in data/invalid_output/b.in data/invalid_output/b.ans data/valid_output/c.in data/valid_output/c.out", "data/sample/1.in:data/sample/1.ans"],
]) {
  test(`layout: ${what}`, () => assert.is(pairsIn(folderOf(files)), pairs));
}

test("a Kattis package is known from inside its data, and only with its problem.yaml", () => {
  const files = "data/secret/1.in data/secret/1.ans data/secret/1.out";
  assert.is(pairsIn(join(folderOf(`problem.yaml ${files}`), "data/secret")), "1.in:1.ans");
  assert.throws(() => pairsIn(folderOf(files)), /both a \.out and a \.ans/);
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
  const { stdout, exitCode } = await check(folder, ["--", "cat"]);
  assert.match(
    stdout,
    /^FAIL input\/input00: .*HackerRank's layout: input\/input00\.txt with output\/output00\.txt/s,
  );
  assert.is(exitCode, 1);
  await check(folderWith({ "cases/input/input01.txt": "c" }, folder), ["--update", "--", "cat"]);
  assert.is(read(folder, "cases/output/output01.txt"), "c");
});

test("with no case, it shows the naming rules and what was there", async () => {
  const { stderr } = await check(folderOf("cases/q1.txt cases/a1.txt"), ["--", "cat"]);
  assert.match(
    stderr,
    /no case to run in cases\n.*holds a1\.txt, q1\.txt\n.*sum\.in with sum\.out/s,
  );
});

testWith(["mkfifo"], "a named pipe is refused as a case", async () => {
  const folder = folderWith({ ...ECHO, "cases/b.out": "" });
  await spawn("mkfifo", ["cases/b.in", "cases/other"], { cwd: folder });
  const { stderr, exitCode } = await check(folder, ["--", "cat"]);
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
