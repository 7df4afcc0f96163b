import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, kata } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";

const SAVED = "\ufeffa\r\nb\r\n";
const CLEAN_HEX = "610a620a";
const SAVED_HEX = "efbbbf610d0a620d0a";
const HEX = "#!/bin/sh\nod -An -tx1 | tr -d ' \\n'\n";

const exercise = (files) =>
  folderWith({
    "ex/exercise.json": "{}",
    "ex/README.md": "Print the input's bytes.",
    "ex/reference.sh": HEX,
    "ex/cases/marked.in": SAVED,
    "ex/cases/marked.out": CLEAN_HEX,
    "ex/cases/wide.in": Buffer.from(SAVED, "utf16le"),
    "ex/cases/wide.out": CLEAN_HEX,
    "ex/cases/strict/raw.in": SAVED,
    "ex/cases/strict/raw.out": SAVED_HEX,
    "hex.sh": HEX,
    ...files,
  });

async function verdicts(cwd, words) {
  const { stdout } = await kataHere(cwd, ["check", "--reporter", "json", ...words.split(" ")]);
  return JSON.parse(stdout).cases.map(({ name, verdict }) => `${name} ${verdict}`);
}

test("outside strict/, an exercise's inputs get LF and lose a byte order mark", async () => {
  const all = ["marked pass", "strict/raw pass", "wide pass"];
  assert.equal(await verdicts(exercise(), "./ex hex.sh --strict"), all);
  assert.equal(await verdicts(exercise(), "./ex"), all);
});

test("with --fixtures, the bytes stay as they are", async () => {
  const cwd = exercise({ "ex/cases/marked.out": SAVED_HEX });
  assert.equal(await verdicts(cwd, "--fixtures ex/cases --case marked hex.sh"), ["marked pass"]);
});

test("a checker reads the input that the program got", async () => {
  const checker = `#!/bin/sh\n[ "$(od -An -tx1 "$1" | tr -d ' \\n')" = ${CLEAN_HEX} ]`;
  const cwd = exercise({ "ex/checker.sh": checker });
  assert.equal(await verdicts(cwd, "./ex hex.sh"), ["marked pass", "wide pass"]);
});

test("run --case gives the same input as check", async () => {
  const cwd = exercise();
  for (const [text, hex] of [
    ["marked", CLEAN_HEX],
    ["ex/cases/marked.in", CLEAN_HEX],
    ["raw", SAVED_HEX],
  ])
    assert.is((await kata(cwd, ["run", "./ex", "hex.sh", "--case", text])).stdout, hex, text);
});

test("a generated input is clean too, for the reference and for the solution", async () => {
  const cwd = exercise({ "ex/generator.sh": "#!/bin/sh\nprintf '\\357\\273\\277a\\r\\nb\\r\\n'" });
  const words = "compare --generator ex/generator.sh --reference hex.sh --runs 1 -- printf";
  const { stdout, exitCode } = await kataHere(cwd, [...words.split(" "), CLEAN_HEX]);
  assert.is(exitCode, 0, stdout);
});

test.run();
