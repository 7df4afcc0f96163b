// The type check finds a missing sentence. These tests find a sentence that was left in English, or
// that a terminal would reorder.

import { test } from "uvu";
import * as assert from "uvu/assert";

import { folderWith, lastLine, read } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { WORDS } from "./ar/index.ts";
import { ENGLISH } from "./en/index.ts";
import { say } from "./message.ts";

const ARABIC = /\p{Script=Arabic}/u;
const WORDLESS = ["lang", "dir", "grammar", "expected-label", "actual-label", "more-lines"];
const KINDS = Object.keys(ENGLISH).filter((kind) => !WORDLESS.includes(kind));

/**
 * Returns the sentence with a stand-in for each value, and the names of the values that it uses.
 */
function fillSlots(words, kind) {
  const asked = new Set();
  const get = (_, name) => {
    if (name === "kind") return kind;
    asked.add(name);
    if (/^(names|files|choices|words|flags|extensions|rejects)$/.test(name)) return ["a", "b"];
    return /^(count|runs|seconds|total|shown|fixed|generated|stages)$/.test(name) ? 3 : "x";
  };
  return { text: say(words, new Proxy({}, { get })), asked };
}

function assertReadsWell(line, where) {
  assert.not.match(line, /[a-z]{2,} [a-z]{2,}/, `${where}: English words: ${line}`);
  assert.not.match(line, /(^|\s)--?[a-z-]|\^|[٠-٩]|\p{Bidi_Control}/u, `${where}: ${line}`);
}

test("each Arabic sentence is Arabic, and shares no line with a flag or a command", () => {
  for (const kind of KINDS) {
    const lines = fillSlots(WORDS, kind).text.split("\n");
    assert.match(lines[0], ARABIC, kind);
    for (const line of lines.filter((line) => ARABIC.test(line))) assertReadsWell(line, kind);
  }
});

test("each slot is filled, and a translation uses no value that the English sentence lacks", () => {
  for (const kind of KINDS) {
    const [english, arabic] = [ENGLISH, WORDS].map((words) => fillSlots(words, kind));
    assert.not.match(english.text + arabic.text, /undefined(?!`)|NaN|\{\w/, kind);
    for (const name of arabic.asked) assert.ok(english.asked.has(name), `${kind}: ${name}`);
  }
});

test("a count takes each of Arabic's six forms", () => {
  assert.equal(
    [0, 1, 2, 3, 11, 100, 103].map((count) => WORDS.grammar.counted(count, "case")),
    ["0 حالة", "حالة واحدة", "حالتان", "3 حالات", "11 حالة", "100 حالة", "103 حالات"],
  );
});

const print = (text) => `console.log(${JSON.stringify(text)});`;

// biome-ignore format: one kind of failure a row
for (const [failure, source, verdict, ...flags] of [
  ["a wrong answer", print('"Bob"'), "wrong-output"],
  ["no output", "", "wrong-output"],
  ["a space too many", print('"Merlin" '), "wrong-output"],
  ["a value that is absent", print('"undefined"'), "wrong-output"],
  ["a crash", "missing();", "wrong-exit"],
  ["a signal", 'process.kill(process.pid, "SIGSEGV");', "wrong-exit"],
  ["a hang", "for (;;);", "timeout", "--timeout", "0.3"],
  ["a flood", 'for (;;) require("fs").writeSync(1, "1\\n".repeat(999));', "output-limit", "--max-output", "0.01"],
  ["a build that fails", ")", "compile-error"],
]) {
  test(`in an Arabic folder, ${failure} is told with no English sentence of ours`, async () => {
    const cwd = folderWith({ "kata.json": '{ "exercise": "rpg", "lang": "ar" }', "main.js": source });
    const words = ["check", "--bail", "--jobs", "1", "--reporter", "html=a.html", ...flags];
    const { stdout, stderr } = await kataHere(cwd, words);
    assert.is(stderr, "");
    assert.match(stdout, new RegExp(`^FAIL .*: ${verdict}\n`));
    assert.match(lastLine(stdout), /^0 passed, 1 failed/);
    for (const line of stdout.trimEnd().split("\n").slice(1, -1)) {
      // A line with no Arabic must be the program's own text, or code.
      if (ARABIC.test(line)) assertReadsWell(line, failure);
      else assert.match(line, /^$|^ {4}|^ {2}> │|^ {2}.* why$/, failure);
    }
    const page = read(cwd, "a.html");
    assert.match(page, '<html lang="ar" dir="rtl">');
    for (const text of Object.values(ENGLISH).filter((text) => / /.test(text) && text.at))
      for (const output of [stdout, page]) assert.not.ok(output.includes(text), text);
  });
}

test.run();
