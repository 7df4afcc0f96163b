import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orList } from "../../exercises/shared/fields.ts";
import { quote, visible } from "../../exercises/shared/visible.ts";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";
import { type Exercise, findExercise } from "../catalog/exercises.ts";
import { findCases } from "../catalog/find.ts";
import { kataCommand } from "./invocation.ts";
import { print } from "./print.ts";

const STARTERS = new Map([
  ["typescript", "main.ts"],
  ["python", "main.py"],
  ["go", "main.go"],
  ["dart", "main.dart"],
]);

export function start(
  name: string,
  language: string,
  folder = `${name}-${language.toLowerCase()}`,
): void {
  const exercise = findExercise(name);
  const starter = STARTERS.get(language.toLowerCase());
  if (!starter) {
    throw new Refusal(
      `expected a language (${orList([...STARTERS.keys()])}), got ${quote(language)}`,
    );
  }
  const copies = [
    { from: exercise.task, to: join(folder, "README.md"), what: "the task" },
    { from: sampleInput(exercise), to: join(folder, "input.txt"), what: "a sample input" },
    {
      from: join(HOME, "scripts", "starters", starter),
      to: join(folder, starter),
      what: "your solution",
    },
  ];

  const taken = copies.filter(({ to }) => lstatSync(to, { throwIfNoEntry: false }));
  if (taken.length > 0) {
    throw new Refusal(
      ...taken.map(({ to }) => `${to} already exists`),
      "nothing was written; name another folder",
    );
  }
  mkdirSync(folder, { recursive: true });
  for (const { from, to, what } of copies) {
    writeFileSync(to, readFileSync(from), { flag: "wx" });
    print(`Wrote ${visible(to)}: ${what}\n`);
  }
  const path = folder.startsWith("-") ? `./${folder}` : folder;
  print(`\nCheck it with:\n  ${kataCommand(["check", name, path])}\n`);
}

/** The simplest case that has any input to read. */
function sampleInput({ name, fixtures }: Exercise): string {
  const sample = findCases(fixtures).find(({ inputFile }) => readFileSync(inputFile).length > 0);
  if (!sample) throw new Refusal(`${name} has no fixture to serve as a sample input`);
  return sample.inputFile;
}
