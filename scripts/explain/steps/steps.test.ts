// Real programs under both tracers. Each expected step is worked out from the program's text.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createBuilds, planChecks } from "../../cli/jobs.ts";
import { folderWith, testWith } from "../../dev/testing/helpers.ts";
import { collectResults } from "../../engine/run.ts";
import { describeEffects } from "../../report/steps.ts";
import { findLinesRun, findSteps } from "./find.ts";

const testPython = (name, body) => testWith(["python3"], `Python: ${name}`, body);

/** Runs the program on one case, and asks a question about its result. */
async function ask(question, files, { input = "", expected = "right\n", timeout = 20 } = {}) {
  const cases = folderWith({ "a.in": input, "a.out": expected });
  const folder = folderWith(files);
  const main = readdirSync(folder).find((name) => name.startsWith("main."));
  const flags = { fixtures: [cases], timeout };
  const checks = planChecks([join(folder, main)], flags);
  const builds = createBuilds(checks, flags, new AbortController().signal);
  try {
    const [result] = await collectResults(checks[0].jobs[0], builds);
    return await question(result);
  } finally {
    await builds.dispose();
  }
}

const trace = (files, options) => ask((one) => findSteps(one, { lang: "en" }), files, options);

/** Each row as its line's number and its effects. */
function list(rows) {
  return rows.map((row) =>
    row.kind === "fold" ? "…" : `${row.line} ${describeEffects(row).join("; ")}`.trim(),
  );
}

const HERO_IN_PYTHON = `class Hero:
    def __init__(self):
        self.health = 90
    def defend(self, damage):
        if damage > 5:
            damage = damage * 3 // 4
        self.health -= damage
        return damage
hero = Hero()
for hit in (2, 10, 1):
    print(hero.defend(
        hit
    ))
`;

const HERO_IN_TYPESCRIPT = `interface Unused { line: number }
class Hero {
  health = 90;
  defend(damage: number): number {
    if (damage > 5) damage = Math.floor((damage * 3) / 4);
    this.health -= damage;
    return damage;
  }
}
const hero = new Hero();
for (const hit of [2, 10, 1]) {
  console.log(
    hero.defend(hit),
  );
}
`;

testPython("the steps are those between the last right line and the first wrong one", async () => {
  const steps = await trace({ "main.py": HERO_IN_PYTHON }, { expected: "2\n8\n1\n" });
  assert.equal(list(steps.rows), [
    "10 hit: 2 → 10",
    "11",
    "4 damage = 10",
    "5 true",
    "6 damage: 10 → 7",
    "7 self.health: 88 → 81",
    "8 return 7",
  ]);
  assert.equal([steps.printed, steps.expected], ["7", "8"]);
});

for (const name of ["main.ts", "main.mts"])
  test(`${name}: the steps are on the lines of the source`, async () => {
    const { rows } = await trace({ [name]: HERO_IN_TYPESCRIPT }, { expected: "2\n8\n1\n" });
    assert.equal(list(rows), [
      "11 hit = 10",
      "12",
      "4 damage = 10",
      "5 true; damage: 10 → 7",
      "6 this.health: 88 → 81",
      "7 return 7",
    ]);
  });

test("TypeScript that runs through tsx is traced across its files", async () => {
  const { rows } = await trace({
    "main.ts": 'import { twice } from "./twice.ts";\nconsole.log(twice(__dirname ? 2 : 0));\n',
    "twice.ts": "export function twice(n: number) {\n  const sum = n + n;\n  return sum;\n}\n",
  });
  const inTwice = rows.filter(({ file }) => basename(file) === "twice.ts");
  assert.equal(list(inTwice), ["1 n = 2", "2 sum = 4", "3 return 4"]);
});

test("each form of a JavaScript test says which way it went", async () => {
  const source = `function f(n) {
  if (n > 9) return;
  if (n === 1) {
    n++;
  } else if (")".length && // A bracket: (
    n > 1)
    n--
  else n = 0
  while (n < 3) n += 2;
  for (const one of [1]) {
    if (one) continue;
    n = 0;
  }
  if (n) return;
  n = 0;
}
f(2);
`;
  const { rows } = await trace({ "main.js": source });
  const tests = rows.filter(({ test }) => test !== undefined).map(({ line, test }) => [line, test]);
  assert.equal(tests, [
    [2, false],
    [3, false],
    [5, true],
    [9, true],
    [11, true],
    [14, true],
  ]);
});

test("a variable of a loop's body is new in each turn", async () => {
  const source = "for (const n of [1, 2]) {\n  const m = n * 2;\n  console.log(m);\n}\n";
  const { earlier, rows } = await trace({ "main.js": source }, { expected: "2\n5\n" });
  assert.equal([list(earlier), list(rows)], [[], ["1 n = 2", "2 m = 4", "3"]]);
});

test("a test that is still running when the trace ends has gone neither way", async () => {
  const source = `function say(n) {
  console.log(n);
  return true;
}
if (Math.abs(1) && say(Math.abs(2)))
  say(3);
`;
  assert.equal(list((await trace({ "main.js": source })).rows), ["5", "1 n = 2", "2"]);
});

testPython("a function with a decorator starts at its own first line", async () => {
  const source = "class A:\n    @staticmethod\n    def f(n):\n        return n\nprint(A.f(1))\n";
  assert.equal(list((await trace({ "main.py": source })).rows), ["5", "3 n = 1", "4 return 1"]);
});

test("a program that awaits its input keeps its variables", async () => {
  const source = `import { createInterface } from "node:readline";
let sum = 0;
for await (const line of createInterface({ input: process.stdin })) {
  sum += Number(line);
  console.log(sum);
}
`;
  const { rows } = await trace({ "main.mjs": source }, { input: "1\n2\n", expected: "1\n4\n" });
  assert.equal(list(rows).slice(-2), ["4 sum: 1 → 3", "5"]);
});

for (const [register, name, source] of [
  [testPython, "main.py", "def f(n):\n    if 1 // n:\n        n = 1\nprint(1)\nf(0)\n"],
  [test, "main.js", "function f(n) {\n  if (n.a.b)\n    n = 1; }\nconsole.log(1);\nf(0);\n"],
])
  register(`${name} ends at the line that crashed, whose test went neither way`, async () => {
    const { rows, ending } = await trace({ [name]: source }, { expected: "1\n2\n" });
    assert.equal(list(rows), ["5", "1 n = 0", "2"]);
    assert.is(ending[0].kind, "crashed");
  });

for (const [register, name, source] of [
  [testPython, "main.py", "print(1)\nn = 1\nwhile n != 0:\n    n += 2\n"],
  [test, "main.js", "console.log(1);\nlet n = 1;\nwhile (n !== 0) {\n  n += 2;\n}\n"],
])
  register(`${name} shows the first turns of an endless loop`, async () => {
    const { rows, ending } = await trace({ [name]: source }, { expected: "1\n2\n", timeout: 1.5 });
    assert.equal(list(rows).slice(0, 4), ["2 n = 1", "3 true", "4 n: 1 → 3", "3 true"]);
    assert.equal([list(rows).at(-1), ending[0].kind], ["…", "timed-out"]);
  });

for (const [register, name, source] of [
  [testPython, "main.py", "n = 0\nwhile n < 100000:\n    n += 1\n\nn *= 2\nprint(n)\n"],
  [test, "main.js", "let n = 0;\nwhile (n < 100000) {\n  n += 1;\n}\nn *= 2;\nconsole.log(n);\n"],
])
  register(`${name} passes over a long loop, and goes on after it`, async () => {
    const { rows } = await trace({ [name]: source });
    assert.ok(rows.length < 1000);
    assert.equal(list(rows).slice(-3), ["…", "5 n: 100000 → 200000", "6"]);
  });

testPython("no code of the program's is called to show a value", async () => {
  const source = `class Meta(type):
    def __getattribute__(cls, name): print("called"); return type.__getattribute__(cls, name)
class Loud(list, metaclass=Meta):
    def __repr__(self): print("called")
    def __iter__(self): print("called")
    def __len__(self): print("called")
class Point:
    __slots__ = ("x", "y")
    def __getattribute__(self, name): print("called")
loud = Loud([1])
point = Point()
point.x = 10 ** 5000
print("wrong")
`;
  const { rows } = await trace({ "main.py": source });
  assert.equal(list(rows).slice(-4, -1), [
    "10 loud = [1]",
    "11 point = Point()",
    "12 point.x = <huge int>",
  ]);
});

test("no getter, proxy or toString is called to show a value", async () => {
  const source = `const say = () => console.log("called");
const loud = { get a() { say(); }, toString: say, toJSON: say };
const proxy = new Proxy({}, { ownKeys: say, getPrototypeOf: say, get: say });
const ring = new Map([[1, new Set(["a"])]]);
ring.set("self", [ring]);
const long = Array.from("x".repeat(5000));
long.push("y");
console.log("wrong");
`;
  const rows = list((await trace({ "main.js": source })).rows);
  assert.ok(rows.includes("2 loud = {toString: <function>, toJSON: <function>}"), rows.join("\n"));
  assert.ok(rows.includes("3 proxy = <Proxy>"));
  assert.ok(rows.includes('4 ring = Map {1 => Set {"a"}}'));
  assert.ok(rows.includes('7 long[5000] = "y"'));
  assert.ok(rows.every(({ length }) => length < 200));
});

test("a traced run that prints something else gives no steps", async () => {
  const source = "const now = process.hrtime.bigint();\nconsole.log(now);\n";
  assert.is(await trace({ "main.js": source }), undefined);
});

testPython("a program that collects its lines is shown where it made the wrong one", async () => {
  const loop = "out = []\nfor n in range(5):\n    m = n * 2\n    out.append(f'is {m}')\n";
  for (const print of ["print('\\n'.join(out))", "for line in out:\n    print(line)"]) {
    const { rows } = await trace({ "main.py": loop + print }, { expected: "is 0\nis 2\nis 5\n" });
    assert.equal(list(rows), ["2 n: 1 → 2", "3 m: 2 → 4", "4 out[2] = 'is 4'"]);
  }
});

testPython("a call that began while nothing was traced is traced from its middle", async () => {
  const source = "def f():\n    for n in range(1, 99):\n        print(n)\nprint(0)\nf()\n";
  const expected = Array.from({ length: 90 }, (_, n) => `${n === 80 ? 0 : n}\n`).join("");
  assert.equal(list((await trace({ "main.py": source }, { expected })).rows), [
    "2 n: 79 → 80",
    "3",
  ]);
});

test("a step from before the last right output is kept if it set a value that is used", async () => {
  const source = "let a = 1;\nlet b = 2;\nconsole.log(b);\nlet c = a + 1;\nconsole.log(c);\n";
  const { earlier, rows } = await trace({ "main.js": source }, { expected: "2\n3\n" });
  assert.equal([list(earlier), list(rows)], [["1 a = 1"], ["4 c = 2", "5"]]);
});

for (const [register, name, source] of [
  [testPython, "main.py", "for n in range(5000):\n    m = n * 2\n    print(m)\n"],
  [
    test,
    "main.js",
    'for (let n = 0; n < 5000; n++) {\n  const m = n * 2;\n  require("fs").writeSync(1, m + "\\n");\n}\n',
  ],
])
  register(`${name} is traced far into a long output`, async () => {
    const expected = Array.from({ length: 5000 }, (_, n) => `${n === 4000 ? 0 : 2 * n}\n`).join("");
    const { rows } = await trace({ [name]: source }, { expected });
    assert.equal(
      rows.map(({ line }) => line),
      [1, 2, 3],
    );
    assert.is(rows[1].changes[0].after, "8000");
  });

for (const [register, name, source] of [
  [testPython, "main.py", "n = 1\nif n > 5:\n    n = 2\nelse:\n    n = max(\n        3, 4)\n"],
  [test, "main.ts", "let n = 1;\nif (n > 5) {\n  n = 2;\n} else {\n  n = Math.max(\n3, 4);\n}\n"],
])
  register(`${name} tells the lines that ran from those that did not`, async () => {
    const [lines] = (await ask(findLinesRun, { [name]: source })).values();
    assert.equal(
      [1, 2, 3, 4, 5, 6].filter((line) => lines.has(line)),
      [1, 2, 4, 5, 6],
    );
  });

test.run();
