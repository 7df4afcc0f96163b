import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith } from "../dev/testing/helpers.ts";
import { readCourse } from "./stages.ts";

const ADD = '{ "stages": [{ "name": "Add", "needs": "a sum", "cases": ["a"], "note": 1 }] }';

test("a stage's texts are translated where there is a translation", () => {
  const folder = folderWith({ "stages.json": ADD, "stages.ar.json": '{ "Add": "الجمع" }' });
  const [{ name, needs }] = readCourse(folder, "ar").stages;
  assert.equal([name, needs, readCourse(folder).stages[0].name], ["الجمع", "a sum", "Add"]);
});

test("a stage's rules are one heading or several, and each is translated", () => {
  for (const [rules, expected] of [
    ["Sums", ["المجاميع"]],
    [
      ["Sums", "Format"],
      ["المجاميع", "Format"],
    ],
    [{ note: "a key that an author used before it had a meaning" }, undefined],
  ]) {
    const folder = folderWith({
      "stages.json": JSON.stringify({ stages: [{ name: "Add", cases: ["a"], rules }] }),
      "stages.ar.json": '{ "Sums": "المجاميع" }',
    });
    assert.equal(readCourse(folder, "ar").stages[0].rules, expected);
  }
});

test("what is wrong with the stages is named by its file and key", () => {
  for (const [stages, arabic, message] of [
    ["[]", "{}", "stages.json must hold keys"],
    ["null", "{}", "stages.json must hold keys"],
    ["{}", "{}", 'needs the key "stages"'],
    ['{ "stages": [{ "cases": ["a"] }] }', "{}", 'needs the key "stages.0.name"'],
    [ADD.replace('["a"]', "[]"), "{}", 'wrong value for "stages.0.cases"'],
    [ADD.replace('["a"]', "[1]"), "{}", 'wrong value for "stages.0.cases.0"'],
    [ADD, '{ "Add": {} }', 'stages.ar.json has a wrong value for "Add"'],
  ]) {
    const folder = folderWith({ "stages.json": stages, "stages.ar.json": arabic });
    assert.throws(() => readCourse(folder, "ar"), new RegExp(message));
  }
});

test.run();
