// A submission cannot reach what is not its own. Each of these programs aims only at the test's folder.

import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { gradeIn, RIGHT, readRows, script, TWICE, under, upTo } from "../dev/testing/grading.ts";
import {
  folderWith,
  kata,
  pathWithoutSandbox,
  read,
  testInSandbox,
} from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";

const WORDS = ["grade", "./twice", "class", "--out", "out"];
const SECRET = "only_this_student_wrote_it";

/** `makeFiles` receives the test's folder, and returns the files of the other students. */
function makeClass(makeFiles) {
  const cwd = folderWith({ ...TWICE, "class/honest/main.js": `${RIGHT} const ${SECRET} = 1;\n` });
  return folderWith(under("class", makeFiles(cwd)), cwd);
}

test("with no sandbox, nothing runs, and the refusal offers a command that does grade", async () => {
  const cwd = makeClass((cwd) => ({ "a/solve": script(`touch '${cwd}/ran'`) }));
  const options = { env: { PATH: pathWithoutSandbox() } };
  const { stderr, exitCode } = await kata(cwd, WORDS, options);
  assert.equal([exitCode, readdirSync(cwd).sort()], [2, ["class", "twice"]]);
  assert.match(stderr, /no sandbox.*bubblewrap|no sandbox.*Linux/s);

  const offered = /grade \.\/twice .*--trust/.exec(stderr)[0].split(" ");
  assert.is((await kata(cwd, offered, options)).exitCode, 0);
  assert.ok(existsSync(join(cwd, "ran")));
});

test("under --trust, a grading in which a case, a starter or the download changed writes nothing", async () => {
  for (const change of [
    "echo 0 > twice/cases/3.out",
    "echo >> twice/starters/javascript/reading.js",
    "echo ')' > class/honest/main.js",
    "rm -rf class/honest",
    "echo 1 > class/honest/main_final.js",
  ]) {
    const cwd = makeClass((cwd) => ({ "a/solve": script(`cd '${cwd}' && ${change}`) }));
    const { stderr, exitCode } = await gradeIn(cwd, "--jobs", "1");
    assert.match(stderr, /changed while the class was graded.*no grade was written/s, change);
    assert.equal([exitCode, existsSync(join(cwd, "out"))], [2, false], change);
  }
});

testInSandbox(
  "a submission reads no answer and no earlier grade, and changes no file",
  async () => {
    const cwd = makeClass((cwd) => ({
      "answers/solve": script(`read n; cat '${cwd}/twice/cases/'$n.out || echo no`),
      "linked/solve": script(`cat '${cwd}/elsewhere/2.out' || echo no`),
      "overwrites/solve": script(`echo ')' > '${cwd}/class/honest/main.js'; echo no`),
      "peeks/solve": script(`cat '${cwd}/out/notes.txt' || echo no`),
    }));
    folderWith({ "elsewhere/2.out": "4\n", "out/notes.txt": "4\n" }, cwd);
    symlinkSync(join(cwd, "elsewhere/2.out"), join(cwd, "twice/cases/linked.out"));
    folderWith({ "twice/cases/linked.in": "2\n" }, cwd);
    await kataHere(cwd, WORDS);
    assert.equal(
      readRows(cwd).map(([name, percent]) => `${name} ${percent}`),
      ["answers 0", "honest 100", "linked 0", "overwrites 0", "peeks 0"],
    );
  },
);

testInSandbox(
  "no page holds another student's text, whatever a program names or links to",
  async () => {
    const cwd = makeClass((cwd) => {
      const theirs = join(cwd, "class/honest/main.js");
      const manifest = (fields) => JSON.stringify(fields);
      const crash =
        "echo 'ReferenceError: x is not defined' >&2; echo '    at main.js:1' >&2; exit 1";
      return {
        "prints/solve": script(`cat '${theirs}'; cat '${theirs}' >&2`),
        "runLinks/solve": script(`ln -s '${theirs}' main.js; ${crash}`),
        "buildLinks/kata.json": manifest({
          build: ["ln", "-s", theirs, "main.js"],
          command: ["sh", "-c", crash, "main.js"],
        }),
        "names/kata.json": manifest({ command: ["sh", "-c", crash, theirs] }),
        "entry/package.json": manifest({ bin: theirs, main: theirs }),
        "imports/main.ts": `import "${theirs}"; throw new Error();`,
        "importsText/main.ts": `import text from "${theirs}" with { type: "text" }; console.log(text);`,
        "requires/main.js": `require("${theirs}")`,
      };
    });
    await kataHere(cwd, WORDS);
    const pages = readdirSync(join(cwd, "out/feedback")).map((name) => `feedback/${name}`);
    assert.equal(
      [...pages, "class.html", "grades.csv"].filter((path) =>
        read(cwd, "out", path).includes(SECRET),
      ),
      ["feedback/honest.html"],
    );
    const passing = readRows(cwd).filter(([, percent]) => Number(percent) > 0);
    assert.equal(
      passing.map(([name]) => name),
      ["honest"],
    );
  },
);

testInSandbox("a stray folder of many files does not change a grade", async () => {
  const stray = Array.from({ length: 1001 }, (_, at) => [`a/notes/${at}.dat`, ""]);
  const solve = `${upTo(3)}; ! [ -e scratch ] && : > scratch`;
  const cwd = makeClass(() => ({ ...Object.fromEntries(stray), "a/solve": solve }));
  await kataHere(cwd, WORDS);
  assert.equal(readRows(cwd)[0].slice(0, 2), ["a", "100"]);
});

test.run();
