import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, lastLine, makeCases, read } from "../dev/testing/helpers.ts";
import {
  checkCat,
  checkHere,
  kataHere,
  readRefusal,
  verdictsHere,
} from "../dev/testing/in-process.ts";

test("--tokens and --tolerance accept what they should, and point at the word that differs", async () => {
  const folder = folderWith(
    makeCases(["1\n 2.0", "1 2.0\n"], ["1 2.001", "1 2.0"], ["1.001\n\n3", "1 2.0"]),
  );
  assert.equal(await verdictsHere(folder, ["--tokens", "--", "cat"]), [
    "pass",
    "wrong-output",
    "wrong-output",
  ]);
  const { stdout } = await checkHere(folder, ["--tolerance", "0.01", "--", "cat"]);
  assert.match(
    stdout,
    /^FAIL 2: .*line 3, column 1: expected "2\.0", got "3"\n.*--tolerance 0\.01 --case 2/s,
  );
  assert.is(lastLine(stdout), "2 passed, 1 failed");
});

test("--update keeps an expected file that matches in the chosen way", async () => {
  const folder = folderWith(makeCases(["1.001", "1"], ["2", "1"]));
  await checkHere(folder, ["--update", "--tolerance", "0.01", "--", "cat"]);
  assert.equal([read(folder, "cases/0.out"), read(folder, "cases/1.out")], ["1", "2"]);
});

/** Any two numbers that add up to the input's sum are right. The solution echoes the rest. */
const SUMS = makeCases(["5 1 4", "2 3\n"], ["5 1 1", "2 3\n"]);
const SOLUTION = ["--", "cut", "-d", " ", "-f", "2-"];

for (const [flag, code] of Object.entries({
  "--checker": `read sum rest < "$1"; read a b < "$2"; [ "$(cat "$3")" = "2 3" ] || exit 3
    [ $((a + b)) = $sum ] || { echo "it adds up to $((a + b))" >&2; exit 1; }`,
  "--validator": `read sum rest < "$1"; read a b; [ "$(cat "$2")" = "2 3" ] || exit 3
    [ $((a + b)) = $sum ] && exit 42; echo "it adds up to $((a + b))" > "$3"judgemessage.txt; exit 43`,
})) {
  test(`${flag} accepts another right answer, and rejects a wrong one in its own words`, async () => {
    const folder = folderWith({ ...SUMS, judge: `#!/bin/sh\n${code}` });
    const { stdout, exitCode } = await checkHere(folder, [flag, "judge", ...SOLUTION]);
    assert.match(stdout, /^FAIL 1: wrong-output\n.*The checker says\n +│ it adds up to 2\n/s);
    assert.equal([lastLine(stdout), exitCode], ["1 passed, 1 failed", 1]);
  });
}

test("a checker's statuses are testlib's, and it is asked even about the expected text", async () => {
  const ending = (status) => {
    const folder = folderWith({ ...makeCases(["a", "a"]), judge: `#!/bin/sh\nexit ${status}` });
    return [folder, { checker: join(folder, "judge") }];
  };
  for (const status of [1, 2, 4, 8])
    assert.equal((await checkCat(...ending(status))).verdicts, ["wrong-output"]);
  for (const status of [3, 7]) assert.match(await readRefusal(...ending(status)), `got ${status}.`);
});

test("a checker that crashes on one solution's output does not stop the others", async () => {
  const folder = folderWith({
    ...makeCases(["{}", "{}"]),
    "judge.js": 'JSON.parse(require("node:fs").readFileSync(process.argv[3]));',
    silent: "#!/bin/sh",
  });
  const args = ["--checker", "judge.js", "--reporter", "json", "silent", "--", "cat"];
  const { stdout, exitCode } = await checkHere(folder, args);
  const [first, second] = JSON.parse(stdout).cases;
  assert.equal([first.verdict, second.verdict, exitCode], ["error", "pass", 2]);
  assert.match(first.summary, "the checker judge.js crashed on cases/0.in");
});

test("any other ending is the checker's fault", async () => {
  for (const [flag, file, code, message] of [
    [
      "--checker",
      "judge",
      "#!/bin/sh\necho oops; exit 3",
      /the checker judge failed on cases\/0\.in.*got 3.*oops/s,
    ],
    ["--validator", "judge", "#!/bin/sh\nexit 0", "it must exit with 42 to accept"],
    ["--checker", "judge", "#!/bin/sh\nsleep 3600", "It was still running"],
    ["--checker", "judge.js", ")", /the checker judge\.js does not compile.*judge\.js:1/s],
  ]) {
    const folder = folderWith({ ...makeCases(["a", "a"]), [file]: code });
    const { stdout, stderr, exitCode } = await checkHere(folder, [
      flag,
      file,
      "--timeout",
      "1",
      "--",
      "cat",
    ]);
    assert.match(stderr, message);
    assert.equal([stdout, exitCode], ["", 2]);
  }
});

test("compare asks the checker too", async () => {
  const folder = folderWith({ judge: '#!/bin/sh\ncmp -s "$1" "$2"' });
  const args = ["compare", "score", "--checker", "judge", "--runs", "3", "--"];
  assert.is((await kataHere(folder, [...args, "cat"])).exitCode, 0);
  assert.is((await kataHere(folder, [...args, "true"])).exitCode, 1);
});

test("a checker may be a folder, and the results before its fault are still reported", async () => {
  const folder = folderWith({
    ...makeCases(["0", ""], ["1", ""], ["3", ""], ["0", ""]),
    "judge/main.ts": 'process.exit(Number(require("node:fs").readFileSync(process.argv[2])));',
  });
  const args = ["--checker", "judge", "--jobs", "1", "--reporter", "json=a.json", "--", "cat"];
  const { stdout, exitCode } = await checkHere(folder, args);
  assert.equal([lastLine(stdout), exitCode], ["1 passed, 1 failed, 2 skipped", 2]);
  assert.match(JSON.parse(read(folder, "a.json")).error, "judge");
});

test.run();
