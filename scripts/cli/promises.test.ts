// The manual's smaller promises.

import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  BIN,
  check,
  ECHO,
  folderWith,
  inTerminal,
  kata,
  makeCases,
  read,
  readScreen,
  scripts,
  sh,
  testAtTerminal,
} from "../dev/testing/helpers.ts";
import { checkHere, verdictsHere } from "../dev/testing/in-process.ts";

const reportOf = async (folder, args) =>
  JSON.parse((await checkHere(folder, ["--reporter", "json", ...args])).stdout);

test("TypeScript's types are not checked, and JavaScript may be of either format", async () => {
  const solutions = {
    "a.ts": 'const word: number = "hello"; console.log(word);',
    "b.mjs": 'console.log(await "hello");',
    "c.cjs": 'require("node:console").log("hello");',
  };
  const folder = folderWith({ ...ECHO, ...solutions });
  assert.equal(await verdictsHere(folder, Object.keys(solutions)), ["pass", "pass", "pass"]);
});

test("each file of a case counts, and only a strict/ at the top is left out", async () => {
  const rows = [
    ["a-code", "exit 3", { code: "3\n" }, "pass"],
    ["b-other-code", "exit 0", { code: "3\n" }, "wrong-exit"],
    ["c-no-err", "echo note >&2", {}, "pass"],
    ["d-err", "echo note >&2", { err: "\ufeffnote\r\n" }, "pass"],
    ["e-other-err", "echo note >&2", { err: "other\n" }, "wrong-output"],
    ["f-hint", "echo no", { hint: Buffer.from("\ufeffSay é.", "utf16le") }, "wrong-output"],
    ["g/strict/a", "", {}, "pass"],
    ["strict/a", "", {}],
    ["node_modules/a", "", {}],
    [".hidden/a", "", {}],
  ];
  const files = rows.flatMap(([name, script, more]) =>
    Object.entries({ in: script, out: "", ...more }).map(([end, text]) => [
      `cases/${name}.${end}`,
      text,
    ]),
  );
  const { cases, notes } = await reportOf(folderWith(Object.fromEntries(files)), ["--", "sh"]);
  assert.equal(
    cases.map(({ name, verdict }) => [name, verdict]),
    rows.flatMap(([name, , , verdict]) => (verdict ? [[name, verdict]] : [])),
  );
  assert.is(cases[5].hint, "Say é.");
  assert.match(notes.join(), "--strict");
});

test("a huge hint and a huge input are cut short, and a huge expected file is refused", async () => {
  const folder = folderWith({
    ...makeCases(["", "x"], ["", "x"], ["first\n", "x"]),
    "cases/0.hint": "word ".repeat(1_000_000),
    "cases/1.hint": `a${" ".repeat(80_000)}b`,
  });
  truncateSync(join(folder, "cases/2.in"), 2 ** 21);
  const [long, spaced, huge] = (await reportOf(folder, sh(""))).cases;
  assert.equal([long.hint.length, spaced.hint], [2001, "a"]);
  assert.match(huge.details, /│ first\n.*… more lines/s);

  truncateSync(join(folder, "cases/2.out"), 2 ** 31 + 1);
  const { stderr, exitCode } = await checkHere(folder, sh(""));
  assert.match(stderr, "at most 512 MiB");
  assert.is(exitCode, 2);
});

test("--update takes one solution and neither --watch nor --bail, and creates no .err", async () => {
  const folder = folderWith({ "cases/a.in": "a", one: "#!/bin/sh", two: "#!/bin/sh" });
  for (const words of ["one two", "one --watch", "one --bail"]) {
    const { exitCode } = await checkHere(folder, ["--update", ...words.split(" ")]);
    assert.equal([exitCode, existsSync(join(folder, "cases/a.out"))], [2, false], words);
  }
  await checkHere(folder, ["--update", ...sh("cat; echo note >&2")]);
  assert.equal(
    [read(folder, "cases/a.out"), existsSync(join(folder, "cases/a.err"))],
    ["a", false],
  );
});

test("the limits are 16 MiB and 10 seconds, unless others are given", async () => {
  const folder = scripts(...[1, 0].map((less) => `head -c ${16 * 2 ** 20 - less} /dev/zero`));
  assert.equal(await verdictsHere(folder, ["--", "sh"]), ["wrong-output", "output-limit"]);
  assert.match((await kata(folder, ["check", "--help"])).stdout, /--timeout [^-]*default: 10\)/);
});

test("a crash gets its cause and its hint, in every report", async () => {
  const frames = "yes '    at main (main.go:2)' | head -3000 >&2";
  const folder = scripts(`${frames}; echo 'fatal error: stack overflow' >&2; ${frames}; exit 2`);
  folderWith({ "cases/0.hint": "A rule." }, folder);
  for (const reporter of ["pretty", "json", "junit", "github", "html"]) {
    const { stdout } = await checkHere(folder, ["--reporter", reporter, "--", "sh"]);
    assert.match(stdout, "It crashed with exit status 2: fatal error: stack overflow", reporter);
    assert.match(stdout, "A rule.", reporter);
  }
});

testAtTerminal("a terminal shows one failure, cut to fit the screen", async () => {
  const noise = `yes '${"and on, ".repeat(12)}' | head -99`;
  const cwd = folderWith({
    "kata.json": '{ "exercise": "wumpus" }',
    "solve.sh": `#!/bin/sh\n${noise}; ${noise} >&2`,
  });
  const { stdout } = await inTerminal([process.execPath, BIN, "check", "--stage", "11"], { cwd });
  const lines = readScreen(stdout);
  const screen = lines.join("\n");
  assert.ok(lines.length <= 22 && lines.every((line) => stringWidth(line) <= 80), screen);
  assert.match(screen, /In our solution.*Hint: .*Stage 11/s);
  assert.is(screen.match(/^FAIL /gm).length, 1);
});

test("FORCE_COLOR colours a log, and a page has no script and needs no other file", async () => {
  const attack = "<script src=x></script><img src=x>";
  const cwd = folderWith({ ...ECHO, mine: `#!/bin/sh\necho '${attack}'` });
  const args = ["mine", "--reporter", "html=a.html"];
  assert.match((await check(cwd, args, { env: { FORCE_COLOR: "1" } })).stdout, "\x1b[31m");
  assert.match(read(cwd, "a.html"), "&lt;script");
  assert.not.match(read(cwd, "a.html"), /<(script|img|iframe)\b|href="(?!#|data:)|@import|url\(/);
});

test.run();
