import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith } from "../dev/testing/helpers.ts";
import { checkCat, checkHere, readRefusal } from "../dev/testing/in-process.ts";
import { canMeasureMemory } from "../process/limits.ts";

const PASS = "pass";
const WRONG = "wrong-output";
const NEW = "problem_format_version: 2023-07-draft\n";

/** `cat` differs from the answers in case and spaces, in a number, and in a word. */
function problem(yaml, files = {}) {
  const all = {
    "problem.yaml": yaml,
    "data/sample/1.in": "YES  1\n",
    "data/sample/1.ans": "yes 1\n",
    "data/secret/2.in": "1.001\n",
    "data/secret/2.ans": "1\n",
    "data/secret/deep/3.in": "other\n",
    "data/secret/deep/3.ans": "word\n",
    ...files,
  };
  return folderWith(
    Object.fromEntries(Object.entries(all).map(([path, text]) => [`cases/${path}`, text])),
  );
}

/** Accepts an output that has the text of its first flag, or else this text. */
const wants = (text) => `#!/bin/sh\ngrep -q -- "\${4:-${text}}" && exit 42\nexit 43\n`;

// biome-ignore format: one package a row
for (const [what, yaml, files, verdicts, note] of [
  ["the default validator", "", {}, [PASS, WRONG, WRONG], "cases is a Kattis package, so its output is compared as the default validator does it."],
  ["validator_flags", "validator_flags: float_tolerance 1e-2 case_sensitive", {}, [WRONG, PASS, WRONG], "The validator's flags are: float_tolerance 1e-2 case_sensitive."],
  ["a group's flags", "validator_flags: case_sensitive", { "data/secret/testdata.yaml": "output_validator_flags: float_absolute_tolerance 0.001" }, [WRONG, PASS, WRONG], "differ from case to case"],
  ["a file saved on Windows", Buffer.from("\ufeffname: x\r\nvalidator_flags: space_change_sensitive\r\n", "utf16le"), {}, [WRONG, WRONG, WRONG], "space_change_sensitive."],
  ["a validator that problem.yaml does not ask for", "validation: default", { "output_validators/v": wants("other") }, [PASS, WRONG, WRONG], "default validator"],
  ["its own validator", "validation: custom", { "output_validators/v/main": wants("other") }, [WRONG, WRONG, PASS], "so its own validator judges: cases/output_validators/v."],
  ["its own validator's flags", "validation: custom\nvalidator_flags: YES", { "output_validators/v": wants("other") }, [PASS, WRONG, WRONG], "flags are: YES."],
  ["two validators", "validation: custom", { "output_validators/a": wants("1"), "output_validators/b": wants("[0o]"), "output_validators/README.md": "" }, [WRONG, PASS, WRONG], "output_validators/a, cases/output_validators/b."],
  ["2023-07's validator", NEW, { "output_validator/v": wants("other") }, [WRONG, WRONG, PASS], "judges: cases/output_validator."],
  ["2023-07's nearest arguments", NEW, { "output_validator/v": wants("x"), "data/test_group.yaml": "output_validator_args: ['YES  1']", "data/secret/test_group.yaml": "output_validator_args: [oth]", "data/secret/deep/test_group.yaml": "hint: x", "data/secret/2.yaml": "output_validator_args: [1.001]" }, [PASS, PASS, PASS], "differ from case to case"],
  ["constants", `${NEW}constants: { word: other }`, { "output_validator/v": wants("{{word}}") }, [WRONG, WRONG, PASS], "judges: cases/output_validator."],
  ["constants that are not ASCII", `${NEW}constants: { word: { value: x, ar: نعم é } }`, { "output_validator/v": wants("{{word.ar}}"), "data/sample/1.in": "نعم é" }, [PASS, WRONG, WRONG], "judges: cases/output_validator."],
  ["a constant in a file that is not UTF-8", `${NEW}constants: { word: é }`, { "output_validator/v": Buffer.from(`#!/bin/sh\nprintf '\xff{{word}}' | cmp -s - "$1" && exit 42\nexit 43`, "latin1"), "data/sample/1.in": Buffer.of(0xff, 0xc3, 0xa9) }, [PASS, WRONG, WRONG], "its own validator"],
  ["constants in arguments", `${NEW}constants: { eps: 1e-2 }`, { "data/test_group.yaml": "output_validator_args: [float_tolerance, '{{eps}}']" }, [PASS, PASS, WRONG], "float_tolerance 1e-2"],
  ["empty settings and an anchor", "limits:\nconstants: ~\nx: &x { validator_flags: case_sensitive }\n<<: *x", {}, [WRONG, WRONG, WRONG], "flags are: case_sensitive."],
  ["scores", "type: scoring", {}, [PASS, WRONG, WRONG], "here a case only passes or fails"],
]) {
  test(`a Kattis package with ${what}`, async () => {
    const found = await checkCat(problem(yaml, files));
    assert.equal(found.verdicts, verdicts);
    assert.match(found.notes, note);
  });
}

test("a case's args, or its group's, go to the solution", async () => {
  const folder = folderWith({
    "cases/problem.yaml": NEW,
    "cases/data/secret/test_group.yaml": "args: [group]",
    "cases/data/secret/1.in": "",
    "cases/data/secret/1.ans": "group",
    "cases/data/secret/2.in": "",
    "cases/data/secret/2.yaml": "args: [my, own]",
    "cases/data/secret/2.ans": "my own",
  });
  assert.equal((await checkCat(folder, { command: ["echo"] })).verdicts, [PASS, PASS]);
});

test("a validator's build script runs in a copy of its folder", async () => {
  const folder = problem("validation: custom", {
    "output_validators/v/build": "#!/bin/sh\ncp source run",
    "output_validators/v/source": wants("other"),
  });
  assert.equal((await checkCat(folder)).verdicts, [WRONG, WRONG, PASS]);
  assert.not.ok(existsSync(join(folder, "cases/output_validators/v/run")));
});

test("a flag overrules the package, and a validator that is named still gets its flags", async () => {
  const folder = problem("validation: custom\nvalidator_flags: YES", {
    "output_validators/v": "#!/bin/sh\nexit 42",
    other: wants("x"),
  });
  const { verdicts, notes } = await checkCat(folder, { tolerance: 0.01 });
  assert.equal(verdicts, [WRONG, PASS, WRONG]);
  assert.is(
    notes,
    "cases is a Kattis package, but output is judged by --tolerance 0.01, as you asked.",
  );
  const validator = join(folder, "cases/other");
  assert.equal((await checkCat(folder, { validator })).verdicts, [PASS, WRONG, WRONG]);
});

test("each package in a contest is judged by its own rules, and so is a part of one", async () => {
  const folder = folderWith({
    "cases/a/problem.yaml": "",
    "cases/b/problem.yaml": "validator_flags: case_sensitive",
    ...Object.fromEntries(
      ["a/data/secret/1", "b/data/secret/1", "c/1"].flatMap((name) => [
        [`cases/${name}.in`, "A"],
        [`cases/${name}.ans`, "a"],
      ]),
    ),
  });
  assert.equal((await checkCat(folder)).verdicts, [PASS, WRONG, WRONG]);
  const fixtures = [join(folder, "cases/a/data/secret")];
  assert.equal((await checkCat(folder, { fixtures })).verdicts, [PASS]);
});

test("its time limit holds for the solution and not the validator, unless --timeout is given", async () => {
  const folder = problem(`${NEW}limits: { time_limit: 0.05 }`, {
    "output_validator/v": "#!/bin/sh\nexit 42",
  });
  const slow = { command: ["sleep", "0.3"], case: ["sample"] };
  const { verdicts, notes } = await checkCat(folder, slow);
  assert.equal(verdicts, ["timeout"]);
  assert.match(notes, "these options: --timeout 0.05");
  assert.equal((await checkCat(folder, { ...slow, timeout: 60 })).verdicts, [PASS]);
});

test("its memory limit holds where memory can be measured, unless --memory is given", async () => {
  const folder = problem("limits: { memory: 20 }");
  const holds =
    "const held = Buffer.alloc(2 ** 26, 1); setTimeout(() => console.log('yes', held[0]), 1000)";
  const large = { command: [process.execPath, "-e", holds], case: ["sample"] };
  const { verdicts, notes } = await checkCat(folder, large);
  assert.equal(verdicts, [canMeasureMemory() ? "memory-limit" : PASS]);
  assert.match(notes, canMeasureMemory() ? "--memory 20" : "20 MiB is not checked");
  if (canMeasureMemory())
    assert.equal((await checkCat(folder, { ...large, memory: 500 })).verdicts, [PASS]);
});

// biome-ignore format: one package a row
for (const [yaml, files, reason] of [
  ["validation: custom interactive", { "data/secret/no-answer.in": "" }, "problem.yaml says that the problem is interactive"],
  [`${NEW}type: [scoring, interactive]`, {}, "is interactive"],
  [`${NEW}type: multi-pass`, {}, "is multi-pass"],
  [`${NEW}type: submit-answer`, {}, "is submit-answer"],
  [NEW, { "data/secret/2.files/a": "" }, "2.in gives a solution files"],
  ["validation: custom", {}, "output_validators/ holds none"],
  ["validator_flags: float_tolerance", {}, "expected a number from 0 after float_tolerance"],
  ["validator_flags: loose", {}, "has no flag loose"],
  ["problem_format_version: 2099-01", {}, 'got "2099-01"'],
  ["a: [", {}, "problem.yaml is not valid YAML"],
  ["a: *nowhere", {}, "problem.yaml is not valid YAML: Unresolved alias"],
  [`a: &a [x, x]\n${[..."bcdefghi"].map((name, at) => `${name}: &${name} [${`*${"abcdefgh"[at]}, `.repeat(9)}]\n`).join("")}`, {}, "is not valid YAML: Excessive alias count"],
  ["a: 1\n---\nb: 2", {}, "is not valid YAML: Source contains multiple documents"],
  [`a: ${"[".repeat(20_000)}`, {}, "is not valid YAML"],
  [NEW, { "data/secret/test_group.yaml": "args: *nowhere" }, "test_group.yaml is not valid YAML"],
  ["- a list", {}, "problem.yaml must hold keys with their values"],
  ["limits: [1]", {}, 'has a wrong value for "limits"'],
  ["limits: { memory: 1 GB }", {}, 'has a wrong value for "limits.memory"'],
  ["limits: { time_limit: 0 }", {}, 'has a wrong value for "limits.time_limit"'],
  ["constants: { a }", { "data/testdata.yaml": "args: '{{a}}'" }, 'has a wrong value for "constants.a"'],
  ["type: &a [*a]", {}, 'has a wrong value for "type'],
  [NEW, { "data/secret/2.yaml": "output_validator_args: { a: b }" }, '2.yaml has a wrong value for "output_validator_args"'],
]) {
  test(`a Kattis package is refused: ${reason}, ${Object.keys(files)}`, async () =>
    assert.match(await readRefusal(problem(yaml, files)), reason));
}

test("an interactive problem is exit 2 with no verdict, whatever the flags", async () => {
  const folder = problem("validation: custom interactive");
  const { stdout, stderr, exitCode } = await checkHere(folder, ["--tokens", "--", "cat"]);
  assert.equal([stdout, exitCode], ["", 2]);
  assert.match(stderr, "says that the problem is interactive");
});

test.run();
