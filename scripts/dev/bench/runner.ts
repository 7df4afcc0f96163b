import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { MIB } from "../../base/run.ts";
import { shellWord } from "../../base/shell.ts";
import { emptyFolder } from "../package/install.ts";
import { type Figure, memory, race, ratio, scratchFile } from "./measure.ts";

export function writeCases(
  count: number,
  texts: (number: number) => [input: string, output: string],
): string {
  const folder = emptyFolder();
  for (let number = 1; number <= count; number++) {
    const [input, output] = texts(number);
    writeFileSync(join(folder, `${number}.in`), input);
    writeFileSync(join(folder, `${number}.out`), output);
  }
  return shellWord(folder);
}

function shellLoop(solution: string, folder: string): string {
  return `for input in ${folder}/*.in; do ${solution} < "$input" | cmp - "\${input%.in}.out"; done`;
}

export async function* checkFigures(kata: string): AsyncGenerator<Figure> {
  const check = (folder: string, solution: string): string =>
    `${kata} check --fixtures ${folder} ${solution}`;

  const solution = "exercises/characters/main.ts";
  const attacks = writeCases(100, (n) => [
    `warrior\nAnn\n9\n${n}\n0\n1\nattack\n`,
    `Ann attacks for ${n} damage\n`,
  ]);
  const ts = await race(3, {
    loop: shellLoop(`node_modules/.bin/tsx ${solution}`, attacks),
    kata: check(attacks, solution),
  });
  yield ratio("100 TypeScript cases: shell loop / check", ts.loop, ts.kata, { atLeast: 5 });

  const echoes = (count: number): string => writeCases(count, (n) => [`${n}\n`, `${n}\n`]);
  const [some, many] = [echoes(1_000), echoes(10_000)];
  const cat = (folder: string): string => check(folder, "--jobs 2 -- cat");
  const few = await race(21, { loop: shellLoop("cat", some), kata: cat(some) });
  yield ratio("1,000 cases of cat: check / shell loop", few.kata, few.loop, { atMost: 2.2 });
  const more = await race(5, { some: cat(some), many: cat(many) });
  yield ratio("10,000 cases of cat / 1,000", more.many, more.some, { atMost: 11 });
  yield memory("10,000 cases of cat: memory", cat(many), 250);
  yield* pythonFigures(kata);
}

/** With `KATA_BEFORE`, the command of the last release takes turns too. */
async function* pythonFigures(kata: string): AsyncGenerator<Figure> {
  const main = join(emptyFolder(), "main.py");
  writeFileSync(main, "print(2 * int(input()))\n");
  const cases = writeCases(200, (n) => [`${n}\n`, `${2 * n}\n`]);
  const words = `check --fixtures ${cases} ${shellWord(main)}`;
  // A version manager's shim would slow the loop, and flatter us.
  const { stdout: python } = await execa("python3", ["-c", "import sys; print(sys.executable)"]);
  const { KATA_BEFORE } = process.env;
  const time = await race(5, {
    loop: shellLoop([python, main].map(shellWord).join(" "), cases),
    kata: `${kata} ${words}`,
    before: KATA_BEFORE ? `${KATA_BEFORE} ${words}` : "true",
  });
  yield ratio("200 Python cases: check / shell loop", time.kata, time.loop, { atMost: 0.7 });
  if (KATA_BEFORE)
    yield ratio("200 Python cases: check / the last release", time.kata, time.before, {
      atMost: 1.3,
    });
}

/** 97 MB of output, in the ways that keep it from being simply equal. */
export async function* sizeFigures(kata: string): AsyncGenerator<Figure> {
  const text = `${"0123456789".repeat(9)} 12345\n`.repeat(1_000_000);
  const outputs = {
    "one wrong byte": [`${text.slice(0, -2)}!\n`, "", 1],
    CRLF: [text.replaceAll("\n", "\r\n"), "", 0],
    "--ignore-whitespace": [text.replaceAll("\n", " \n"), "--ignore-whitespace", 0],
  } as const;
  for (const [what, [output, flag, status]] of Object.entries(outputs)) {
    const folder = writeCases(1, () => [output, text]);
    const script = `status=0; ${kata} check --fixtures ${folder} --max-output 200 ${flag} -- cat || status=$?; [ $status = ${status} ]`;
    const { value } = await memory(what, script, 0);
    const { check } = await race(1, { check: script });
    const from = `${value.toFixed(0)} MiB, ${check.toFixed(1)} s`;
    yield {
      what: `97 MB, ${what}: memory / size`,
      value: (value * MIB) / text.length,
      unit: "×",
      target: { atMost: 5 },
      from,
    };
  }
}

export async function* startFigures(kata: string): AsyncGenerator<Figure> {
  const time = await race(51, {
    empty: `node ${shellWord(scratchFile("", ".cjs"))}`,
    list: `${kata} list`,
    check: `${kata} check --fixtures ${writeCases(1, () => ["1\n", "1\n"])} -- cat`,
    run: `${kata} run characters < fixtures/characters/lesson/warrior.in`,
  });
  yield ratio("kata list / an empty Node script", time.list, time.empty, { atMost: 2.5 });
  yield ratio("check of one cat case / an empty Node script", time.check, time.empty, {
    atMost: 5,
  });
  yield ratio("kata run characters / an empty Node script", time.run, time.empty, { atMost: 2.5 });
}
