// The built-in exercises. Their code runs in this process, and is loaded only when it is needed.

import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Program } from "../../exercises/shared/run.ts";
import type * as Running from "../../exercises/shared/runner/reference.ts";
import { BrokenSource, open } from "../base/bundles.cjs";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";
import type { InputsFile } from "./arbitrary.ts";
import { type Exercise, findCommonParts, listVisibleNames } from "./exercise.ts";

/** Each bundle has its own `InputError` class, so its program must be run by its own `running`. */
interface LoadedBundle {
  readonly program: Program;
  readonly running: typeof Running;
  /**
   * Returns the exports of a file in the exercise's folder, or undefined if there is no such file.
   */
  file<Exports>(name: string): Exports | undefined;
}

const RUNNING = "exercises/shared/runner/reference.ts";

let names: readonly string[] | undefined;
const records = new Map<string, Exercise>();
const loaded = new Map<string, Promise<LoadedBundle>>();

/** Lists the built-in exercises, which are the folders of `exercises/` that have a `main.ts`. */
export function listBuiltInNames(): readonly string[] {
  names ??= readdirSync(join(HOME, "exercises"))
    .filter((name) => existsSync(join(HOME, "exercises", name, "main.ts")))
    .sort();
  return names;
}

export function listBuiltInExercises(): Exercise[] {
  return listBuiltInNames().flatMap((name) => findBuiltInExercise(name) ?? []);
}

export function listEasiestFirst(): Exercise[] {
  const difficulty = (exercise: Exercise): number => exercise.course().difficulty ?? 1000;
  return listBuiltInExercises().sort((one, other) => difficulty(one) - difficulty(other));
}

export function findBuiltInExercise(word: string | undefined): Exercise | undefined {
  if (word === undefined || !listBuiltInNames().includes(word)) return undefined;
  if (!records.has(word)) records.set(word, readOurExercise(word));
  return records.get(word);
}

function readOurExercise(name: string): Exercise {
  const folder = join(HOME, "exercises", name);
  return {
    ...findCommonParts(folder, join(HOME, "fixtures", name)),
    name,
    reference: join(folder, "main.ts"),
    async generator() {
      const { makeGenerator } = await import("./arbitrary.ts");
      const { program, running, file } = await loadOnce(name);
      const inputs = file<InputsFile>("inputs.ts");
      if (!inputs) throw new Refusal({ kind: "no-inputs-file", path: join(folder, "inputs.ts") });
      return makeGenerator(inputs, program.help.example, (input) =>
        running.runInMemory(program, input),
      );
    },
    async trace(input, lang) {
      const code = await loadOnce(name);
      return code.running.trace(code.program, input, findNotes(code, lang));
    },
  };
}

/**
 * Runs the exercise's program in this process, on its standard streams. The program sets the exit
 * status.
 */
export async function runExerciseProgram(
  name: string,
  args: readonly string[],
  lang: string,
): Promise<void> {
  const code = await loadOnce(name);
  await code.running.runTranslated(code.program, args, lang, findNotes(code, lang));
}

/**
 * Lists the entry points of the exercise's bundle. Each exercise has a bundle of its own, so that a
 * typo in one exercise stops no other.
 */
export function listBundleEntries(name: string): string[] {
  const others = listVisibleNames(join(HOME, "exercises", name)).filter((file) =>
    /^(inputs|notes\.[a-z]{2})\.ts$/.test(file),
  );
  return [...["main.ts", ...others].map((file) => `exercises/${name}/${file}`), RUNNING];
}

function findNotes({ file }: LoadedBundle, lang: string): object | undefined {
  return file<{ WORDS: object }>(`notes.${lang}.ts`)?.WORDS;
}

function loadOnce(name: string): Promise<LoadedBundle> {
  const code = loaded.get(name) ?? loadCode(name);
  loaded.set(name, code);
  return code;
}

async function loadCode(name: string): Promise<LoadedBundle> {
  const path = join(HOME, "exercises", name, "main.ts");
  const importFile = await open(listBundleEntries(name)).catch((error) => {
    if (!(error instanceof BrokenSource)) throw error;
    throw new Refusal(
      { kind: "part-does-not-compile", path: dirname(path) },
      ...error.message.split("\n"),
    );
  });
  const file = <Exports>(file: string) => importFile(`exercises/${name}/${file}`) as Exports;
  const running = importFile(RUNNING) as typeof Running;
  const program = await running.holdProgram(() => file("main.ts"));
  if (!program) throw new Refusal({ kind: "main-never-runs", path });
  return { program, running, file };
}
