import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../../base/shell.ts";
import { emptyFolder } from "../package/install.ts";
import { type Figure, memory, race, ratio, scratchFile } from "./measure.ts";

function writeCases(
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
  const cat = await race(5, {
    loop: shellLoop("cat", some),
    some: check(some, "-- cat"),
    many: check(many, "-- cat"),
  });
  yield ratio("1,000 cases of cat: check / shell loop", cat.some, cat.loop, { atMost: 4 });
  yield ratio("10,000 cases of cat / 1,000", cat.many, cat.some, { atMost: 11 });
  yield memory("10,000 cases of cat: memory", check(many, "-- cat"), 250);
}

export async function* startFigures(kata: string): AsyncGenerator<Figure> {
  const time = await race(51, {
    empty: `node ${shellWord(scratchFile("", ".cjs"))}`,
    list: `${kata} list`,
    run: `${kata} run characters < fixtures/characters/lesson/warrior.in`,
  });
  yield ratio("kata list / an empty Node script", time.list, time.empty, { atMost: 2 });
  yield ratio("kata run characters / an empty Node script", time.run, time.empty, { atMost: 2 });
}
