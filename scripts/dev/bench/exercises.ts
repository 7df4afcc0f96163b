import { quoteForShell } from "../../base/shell.ts";
import type { InputsFile } from "../../exercise/arbitrary.ts";
import { listBuiltInExercises } from "../../exercise/exercises.ts";
import { type Figure, memory, race, ratio, scratchFile } from "./measure.ts";

const MOST_MIB = 150;

const BARE_SCRIPT = `import { readFileSync } from "node:fs";
const lines = readFileSync(0, "utf8").split("\\n");
process.stdout.write(lines.map((line) => "length " + line.length).join("\\n"));`;

const tsx = (file: string): string => `node_modules/.bin/tsx ${quoteForShell(file)}`;

export async function* exerciseFigures(): AsyncGenerator<Figure> {
  for (const { name } of listBuiltInExercises()) {
    const { large: generate }: InputsFile = await import(`../../../exercises/${name}/inputs.ts`);
    if (!generate) continue;
    const input = (count: number): string => quoteForShell(scratchFile(generate(count)));
    const small = input(100_000);
    const large = input(1_000_000);
    const program = tsx(`exercises/${name}/main.ts`);
    const run = (program: string, input: string): string =>
      `${program} < ${input} | cat > /dev/null`;

    const time = await race(5, { small: run(program, small), large: run(program, large) });
    yield ratio(`${name}: 1,000,000 actions / 100,000`, time.large, time.small, { atMost: 12 });
    if (name === "characters") {
      const bare = tsx(scratchFile(BARE_SCRIPT, ".mts"));
      const time = await race(5, { ours: run(program, large), bare: run(bare, large) });
      yield ratio(`${name}: 1,000,000 actions / a bare script`, time.ours, time.bare, {
        atMost: 5,
      });
    }
    yield memory(`${name}: memory, 1,000,000 actions`, run(program, large), MOST_MIB);
    const slowReader = "{ sleep 3; dd bs=256 of=/dev/null status=none; }";
    yield memory(
      `${name}: memory, with a slow reader`,
      `${program} < ${large} | ${slowReader}`,
      MOST_MIB,
    );
  }

  const program = tsx("exercises/characters/main.ts");
  const refuse = `{ ${program} < <(head -c 1000000000 /dev/zero | tr '\\0' a) 2>&1 || [ $? = 2 ]; } | grep 65,536`;
  const time = await race(5, { refuse, start: `${program} --help` });
  const value = (time.refuse - time.start) * 1000;
  yield {
    what: "1 GB with no line end: time beyond start-up",
    value,
    unit: "ms",
    target: { atMost: 1000 },
  };
  yield memory("1 GB with no line end: memory", refuse, MOST_MIB);
}
