import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, kata, read } from "../dev/testing/helpers.ts";
import { kataHere } from "../dev/testing/in-process.ts";
import { chooseLang, findLocaleLang } from "./lang.ts";

const ARABIC = /\p{Script=Arabic}/u;

test("the locale is read as gettext reads it", () => {
  for (const [env, lang] of [
    [{ LANG: "ar_EG.UTF-8" }, "ar"],
    [{ LANG: "ar_EG.UTF-8", LC_MESSAGES: "fr_FR" }, "en"],
    [{ LC_MESSAGES: "en_US", LC_ALL: "ar" }, "ar"],
    [{ LANG: "en_US.UTF-8", LANGUAGE: "fr:ar" }, "ar"],
    [{ LANG: "ar_EG.UTF-8", LANGUAGE: "en_GB:ar" }, "en"],
    [{ LANG: "ar_EG.UTF-8", LANGUAGE: "" }, "ar"],
    [{ LANG: "fr_FR", LANGUAGE: "C:ar" }, "en"],
    [{ LC_ALL: "C", LANGUAGE: "ar" }, "en"],
    [{ LANG: "arn_CL" }, "en"],
  ])
    assert.is(findLocaleLang(env), lang, JSON.stringify(env));
});

test("the flag wins over the folder, and a program keeps the flags that follow it", () => {
  const mine = folderWith({ "kata.json": '{ "exercise": "rpg", "lang": "ar" }', "main.js": "" });
  for (const [words, lang, rest = words] of [
    [["check", mine], "ar"],
    [["check", join(mine, "main.js")], "ar"],
    [["check", mine, "--lang", "en"], "en", ["check", mine]],
    [["--lang=en", "check", mine], "en", ["check", mine]],
    [["check", mine, "--", "cat", "--lang", "en"], "ar"],
    [["run", "rpg", "--lang", "ar"], "ar", ["run", "rpg"]],
    [["run", mine, "--lang", "en"], "en"],
  ])
    assert.equal(chooseLang(words), { lang, rest });
});

test("start remembers the language, and each command speaks it there", async () => {
  const cwd = folderWith();
  await kataHere(cwd, ["start", "score", "typescript", "mine", "--lang", "ar"]);
  const mine = join(cwd, "mine");
  assert.equal(JSON.parse(read(mine, "kata.json")), { exercise: "score", lang: "ar" });
  assert.match(read(mine, "task.html"), '<html lang="ar" dir="rtl">');
  for (const comment of read(mine, "main.ts").match(/\/\/ .*/g)) assert.match(comment, ARABIC);

  for (const words of ["list", "check", "check --bad", "run score --explain", "answer -h"])
    assert.match((await kata(mine, words.split(" "), { all: true, input: "" })).all, ARABIC, words);
  assert.match((await kataHere(cwd, ["status"])).stdout, ARABIC);
  assert.not.match((await kataHere(mine, ["check", "--lang", "en"])).stdout, ARABIC);

  await kataHere(mine, ["check", "--reporter", "html=a.html"]);
  assert.match(read(mine, "a.html"), /TODO:<\/span> <bdi>\p{Script=Arabic}[^<]*\.<\/bdi>/u);
  assert.not.match(read(mine, "a.html"), "<bdi>reading.ts");
});

test.run();
