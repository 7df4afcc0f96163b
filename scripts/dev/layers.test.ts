import { readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../base/home.ts";
import { read } from "./testing/helpers.ts";

/** The layers are listed from the bottom up. Folders on one row do not import each other. */
const LAYERS = [
  "starters",
  "messages",
  "base",
  "match process",
  "solution",
  "exercise",
  "engine",
  "explain",
  "grade",
  "report",
  "cli",
  "dev",
];
const findLevel = (folder) => LAYERS.findIndex((row) => row.split(" ").includes(folder));

/** Lists each source file under the folder, with the parts of the path of each file that it imports. */
function listImports(top) {
  return readdirSync(join(HOME, top), { recursive: true })
    .filter((path) => /\.(tsx?|cjs)$/.test(path) && !/\.(test|spec)\.ts$|^dist|^bin/.test(path))
    .map((path) => {
      const file = join(HOME, top, path);
      const found = read(file).matchAll(/(?:from |import\(|require\()["`](\.[^"`]*)/g);
      const targets = [...found].map(([, to]) =>
        relative(HOME, join(dirname(file), to)).split(sep),
      );
      return { path, folder: path.split(sep)[0], targets };
    });
}

test("each folder of the runner imports only those below it, and no exercise's own code", () => {
  const files = listImports("scripts");
  assert.ok(files.some(({ targets }) => targets.length > 5));
  for (const { path, folder, targets } of files) {
    assert.ok(findLevel(folder) >= 0, `${folder} is in no layer`);
    for (const [top, to] of targets) {
      if (top === "exercises") assert.ok(to === "shared" || folder === "dev", path);
      else assert.ok(to === folder || findLevel(to) < findLevel(folder), `${path} imports ${to}`);
    }
  }
});

test("the engine and the explanations name sentences, and only a report puts them in words", () => {
  for (const { path, folder } of listImports("scripts"))
    if (folder === "engine" || folder === "explain")
      assert.not.match(read(HOME, "scripts", path), /^import (?!type).*messages\//m, path);
});

test("no exercise imports the runner", () => {
  for (const { path, targets } of listImports("exercises"))
    for (const [top] of targets) assert.is(top, "exercises", path);
});

test.run();
