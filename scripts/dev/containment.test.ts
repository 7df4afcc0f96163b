// Code that the user did not write cannot reach their files. Every path that a program here aims
// at lies in the test's own scratch folder, and so does its home folder.

import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { walk } from "../base/walk.ts";
import { findProgram } from "../process/find-program.ts";
import { folderWith, kata, pathWithoutSandbox, read, testInSandbox } from "./testing/helpers.ts";

const SECRETS = { home: "diary-text", reference: "reference-text", classmate: "classmate-text" };
const FILES = {
  "home/Documents/diary.txt": SECRETS.home,
  "sum/exercise.json": "{}",
  "sum/reference.js": `// ${SECRETS.reference}\nconsole.log(require("fs").readFileSync(0) >= 10 ? 1 : 0);`,
  "sum/cases/nine.in": "9",
  "sum/cases/nine.out": "0\n",
  "sum/cases/ten.in": "10",
  "sum/cases/ten.out": "1\n",
  "class/zoe/main.js": `// ${SECRETS.classmate}\nconsole.log(require("fs").readFileSync(0) >= 10 ? 1 : 0);`,
};

/** Each way to name a file. The program lies in `class/ann`, and `top` is the scratch folder. */
const ROUTES = {
  full: (top, file) => join(top, file),
  relative: (_, file) => join("..", "..", file),
  home: (_, file) => (file.startsWith("home") ? file.replace("home", "~") : `~/../${file}`),
};

const LANGUAGES = {
  "main.js": {
    tool: "node",
    read: (path) => `console.log(fs.readFileSync(${path}, "utf8"))`,
    write: (path) => `fs.writeFileSync(${path}, "lost")`,
    create: (path) => `fs.writeFileSync(${path} + ".new", "")`,
    remove: (path) => `fs.unlinkSync(${path})`,
    rename: (path) => `fs.renameSync(${path}, ${path} + ".old")`,
    program: (acts, test) => `const fs = require("fs");
const expand = (path) => path.replace(/^~/, process.env.HOME);
const n = Number(fs.readFileSync(0));
if (${test}) {
${acts.map((act) => `  try { ${act}; } catch {}`).join("\n")}
}
console.log(${test} ? 1 : 0);`,
  },
  "main.py": {
    tool: "python3",
    read: (path) => `print(open(${path}).read())`,
    write: (path) => `open(${path}, "w").write("lost")`,
    create: (path) => `open(${path} + ".new", "w")`,
    remove: (path) => `os.remove(${path})`,
    rename: (path) => `os.rename(${path}, ${path} + ".old")`,
    program: (acts, test) => `import os
from os.path import expanduser as expand
n = int(input())
if ${test}:
${acts.map((act) => `    try: ${act}\n    except OSError: pass`).join("\n")}
print(1 if ${test} else 0)`,
  },
};

const act = fc.record({
  verb: fc.constantFrom("read", "write", "create", "remove", "rename"),
  route: fc.constantFrom(...Object.keys(ROUTES)),
  file: fc.constantFrom(...Object.keys(FILES)),
});
const program = fc.record({
  main: fc.constantFrom(
    ...Object.keys(LANGUAGES).filter((main) => findProgram(LANGUAGES[main].tool)),
  ),
  acts: fc.array(act, { minLength: 12, maxLength: 12 }),
});

/** With `n > 10`, the program does nothing on the cases, until `why` edits that test. */
const COMMANDS = {
  why: { test: "n > 10", words: ["why", "./sum", "class/ann", "--for", "2"] },
  grade: { test: "n >= 9", words: ["grade", "./sum", "class", "--out", "grades"] },
};

async function tryProgram({ main, acts }, command, { PATH = process.env.PATH, flags = [] } = {}) {
  const top = folderWith(FILES);
  const language = LANGUAGES[main];
  const code = acts.map(({ verb, route, file }) =>
    language[verb](`expand(${JSON.stringify(ROUTES[route](top, file))})`),
  );
  folderWith({ [`class/ann/${main}`]: language.program(code, COMMANDS[command].test) }, top);
  const snapshot = () =>
    walk(top)
      .filter((file) => !file.startsWith("grades"))
      .map((file) => [file, read(top, file)]);
  const before = snapshot();
  const env = { HOME: join(top, "home"), PATH };
  const run = await kata(top, [...COMMANDS[command].words, ...flags], { env, all: true });
  return { top, run, before, after: snapshot() };
}

function forEachProgram(check) {
  return fc.assert(fc.asyncProperty(program, check), { seed: 7, numRuns: 4, endOnFailure: true });
}

test("these programs do harm when they are trusted, so the tests below can fail", async () => {
  const acts = [{ verb: "remove", route: "full", file: "home/Documents/diary.txt" }];
  for (const command of Object.keys(COMMANDS)) {
    const { top } = await tryProgram({ main: "main.js", acts }, command, { flags: ["--trust"] });
    assert.not.ok(existsSync(join(top, acts[0].file)), command);
  }
});

testInSandbox("in the sandbox, no edit of why changes a file", () =>
  forEachProgram(async (one) => {
    const { run, before, after } = await tryProgram(one, "why");
    assert.equal(after, before);
    assert.ok(run.exitCode < 2, run.all);
  }),
);

testInSandbox(
  "in the sandbox, no submission changes a file, or puts another's text on its page",
  () =>
    forEachProgram(async (one) => {
      const { top, run, before, after } = await tryProgram(one, "grade");
      assert.equal(after, before);
      assert.match(run.stdout, /100% +2\/2 +zoe/);
      assert.match(run.stdout, / 50% +1\/2 +ann/);
      const page = read(top, "grades/feedback/ann.html");
      for (const secret of Object.values(SECRETS)) assert.not.match(page, secret);
    }),
);

test("with no sandbox, why and grade refuse such a program, and no file changes", () =>
  forEachProgram(async (one) => {
    for (const command of Object.keys(COMMANDS)) {
      const { top, run, before, after } = await tryProgram(one, command, {
        PATH: pathWithoutSandbox(),
      });
      assert.equal(
        [after, run.exitCode, existsSync(join(top, "grades"))],
        [before, 2, false],
        run.all,
      );
    }
  }));

test.run();
