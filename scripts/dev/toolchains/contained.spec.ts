// Every language's starter and model answer is graded in the sandbox as it would be outside.

import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { isInside } from "../../base/paths.ts";
import { findProgram } from "../../process/find-program.ts";
import { scratchRoot } from "../../process/scratch.ts";
import { getLanguageId, LANGUAGES } from "../../solution/languages.ts";
import { findTool } from "../../solution/toolchain.ts";
import { BIN, folderWith, read, spawn, testInSandbox } from "../testing/helpers.ts";
import { EXERCISES, listLanguages, readSources, readWholeAnswer } from "./starters.ts";

const INSTALLED = LANGUAGES.filter((one) => process.env.KATA_REQUIRE_TOOLS || findTool(one)).map(
  getLanguageId,
);
const NOBODY = "65534";

/** Returns the files of a download that has one student for each language. */
function makeClass(languages, sourcesFor) {
  const files = languages.flatMap((id) =>
    Object.entries(sourcesFor(id)).map(([file, text]) => [join("class", id, file), text]),
  );
  return Object.fromEntries(files);
}

/**
 * Grades each language. `kata` is the command, and `prepare` is called with each working folder.
 */
async function assertAllPass(kata, options, prepare = async () => {}) {
  async function grade(exercise, files, languages) {
    const cwd = folderWith(files);
    await prepare(cwd);
    const words = [...kata.slice(1), "grade", exercise, "class", "--out", "grades", "--runs", "2"];
    const { all, exitCode } = await spawn(kata[0], words, { ...options, cwd, all: true });
    assert.is(exitCode, 0, all);
    const rows = read(cwd, "grades/grades.csv").trim().split(/\r?\n/).slice(1);
    const grades = rows
      .map((row) => row.split(","))
      .map(([name, , , percent]) => `${name} ${percent}`);
    assert.equal(grades.sort(), languages.map((id) => `${id} 100`).sort(), all);
  }

  // A plain starter reads its lines, prints none, and exits with 0.
  const silent = {
    "quiet/exercise.json": "{}",
    "quiet/cases/a.in": "a\n",
    "quiet/cases/a.out": "",
  };
  const starters = makeClass(INSTALLED, (id) => readSources(join(HOME, "scripts/starters", id)));
  await grade("./quiet", { ...silent, ...starters }, INSTALLED);
  for (const exercise of EXERCISES) {
    const answered = listLanguages(join(HOME, "exercises", exercise, "answers"));
    const languages = answered.filter((id) => INSTALLED.includes(id));
    await grade(
      exercise,
      makeClass(languages, (id) => readWholeAnswer(exercise, id)),
      languages,
    );
  }
}

testInSandbox("each starter and model answer passes grade", async () => {
  await assertAllPass([process.execPath, BIN], {});
});

/** Copies the user's own toolchains into `home`, and returns the folders for the PATH. */
async function installToolchainsIn(home) {
  const copy = async (from, to) => {
    mkdirSync(dirname(to), { recursive: true });
    await spawn("cp", ["-R", "--reflink=auto", from, to], { reject: true });
    return join(to, "bin");
  };
  const node = join(home, ".nvm/versions/node/current/bin");
  await copy(process.execPath, join(node, "node"));
  const bins = [node];
  await spawn("/usr/bin/python3", ["-m", "venv", "--without-pip", join(home, ".venv")], {
    reject: true,
  });
  bins.push(join(home, ".venv/bin"));
  for (const tool of ["go", "dart"].map(findProgram))
    if (tool && isInside(homedir(), tool))
      bins.push(await copy(dirname(dirname(tool)), join(home, "sdk", String(bins.length))));
  if (findProgram("rustc")) {
    const { stdout: sysroot } = await spawn("rustc", ["--print", "sysroot"]);
    for (const part of isInside(homedir(), sysroot.trim()) ? ["bin", "lib"] : [])
      await copy(join(sysroot.trim(), part), join(home, ".local", part));
    bins.push(join(home, ".local/bin"));
  }
  const elmHome = process.env.ELM_HOME ?? join(homedir(), ".elm");
  if (existsSync(elmHome)) await copy(elmHome, join(home, ".elm"));
  return bins;
}

const testAsAnother = process.getuid?.() === 0 ? testInSandbox : test.skip;

testAsAnother(
  "and so it does for a user who is not root, with toolchains in their home",
  async () => {
    const home = folderWith();
    const bins = await installToolchainsIn(home);
    const checkout = join(home, "stdio-katas");
    mkdirSync(checkout);
    const parts = [
      "exercises",
      "fixtures",
      "scripts",
      "node_modules",
      "package.json",
      "tsconfig.json",
    ];
    await spawn("cp", ["-RL", ...parts, checkout], { cwd: HOME, reject: true });
    const giveAway = (folder) =>
      spawn("chown", ["-hR", `${NOBODY}:${NOBODY}`, folder], { reject: true });
    await giveAway(home);
    await spawn("chmod", ["o+x", scratchRoot()], { reject: true });

    const asNobody = ["setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"];
    const env = { HOME: home, PATH: [...bins, "/usr/bin", "/bin"].join(delimiter) };
    const kata = [...asNobody, "node", join(checkout, "scripts/bin.cjs")];
    await assertAllPass(kata, { env, extendEnv: false }, giveAway);
  },
);

test.run();
