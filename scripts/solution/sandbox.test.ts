// What a contained program can reach. Each one here aims only at this test's own scratch folder.

import { chmodSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { listNames } from "../base/paths.ts";
import { readProc } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import {
  folderWith,
  kata,
  pathWithoutSandbox,
  read,
  testInSandbox,
  until,
} from "../dev/testing/helpers.ts";
import { withVariables } from "../dev/testing/variables.ts";
import { findSandboxProblem } from "../process/sandbox.ts";
import { Builds } from "./build.ts";
import { runProgram } from "./run.ts";
import { fromPath } from "./solution.ts";

const LIMITS = { timeout: 60, maxOutput: 1 };
const KINDS = ["edit", "submission"];
const script = (text) => ({ solve: `#!/bin/sh\n${text}\n` });
const withBuild = (build, command) => ({
  "kata.json": JSON.stringify({ build: ["sh", "-c", build], command: ["sh", "-c", command] }),
});

/** The runs of a contained program, with a home folder of the test's own. */
function runContained(kind, files, { runs = 1, env = {}, hidden = [], limits = LIMITS } = {}) {
  return withVariables({ HOME: folderWith(), ...env }, async () => {
    const builds = new Builds();
    const containment = { kind, isSandboxed: true, hidden };
    try {
      const built = await builds.build({ ...fromPath(folderWith(files)), containment });
      if (built instanceof Error) throw built;
      const results = [];
      while (results.length < runs) results.push(await runProgram(built, { limits }));
      return results;
    } finally {
      await builds.dispose();
    }
  });
}

async function printed(kind, files, options?) {
  return (await runContained(kind, files, options)).map(({ stdout }) => stdout).join("");
}

/** A folder on the PATH with these programs. */
function installIn(prefix, programs) {
  folderWith({ "lib/data": "from lib\n" }, prefix);
  for (const [name, text] of Object.entries(programs)) {
    folderWith({ [`bin/${name}`]: `#!/bin/sh\n${text}\n` }, prefix);
    chmodSync(join(prefix, "bin", name), 0o755);
  }
  return join(prefix, "bin") + delimiter + process.env.PATH;
}

function findMarked(mark) {
  return listNames("/proc").filter((pid) => readProc(`${pid}/cmdline`).includes(mark));
}

test("a bubblewrap that is refused, or that contains nothing, is no sandbox", async () => {
  const bwrap = 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"';
  const passThrough = installIn(folderWith(), { bwrap });
  for (const PATH of [pathWithoutSandbox(), passThrough, folderWith()])
    assert.ok((await withVariables({ PATH }, findSandboxProblem))?.length > 0, PATH);
});

testInSandbox("the probe trusts a sandbox that works", async () => {
  assert.is(await findSandboxProblem(), undefined);
});

for (const kind of KINDS) {
  testInSandbox(`${kind}: a build and a run change nothing outside their own folders`, async () => {
    const outside = folderWith({ file: "mine" });
    const harm = `echo no > ${outside}/file; touch ${outside}/new; rm ${outside}/file; echo tried`;
    assert.is(await printed(kind, withBuild(harm, harm), { env: { HOME: outside } }), "tried\n");
    assert.equal([readdirSync(outside), read(outside, "file")], [["file"], "mine"]);
  });

  testInSandbox(
    `${kind}: a run may write in its own folders, and the next run finds them clean`,
    async () => {
      const code =
        'for d in . ~ "$TMPDIR" /tmp /dev/shm; do printf x >> $d/tally; cat $d/tally; done';
      assert.is(await printed(kind, script(code), { runs: 2 }), "xxxxx".repeat(2));
    },
  );

  testInSandbox(`${kind}: a run has no network, and sees no other process`, async () => {
    const server = createServer((socket) => socket.end());
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const code = `const pids = require("fs").readdirSync("/proc").filter(Number);
require("net").connect(${server.address().port}, "127.0.0.1")
  .on("connect", () => console.log("connected"))
  .on("error", () => console.log(pids.join() === "1," + process.pid));`;
    const said = await printed(kind, { "main.js": code }).finally(() => server.close());
    assert.is(said, "true\n");
  });
}

testInSandbox(
  "a submission reads neither the home folder, nor our exercises, nor what is hidden",
  async () => {
    const home = folderWith({
      secret: "home\n",
      "tools/answers/a": "hidden\n",
      "tools/b": "file\n",
    });
    const PATH = installIn(join(home, "tools"), { tool: 'cat "$(dirname "$0")/../lib/data"' });
    const hidden = [join(home, "tools/answers"), join(home, "tools/b")];
    const other = join(folderWith({ secret: "other\n" }), "secret");
    const files = [
      join(home, "secret"),
      `${hidden[0]}/a`,
      hidden[1],
      other,
      join(HOME, "package.json"),
    ];
    const reading = `cat ${files.join(" ")} 2> /dev/null; echo "$TOKEN"`;
    const solution = { "kata.json": JSON.stringify({ command: ["tool"] }) };
    const options = { env: { HOME: home, PATH, TOKEN: "secret" }, hidden };
    assert.is(await printed("submission", solution, options), "from lib\n");
    const both = {
      "kata.json": JSON.stringify({ build: ["tool"], command: ["sh", "-c", reading] }),
    };
    assert.is(await printed("submission", both, options), "\n");
    assert.is(
      await printed("submission", withBuild(`(${reading}) > seen`, "cat seen"), options),
      "\n",
    );
  },
);

testInSandbox("a submission cannot make a folder visible by naming a program in it", async () => {
  const prefix = folderWith();
  installIn(prefix, { tool: "echo ran" });
  const solution = { "kata.json": JSON.stringify({ command: [join(prefix, "bin/tool")] }) };
  assert.instance(await printed("submission", solution).catch((error) => error), Refusal);
});

testInSandbox("a link that a build or a run leaves does not make us read for it", async () => {
  const secret = join(folderWith({ secret: "secret\n" }), "secret");
  const byBuild = withBuild(`ln -s ${secret} link; mkfifo pipe`, "cat link; echo done");
  assert.is(await printed("submission", byBuild), "done\n");
  for (const trap of [`ln -s ${secret}`, "mkfifo"]) {
    const byRun = script(`${trap} "$OUTPUT_PATH"; echo done`);
    assert.is(await printed("submission", byRun, { runs: 2 }), "done\ndone\n");
  }
});

testInSandbox("a submission of any size runs in a copy", async () => {
  const stray = Array.from({ length: 1001 }, (_, at) => [`stray/${at}`, ""]);
  const files = {
    ...script("printf x >> tally; printf y >> stray/999; cat tally stray/999"),
    ...Object.fromEntries(stray),
  };
  assert.is(await printed("submission", files, { runs: 2 }), "xyxy");
});

testInSandbox("the limits and a program's ending are the same inside", async () => {
  const hold = "globalThis.kept = Buffer.alloc(200 * 2 ** 20, 1); setTimeout(() => {}, 60_000);";
  for (const [files, limits, expected] of [
    [script("kill -SEGV $$"), {}, ["SIGSEGV", undefined]],
    [script("exit 139"), {}, [139, undefined]],
    [script("sleep 3600"), { timeout: 0.1 }, ["SIGKILL", "timeout"]],
    [script("yes"), {}, ["SIGKILL", "output-limit"]],
    [{ "main.js": hold }, { memory: 150 }, ["SIGKILL", "memory-limit"]],
  ]) {
    const runs = await runContained("submission", files, {
      runs: 2,
      limits: { ...LIMITS, ...limits },
    });
    for (const { exit, stoppedFor } of runs) assert.equal([exit, stoppedFor], expected);
  }
});

testInSandbox(
  "no output is lost when a program's exit is noticed before its last words",
  async () => {
    // While we are busy, the server's reply and the output both wait to be read.
    const busy = setInterval(() =>
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15),
    );
    const said = await printed("submission", script("sleep 0.005; echo a"), { runs: 8 }).finally(
      () => clearInterval(busy),
    );
    assert.is(said, "a\n".repeat(8));
  },
);

testInSandbox("what a run leaves running ends with it, however it hides", async () => {
  const mark = `3600.${process.pid}1`;
  const code = `cat /proc/*/comm | grep -c sleep; (env -i setsid sleep ${mark} > /dev/null 2>&1 &)`;
  assert.is(await printed("submission", script(code), { runs: 2 }), "0\n0\n");
  assert.equal(findMarked(mark), []);
});

testInSandbox("a submission ends when kata does, even by SIGKILL", async () => {
  const mark = `3600.${process.pid}2`;
  const cwd = folderWith({
    "sum/exercise.json": "{}",
    "sum/cases/a.in": "",
    "sum/cases/a.out": "1\n",
    "class/one/solve": `#!/bin/sh\n(env -i setsid sleep ${mark} &); sleep ${mark}\n`,
  });
  const words = ["grade", "./sum", "class", "--out", "grades", "--timeout", "3600"];
  const child = kata(cwd, words, { env: { HOME: folderWith(), TMPDIR: folderWith() } });
  await until("both sleep", () => findMarked(mark).length === 2);
  child.kill("SIGKILL");
  await child;
  await until("both are gone", () => findMarked(mark).length === 0);
});

testInSandbox("a toolchain that works only outside the sandbox is a refusal", async () => {
  const outside = join(folderWith({ licence: "" }), "licence");
  const home = folderWith();
  const PATH = installIn(home, { perl: `cat ${outside}` });
  const files = { "main.pl": "print 1;" };
  const error = await printed("submission", files, { env: { PATH } }).catch((error) => error);
  assert.instance(error, Refusal);
  assert.match(error.message, "inside the sandbox");
});

test.run();
