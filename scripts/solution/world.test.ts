// Every run of a file or a folder starts in the same world, and still finds what is installed.

import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, kata, makeCases, spawn, testWith, verdicts } from "../dev/testing/helpers.ts";

const TEACHERS = { LANG: "de_DE.UTF-8", LC_ALL: "tr_TR.UTF-8", TZ: "Asia/Riyadh", TERM: "xterm" };
const SHOW = 'echo "$LANG $LC_ALL $TZ $TERM"';
const LANG = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
const twice = (expected) => makeCases(["", expected], ["", expected]);
const many = (count, folder) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${folder}/${at}.txt`, ""]));

test("a file has an empty home, and a fixed locale, time zone and terminal", async () => {
  const HOME = folderWith({ notes: "" });
  const solve = `#!/bin/sh\n${SHOW}; ls -A ~; echo $XDG_CACHE_HOME$PYTHON_COLORS$COLUMNS$OWN; touch ~/scratch`;
  const folder = folderWith({ ...twice(`${LANG}  UTC dumb\nkept\n`), "mine/solve": solve });
  const env = {
    ...TEACHERS,
    HOME,
    XDG_CACHE_HOME: HOME,
    PYTHON_COLORS: "1",
    COLUMNS: "9",
    OWN: "kept",
  };
  assert.equal(await verdicts(folder, ["--jobs", "1", "mine"], { env }), ["pass", "pass"]);
  assert.equal(readdirSync(HOME), ["notes"]);
});

test("a command keeps the user's world, even in a private copy", async () => {
  const HOME = folderWith({ notes: "" });
  const folder = folderWith(makeCases(["", "de_DE.UTF-8 tr_TR.UTF-8 Asia/Riyadh xterm\nnotes\n"]));
  for (const flags of [[], ["--isolate"]]) {
    const words = [...flags, "--", "sh", "-c", `${SHOW}; ls ~`];
    assert.equal(await verdicts(folder, words, { env: { ...TEACHERS, HOME } }), ["pass"]);
  }
});

test("run gives a case the locale of check, and keeps the user's for what they type", async () => {
  const folder = folderWith({ "a.in": "", solve: `#!/bin/sh\n${SHOW}` });
  const run = async (...words) =>
    (await kata(folder, ["run", "./solve", ...words], { env: TEACHERS, input: "" })).stdout;
  assert.is(await run("--case", "a.in"), `${LANG}  UTC xterm\n`);
  assert.is(await run(), "de_DE.UTF-8 tr_TR.UTF-8 Asia/Riyadh xterm\n");
});

testWith(["python3"], "Python finds the packages in the real home folder", async () => {
  const env = { HOME: folderWith() };
  const { stdout } = await spawn("python3", ["-m", "site", "--user-site"], { env });
  folderWith({ "installed.py": "print(1)" }, stdout.trim());
  const folder = folderWith({ ...twice("1\n"), "mine/main.py": "import installed" });
  assert.equal(await verdicts(folder, ["mine"], { env }), ["pass", "pass"]);
});

testWith(["javac"], "Java's home folder is the empty one too", async () => {
  const code = `class Main { public static void main(String[] a) {
System.out.println(System.getProperty("user.home").equals(System.getenv("HOME"))); } }`;
  const folder = folderWith({ ...makeCases(["", "true\n"]), "mine/Main.java": code });
  assert.equal(await verdicts(folder, ["mine"]), ["pass"]);
});

test("any file of a program may import from a crowded folder above", async () => {
  const folder = folderWith({
    ...makeCases(["", "3\n"]),
    ...many(501, "all"),
    "all/shared/add.js": "module.exports = (a, b) => a + b;",
    "all/mine/main.js": 'require("./helper.js");',
    "all/mine/helper.js": 'console.log(require("../" + "sha" + "red/add.js")(1, 2));',
  });
  assert.equal(await verdicts(folder, ["all/mine"]), ["pass"]);
});

test("a workspace's package loads once, by its name or by its path", async () => {
  for (const [modules, name] of [
    ["mine/node_modules", "count"],
    ["mine/node_modules", "@own/count"],
    ["node_modules", "count"],
  ]) {
    const folder = folderWith({
      ...makeCases(["", "true 1\n"]),
      "mine/count/index.js": "module.exports = {};",
      [`${modules}/other/index.js`]: "module.exports = 1;",
      "mine/main.js": `console.log(require("${name}") === require("./count"), String(require("other")));`,
    });
    mkdirSync(join(folder, modules, name, ".."), { recursive: true });
    symlinkSync(join(folder, "mine/count"), join(folder, modules, name));
    assert.equal(await verdicts(folder, ["mine"]), ["pass"], `${modules}/${name}`);
  }
});

test("cases that --fixtures reaches by a link are not in the copy, or beside it", async () => {
  for (const place of ["mine/tests", "tests"]) {
    const folder = folderWith({
      [`${place}/a.in`]: "",
      [`${place}/a.out`]: "none\n",
      "mine/solve":
        "#!/bin/sh\nls tests/a.out ../tests/a.out ../cases/a.out 2> /dev/null; echo none",
    });
    symlinkSync(join(folder, place), join(folder, "cases"));
    assert.equal(await verdicts(folder, ["mine"]), ["pass"], place);
  }
});

test.run();
