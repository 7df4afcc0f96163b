import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIB } from "../../base/run.ts";
import { quoteForShell } from "../../base/shell.ts";
import { emptyFolder } from "../package/install.ts";
import { type Figure, memory, race, ratio, scratchFile } from "./measure.ts";

export function writeCases(
  count: number,
  texts: (number: number) => [input: string, output: string],
): string {
  const folder = join(emptyFolder(), "cases");
  mkdirSync(folder);
  for (let number = 1; number <= count; number++) {
    const [input, output] = texts(number);
    writeFileSync(join(folder, `${number}.in`), input);
    writeFileSync(join(folder, `${number}.out`), output);
  }
  return folder;
}

export function shellLoop(solution: string, folder: string): string {
  return `for input in ${quoteForShell(folder)}/*.in; do ${solution} < "$input" | cmp - "\${input%.in}.out"; done`;
}

/**
 * Measures the memory for comparing 97 MB of output that is not byte for byte the expected text.
 */
export async function* sizeFigures(kata: string): AsyncGenerator<Figure> {
  const text = `${"0123456789".repeat(9)} 12345\n`.repeat(1_000_000);
  const outputs = {
    "one wrong byte": [`${text.slice(0, -2)}!\n`, "", 1],
    CRLF: [text.replaceAll("\n", "\r\n"), "", 0],
    "--ignore-whitespace": [text.replaceAll("\n", " \n"), "--ignore-whitespace", 0],
  } as const;
  for (const [what, [output, flag, status]] of Object.entries(outputs)) {
    const folder = quoteForShell(writeCases(1, () => [output, text]));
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
    empty: `node ${quoteForShell(scratchFile("", ".cjs"))}`,
    list: `${kata} list`,
    check: `${kata} check --fixtures ${quoteForShell(writeCases(1, () => ["1\n", "1\n"]))} -- cat`,
    run: `${kata} run characters < fixtures/characters/lesson/warrior.in`,
  });
  yield ratio("kata list / an empty Node script", time.list, time.empty, { atMost: 2.5 });
  yield ratio("check of one cat case / an empty Node script", time.check, time.empty, {
    atMost: 5,
  });
  yield ratio("kata run characters / an empty Node script", time.run, time.empty, { atMost: 2.5 });
}
