// The record that describes an exercise, and the parts of a folder that every exercise shares.

import { join } from "node:path";
import { isFile, isFolder, listNames } from "../base/paths.ts";
import { readText } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import type { Limits } from "../base/run.ts";
import type { Matching } from "../match/match.ts";
import type { Message } from "../messages/message.ts";
import type { Builds } from "../solution/build.ts";
import { type Course, readCourse } from "./stages.ts";

/** Making this record loads none of the exercise's code. */
export interface Exercise {
  readonly name: string;
  readonly folder: string;
  /** The task's file, by the code of its language. */
  readonly tasks: ReadonlyMap<string, string>;
  /** `solution.md`, which a learner reads after passing, by the code of its language. */
  readonly lessons: ReadonlyMap<string, string>;
  /** The folder that holds the cases. */
  readonly cases: string;
  /** The reference's file or folder. */
  readonly reference?: string;
  readonly checker?: string;
  readonly generatorProgram?: string;
  /** These settings win over the defaults, and a flag wins over them. */
  readonly settings?: Partial<Limits> & Matching;
  /** The folders of the starters and the answers, by the name of their programming language. */
  readonly starters: ReadonlyMap<string, string>;
  readonly answers: ReadonlyMap<string, string>;
  /**
   * Other good ways to solve the task. Each has a name, and a folder for each programming language.
   */
  readonly approaches: ReadonlyMap<string, ReadonlyMap<string, string>>;
  course(lang?: string): Course;
  /**
   * Loads the generator. The method is absent unless the exercise has a generator and a reference.
   */
  generator?(limits: Limits, builds: Builds, cancel?: AbortSignal): Promise<Generator>;
  /** Runs the reference on an input, and returns what it did with each line. */
  trace?(input: Buffer, lang: string): Promise<Trace>;
}

export interface Generator {
  /** The same seed gives the same inputs, and small ones come first. */
  inputs(seed: number, runs: number): Iterable<Input>;
  /** `compare` times a solution's start with the small input, and its speed with the large one. */
  readonly small?: Input;
  readonly large?: Input;
  /** Returns a warning if the generator seems to use its seed wrongly. */
  doubts?(): Promise<readonly Message[]>;
}

export interface Input {
  /** Inputs with the same key have the same text. */
  readonly key: string;
  /** How to make this input again by hand. */
  readonly origin?: Message;
  /** Returns the input's text, and the reference's output for that text. */
  read(cancel?: AbortSignal): Promise<Record<"input" | "expected", string | Buffer>>;
  /** Lists simpler inputs, with the most promising first. */
  smaller(): Iterable<Input>;
  /** Makes an input that came from `smaller`, and checks that it really is valid and simpler. */
  isSmaller?(cancel?: AbortSignal): Promise<boolean>;
}

export interface Trace {
  readonly stdout: string;
  /** Each step has an input line, the number of lines printed in answer, and notes on the state. */
  readonly steps: readonly { line: number; printed: number; notes: readonly string[] }[];
}

export const LARGE_ACTIONS = 100_000;
export const EXERCISE_FILE = "exercise.json";
/** The folders of an exercise that hold code for learners. */
export const CODE_FOLDERS = ["starters", "answers", "approaches"];

export function isExerciseFolder(path: string): boolean {
  return isFile(join(path, EXERCISE_FILE));
}

/** Finds the parts that every exercise keeps in the same places. */
export function findCommonParts(
  folder: string,
  cases: string,
): Omit<Exercise, "name" | "reference" | "generator" | "trace"> {
  const findPages = (stem: string): Map<string, string> =>
    new Map(
      listVisibleNames(folder).flatMap((name): [string, string][] => {
        const [, found, lang = "en"] = /^(\w+)(?:\.([a-z]+))?\.md$/.exec(name.toLowerCase()) ?? [];
        return found === stem ? [[lang, join(folder, name)]] : [];
      }),
    );
  return {
    folder,
    cases,
    tasks: findPages("readme"),
    lessons: findPages("solution"),
    starters: listLanguageFolders(join(folder, "starters")),
    answers: listLanguageFolders(join(folder, "answers")),
    approaches: new Map(
      listFolders(join(folder, "approaches")).map(([name, path]) => [
        name,
        listLanguageFolders(path),
      ]),
    ),
    course: (lang) => readCourse(cases, lang),
  };
}

/** Lists the files and folders of an exercise, apart from its cases. */
export function listParts(exercise: Exercise): string[] {
  const { folder, tasks, lessons, reference, generatorProgram, checker } = exercise;
  const programs = [reference, generatorProgram, checker].filter((path) => path !== undefined);
  const fixed = [EXERCISE_FILE, ...CODE_FOLDERS].map((name) => join(folder, name));
  return [...fixed, ...tasks.values(), ...lessons.values(), ...programs];
}

/** Lists the names in the folder, without the hidden ones. */
export function listVisibleNames(folder: string): string[] {
  return listNames(folder).filter((name) => name[0] !== ".");
}

/** Lists the folders by language. TypeScript is first, because every user can run it. */
function listLanguageFolders(folder: string): Map<string, string> {
  const folders = listFolders(folder);
  folders.sort(([one], [other]) => Number(other === "typescript") - Number(one === "typescript"));
  return new Map(folders);
}

function listFolders(folder: string): [name: string, path: string][] {
  return listVisibleNames(folder)
    .filter((name) => isFolder(join(folder, name)))
    .map((name) => [name, join(folder, name)]);
}

/** One of an exercise's Markdown files. */
export interface Page {
  readonly text: string;
  /** The code of the page's human language. */
  readonly lang: string;
  readonly file: string;
}

/** Reads the page in the wanted language, or else in English, or else in any language. */
export function choosePage(files: ReadonlyMap<string, string>, wanted: string): Page | undefined {
  for (const lang of [wanted, "en", ...files.keys()]) {
    const file = files.get(lang);
    if (file !== undefined) return { lang, file, text: String(readText(file)) };
  }
  return undefined;
}

export function chooseTask({ name, tasks }: Exercise, lang: string): Page {
  const task = choosePage(tasks, lang);
  if (!task) throw new Refusal({ kind: "no-task", name });
  return task;
}

/** Returns the first line of text under the task's title. */
export function readSummary({ tasks }: Exercise, lang: string): string {
  return /^[^#\s].*/m.exec(choosePage(tasks, lang)?.text ?? "")?.[0] ?? "";
}
