// Many cases of one small program, against the shell loop that a user would otherwise write.

import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { quoteForShell } from "../../base/shell.ts";
import { type Figure, memory, race, ratio, scratchFile } from "./measure.ts";
import { shellLoop, writeCases } from "./runner.ts";

export const DOUBLING = {
  python: "print(2 * int(input()))\n",
  pythonWithImports: "import dataclasses, re, typing\nprint(2 * int(input()))\n",
  c: '#include <stdio.h>\nint main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\\n", 2 * n); }\n',
  javascript: 'console.log(2 * Number(require("node:fs").readFileSync(0, "utf8")));\n',
  typescript: `import { readFileSync } from "node:fs";
const text: string = readFileSync(0, "utf8");
console.log(2 * Number(text));\n`,
};

export function writeDoublingCases(count: number): string {
  return writeCases(count, (n) => [`${n}\n`, `${2 * n}\n`]);
}

export async function* caseFigures(kata: string): AsyncGenerator<Figure> {
  const plain = scratchFile(DOUBLING.python, ".py");
  yield* againstLoop(kata, "200 Python cases", 200, plain, ["python3", plain], 0.3);
  const importing = scratchFile(DOUBLING.pythonWithImports, ".py");
  yield* againstLoop(kata, "the same, with imports", 200, importing, ["python3", importing], 0.2);
  // kata's time includes compiling the program. The loop and turnt get it compiled.
  const source = scratchFile(DOUBLING.c, ".c");
  const program = scratchFile("");
  execaSync("cc", ["-O2", "-o", program, source]);
  yield* againstLoop(kata, "1,000 C cases", 1000, source, [program], 0.85);
  yield* typeScriptFigures(kata);
  yield* growthFigures(kata);
}

/**
 * Times `check` against the shell loop. If `KATA_TURNT` holds turnt's command, turnt is timed too.
 */
async function* againstLoop(
  kata: string,
  what: string,
  count: number,
  source: string,
  words: readonly string[],
  atMost: number,
): AsyncGenerator<Figure> {
  const cases = writeDoublingCases(count);
  const command = words.map(quoteForShell).join(" ");
  const { KATA_TURNT } = process.env;
  const settings = `command = ${JSON.stringify(`${command} < {filename}`)}\n`;
  writeFileSync(join(dirname(cases), "turnt.toml"), settings);
  const time = await race(11, {
    loop: shellLoop(command, cases),
    kata: `${kata} check --fixtures ${quoteForShell(cases)} ${quoteForShell(source)}`,
    turnt: KATA_TURNT ? `${KATA_TURNT} -j ${quoteForShell(cases)}/*.in` : "true",
  });
  yield ratio(`${what}: check / shell loop`, time.kata, time.loop, { atMost });
  if (KATA_TURNT) yield ratio(`${what}: turnt / shell loop`, time.turnt, time.loop);
}

async function* typeScriptFigures(kata: string): AsyncGenerator<Figure> {
  const check = `${kata} check --fixtures ${quoteForShell(writeDoublingCases(100))}`;
  const time = await race(5, {
    typescript: `${check} ${quoteForShell(scratchFile(DOUBLING.typescript, ".ts"))}`,
    bare: `${check} ${quoteForShell(scratchFile(DOUBLING.javascript, ".cjs"))}`,
  });
  yield ratio("100 TypeScript cases / a bare Node script", time.typescript, time.bare, {
    atMost: 1.2,
  });

  const solution = "exercises/characters/main.ts";
  const attacks = writeCases(30, (n) => [
    `warrior\nAnn\n9\n${n}\n0\n1\nattack\n`,
    `Ann attacks for ${n} damage\n`,
  ]);
  const ours = await race(3, {
    loop: shellLoop(`node_modules/.bin/tsx ${solution}`, attacks),
    kata: `${kata} check --fixtures ${quoteForShell(attacks)} ${solution}`,
  });
  yield ratio("30 cases of characters: loop over tsx / check", ours.loop, ours.kata, {
    atLeast: 5,
  });
}

async function* growthFigures(kata: string): AsyncGenerator<Figure> {
  function checkCat(count: number): string {
    const cases = writeCases(count, (n) => [`${n}\n`, `${n}\n`]);
    return `${kata} check --fixtures ${quoteForShell(cases)} --jobs 2 -- cat`;
  }
  const many = checkCat(10_000);
  const time = await race(3, { some: checkCat(1000), many });
  yield ratio("10,000 cases of cat / 1,000", time.many, time.some, { atMost: 11 });
  yield memory("10,000 cases of cat: memory", many, 250);
}
