// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are programs

import { test } from "uvu";
import * as assert from "uvu/assert";
import { getLanguageId, LANGUAGES } from "../../../solution/languages.ts";
import { readTokens } from "../tokens.ts";
import { applyEdit } from "./edit.ts";
import { listEdits } from "./edits.ts";

const WRONG = { task: "", input: "", expected: "", actual: "" };

function edited(language, source, wrong = {}) {
  return listEdits(readTokens("main", language, source), { ...WRONG, ...wrong }).map(applyEdit);
}

// biome-ignore format: one mistake a row
const MISTAKES = [
  ["python", "if a > 10:\n    f()\n", "if a >= 10:\n    f()\n"],
  ["python", "score =- 15\n", "score -= 15\n"],
  ["python", "product += n\n", "product *= n\n"],
  ["python", "if not p.mana:\n    f()\n", "if p.mana is None:\n    f()\n"],
  ["python", "left = p.health - cost\n", "left = max(0, p.health - cost)\n"],
  ["python", "mean = a + b / 2\n", "mean = (a + b) / 2\n"],
  ["python", "n = input()\n", "n = int(input())\n"],
  ["python", "def f(x):\n    g(x)\n", "def f(x):\n    return g(x)\n"],
  ["python", "self.armor = a\nb = armor\n", "self.armor = a\nb = self.armor\n"],
  ["python", "for x in xs:\n    f(x)\n    g()\n", "for x in xs:\n    f(x)\ng()\n"],
  ["python", "a *= 2\na -= 15\n", "a -= 15\na *= 2\n"],
  ["python", "a = b * 12\n", "a = b * 20\n", { task: "Each level gives 20 points." }],
  ["python", "a = b * 2\n", "a = b * 7\n", { expected: "Bonus: 35\n", actual: "Bonus: 10\n" }],
  ["python", 'print("{a}")\n', 'print(f"{a}")\n', { expected: "5\n", actual: "{a}\n" }],
  ["python", 'print(f"Power ups: {a}")\n', 'print(f"Power-ups: {a}")\n', { expected: "Power-ups: 4\n", actual: "Power ups: 4\n" }],
  ["typescript", "const a = read() || 100;\n", "const a = read() ?? 100;\n"],
  ["typescript", "f(`${a}/${b}`);\n", "f(`${b}/${a}`);\n"],
  ["javascript", "const a = b / 25;\n", "const a = Math.trunc(b / 25);\n"],
  ["javascript", "switch (a) { case 1: f(); case 2: g(); }\n", "switch (a) { case 1: f(); break; case 2: g(); }\n"],
  ["c", 'printf("%d", a);\n', 'printf("%d\\n", a);\n', { expected: "3\n", actual: "3" }],
  ["c", 'printf("%d:%d", a, b);\n', 'printf("%02d:%02d", a, b);\n', { expected: "01:05", actual: "1:5" }],
  ["c", 'printf("Number? ");\nf();\n', "\nf();\n"],
  ["c", "int sum;\n", "int sum = 0;\n"],
  ["c++", "x = f(low, high);\n", "x = f(high, low);\n"],
  ["java", 'if (word == "look") f();\n', 'if (word.equals("look")) f();\n'],
  ["go", "func (c Hero) hit() {\n}\n", "func (c *Hero) hit() {\n}\n"],
  ["rust", "for i in 1..n {\n}\n", "for i in 1..=n {\n}\n"],
  ["dart", "print('${a / 25}');\n", "print('${a ~/ 25}');\n"],
  ["elm", "f a =\n    if a > 9 then 1 else 2\n", "f a =\n    if a >= 9 then 1 else 2\n"],
  ["elm", "f a b =\n    a - b\n", "f a b =\n    (max 0 (a - b))\n"],
  ["perl", "f() if $word == 'look';\n", "f() if $word eq 'look';\n"],
  ["ruby", "a = b.ceil\n", "a = b.floor\n"],
];

for (const [language, wrong, right, clues] of MISTAKES)
  test(`${language}: an edit gives ${JSON.stringify(right)}`, () => {
    assert.ok(edited(language, wrong, clues).includes(right));
  });

test("every language has a mistake above", () => {
  assert.equal(
    new Set(MISTAKES.map(([language]) => language)),
    new Set(LANGUAGES.map(getLanguageId)),
  );
});

test("code in a comment or a string is not edited", () => {
  const sources = edited("python", '# 𝒂 < 1 & "b"\nx = "a < 1" if a < 1 else b\r\n');
  assert.ok(sources.some((source) => source.includes("if a <= 1")));
  for (const source of sources) {
    assert.ok(source.startsWith('# 𝒂 < 1 & "b"\n'), source);
    assert.not.match(source, /"a (?!< 1")/);
  }
});

test("no edit writes a case's answer into a string", () => {
  for (const answer of ["42", "hello"]) {
    const clues = { input: "hello", expected: `${answer}\n`, actual: "\n" };
    for (const source of edited("c", 'printf("\\n");\n', clues))
      assert.not.match(source, RegExp(`".*${answer}.*"`));
  }
});

test("an edit that is worked out from one case's answer says so", () => {
  const isFitted = (source, wanted, failure) =>
    listEdits(readTokens("main", "c", source), { ...WRONG, ...failure }).find(
      (edit) => applyEdit(edit) === wanted,
    ).isFitted;
  const six = { expected: "6\n", actual: "0\n" };
  assert.ok(isFitted("return 0;", "return 6;", six));
  assert.not.ok(isFitted("return 0;", "return 6;", { ...six, task: "A die has 6 sides." }));
  assert.not.ok(isFitted("return 0;", "return 1;", { expected: "1\n", actual: "0\n" }));
  assert.ok(isFitted('f("no");', 'f("6");', { expected: "6", actual: "no" }));
  assert.not.ok(isFitted('f("No");', 'f("no");', { expected: "no", actual: "No" }));
});

test("a script in a language that we do not know still has tokens", () => {
  for (const language of ["bash", "no-such-language"])
    assert.equal(
      readTokens("a", language, "a < 1").tokens.map(({ text }) => text),
      ["a", "<", "1"],
    );
});

test.run();
