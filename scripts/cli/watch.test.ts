import { appendFileSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { check, ECHO, folderWith, kata, read, record, until } from "../dev/testing/helpers.ts";

/** Calls back with a function that writes files, and waits for a report with that ending. */
async function watching(folder, args, edits, options) {
  const child = check(folder, ["--watch", "--jobs", "1", ...args], { all: true, ...options });
  await follow(child, folder, edits);
}

async function follow(child, folder, edits) {
  const heard = record(child.all);
  async function after(files, ending) {
    const before = heard().length;
    folderWith(files, folder);
    await until(`it says ${ending}`, () =>
      [ending, "Watching"].every((text) => heard().includes(text, before)),
    );
  }
  try {
    await edits(after);
  } finally {
    child.kill("SIGINT");
  }
  assert.is((await child).exitCode, 130);
}

test("it runs again on each change, last failures first, and survives broken files", async () => {
  const folder = folderWith();
  const [order, stray] = ["work/order", "cases/out.txt"].map((path) =>
    JSON.stringify(join(folder, path)),
  );
  folderWith(
    {
      "cases/a.in": "a",
      "cases/a.out": "a\n",
      "cases/b.in": "b",
      "cases/b.out": "B\n",
      "work/main.ts": `import { show } from "../lib/show"; const fs = require("fs"), text = fs.readFileSync(0, "utf8"); fs.appendFileSync(${order}, text); fs.writeFileSync(${stray}, text); console.log(show(text));`,
      "lib/show.ts": "export const show = (text) => text;",
    },
    folder,
  );
  await watching(folder, ["work"], async (after) => {
    await after({}, "1 passed, 1 failed\n");
    rmSync(join(folder, "work/order"));
    await after(
      { "lib/show.ts": "export const show = (text) => text.toUpperCase();" },
      "1 passed, 1 failed\n",
    );
    assert.match(read(folder, "work/order"), /ba$/);
    await after({ "cases/a.out": "A\n" }, "2 passed, 0 failed\n");
    await after({ "cases/new/c.in": "c" }, "c.in has no expected output");
    await after({ "cases/new/c.out": "C\n" }, "3 passed, 0 failed\n");
    await after({ "work/main.ts": ")" }, "0 passed, 1 failed\n");
  });
});

test("it follows a suite's kata.json, cases and sources, and not what its build writes", async () => {
  const build = ["sh", "-c", 'cp main.sh made.sh; echo >> "$ROUNDS"'];
  const suite = { fixtures: "t", input: "q", expected: "a", build, command: ["sh", "made.sh"] };
  const manifest = (keys) => ({ "kata.json": JSON.stringify({ suites: [{ ...suite, ...keys }] }) });
  const folder = folderWith({ ...manifest(), "main.sh": "cat", "t/1.q": "x", "t/1.a": "X" });
  const env = { ROUNDS: join(folderWith(), "rounds") };
  const child = kata(folder, ["check", "--watch"], { all: true, env });
  await follow(child, folder, async (after) => {
    await after({}, "0 passed, 1 failed\n");
    await after({ "main.sh": "tr x X" }, "1 passed, 0 failed\n");
    await after({ "t/2.q": "y", "t/2.a": "Y" }, "1 passed, 1 failed\n");
    await after(manifest({ ignoreCase: true }), "2 passed, 0 failed\n");
    const rounds = read(env.ROUNDS);
    await sleep(700);
    assert.is(read(env.ROUNDS), rounds);
  });
});

test("it sees an import that was missing or broken at the start being mended", async () => {
  const folder = folderWith({ ...ECHO, "work/main.ts": 'import "../lib/a.js"' });
  await watching(folder, ["work"], async (after) => {
    await after({}, "Could not resolve");
    await after({ "lib/a.ts": 'import "./b"', "lib/b.ts": ")" }, "b.ts:1");
    await after({ "lib/b.ts": 'console.log("hello")' }, "1 passed, 0 failed\n");
  });
});

test("it sees folders go and come back, and its builds do not pile up", async () => {
  const solution = { "work/main.sh": "#!/bin/sh\ncat" };
  const folder = folderWith({ ...ECHO, ...solution });
  const temporary = folderWith();
  async function edits(after) {
    await after({}, "1 passed, 0 failed\n");
    for (const [name, files, complaint] of [
      ["work", solution, "no file or folder work"],
      ["cases", ECHO, "there is none at cases"],
    ]) {
      rmSync(join(folder, name), { recursive: true });
      await after({}, complaint);
      await after(files, "1 passed, 0 failed\n");
    }
    await after({ "work/main.sh": "#!/bin/sh\necho no" }, "0 passed, 1 failed\n");
    assert.not.match(readdirSync(temporary, { recursive: true }).join(), "build");
  }
  await watching(folder, ["work"], edits, { env: { TMPDIR: temporary } });
});

test("it checks again when a data file changes, comes or goes", async () => {
  const folder = folderWith({ ...ECHO, "work/main.sh": "#!/bin/sh\ncat data/*.txt" });
  await watching(folder, ["work"], async (after) => {
    await after({}, "0 passed, 1 failed\n");
    await after({ "work/data/a.txt": "hello\n" }, "1 passed, 0 failed\n");
    await sleep(300);
    await after({ "work/data/a.txt": "no\n" }, "0 passed, 1 failed\n");
    await after({ "work/data/a.txt": "", "work/data/b.txt": "hello\n" }, "1 passed, 0 failed\n");
    await sleep(300);
    rmSync(join(folder, "work/data/b.txt"));
    await after({}, "0 passed, 1 failed\n");
  });
});

test("a file that each round writes, such as a log of its output, starts no endless rounds", async () => {
  const runs = join(folderWith(), "runs");
  const folder = folderWith({ ...ECHO, "work/main.sh": `#!/bin/sh\necho run >> ${runs}; cat` });
  const child = check(folder, ["--watch", "work"], { all: true });
  child.all.on("data", (said) => appendFileSync(join(folder, "work/log.txt"), said));
  await follow(child, folder, async () => {
    await until("it rests", () => existsSync(runs) && Date.now() - statSync(runs).mtimeMs > 700);
  });
});

test("it goes on when the current folder has been deleted and put back", async () => {
  const files = { ...ECHO, "main.sh": "#!/bin/sh\ncat" };
  const folder = folderWith(files);
  const child = check(folder, ["--watch", "main.sh"], { all: true });
  const heard = record(child.all);
  await follow(child, folder, async (after) => {
    await after({}, "1 passed, 0 failed\n");
    rmSync(folder, { recursive: true });
    await until("it misses the folder", () => heard().includes(`the folder ${folder} is gone`));
    await after(files, "1 passed, 0 failed\n");
    // This time, no round sees the folder gone.
    rmSync(folder, { recursive: true });
    await after({ ...files, "main.sh": "#!/bin/sh\necho no" }, "0 passed, 1 failed\n");
    await after(files, "1 passed, 0 failed\n");
  });
});

test("it follows the sources beside a file, and the files that a command names", async () => {
  const folder = folderWith({
    ...ECHO,
    "work/main.js": 'console.log(require("./word.js"))',
    "work/word.js": 'module.exports = "no"',
    "said.txt": "no\n",
  });
  await watching(folder, ["work/main.js", "--", "cat", "said.txt"], async (after) => {
    await after({}, "0 passed, 2 failed\n");
    await after({ "work/word.js": 'module.exports = "hello"' }, "1 passed, 1 failed\n");
    await after({ "said.txt": "hello\n" }, "2 passed, 0 failed\n");
  });
});

test("it sees a script that a shell solution sources, and sleeps through its own report", async () => {
  const runs = join(folderWith(), "runs");
  const folder = folderWith({
    ...ECHO,
    "work/kata.json": '{ "command": ["sh", "solve.sh"] }',
    "work/solve.sh": `echo run >> ${runs}; . ../lib/say.sh`,
    "lib/say.sh": "echo no",
  });
  await watching(folder, ["work", "--reporter", "json=work/last.report"], async (after) => {
    await after({}, "0 passed, 1 failed\n");
    await after({ "lib/say.sh": "echo hello" }, "1 passed, 0 failed\n");
    await sleep(300);
    assert.is(read(runs), "run\nrun\n");
  });
});

test.run();
