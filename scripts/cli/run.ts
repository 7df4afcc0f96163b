import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { findNearest } from "../base/paths.ts";
import { EXIT, Misuse, Refusal } from "../base/refusal.ts";
import { makeBuildFailure } from "../engine/job.ts";
import type { CaseInput } from "../exercise/cases.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { findExerciseAround, findExerciseAt, findReference, isBuiltIn } from "../exercise/find.ts";
import { findInput } from "../exercise/select.ts";
import { attach } from "../process/attach.ts";
import type { Input } from "../process/input.ts";
import { showSentences } from "../report/pretty/parts.ts";
import { joinLines } from "../report/view.ts";
import { Builds } from "../solution/build.ts";
import { CompileError } from "../solution/language.ts";
import { findStarted, MANIFEST } from "../solution/manifest.ts";
import { fromPath, type Solution } from "../solution/solution.ts";
import { getWords } from "./lang.ts";
import { orMissing, resolveNames } from "./names.ts";
import { BIN, toFolderWord } from "./offers.ts";
import type { Flags } from "./options.ts";
import { clearProgress, createView, showProgress } from "./terminal.ts";

/** Builds a solution, and connects it to our streams. Words after its name are passed on to it. */
export async function run(given: readonly string[], flags: Flags): Promise<number> {
  const { words, caseText } = takeCaseFlag(given, flags);
  const exercise = isName(words[0]) ? findExerciseAt(words[0]) : undefined;
  const nameCount = words.slice(0, exercise ? 2 : 1).filter(isName).length;
  const args = words.slice(nameCount);
  const isReference = exercise !== undefined && nameCount === 1;
  const solution = isReference ? findReference(exercise) : findSolution(words.slice(0, nameCount));
  // The user may have meant the file as the program's input, so say how to pass an input.
  if (solution.kind === "missing")
    throw new Refusal(...solution.refusal.reasons, { kind: "run-input-file" });
  const findExercise = (): Exercise | undefined =>
    exercise ?? findExerciseAround(solution.path ?? ".");
  const input = caseText === undefined ? undefined : findInput(caseText, findExercise);
  if (!isReference || !isBuiltIn(exercise)) return runSolution(solution, args, input);
  return attach(
    { program: process.execPath, args: [BIN, "run", "--lang", getWords().lang, ...words] },
    toInput(input),
  );
}

/** Takes `--case` out of the words. The parser leaves the flag there if it comes after a name. */
function takeCaseFlag(
  given: readonly string[],
  flags: Flags,
): { words: readonly string[]; caseText?: string } {
  const at = given.indexOf("--case");
  if (at < 0) return { words: given, caseText: flags.case?.at(-1) };
  return { words: given.toSpliced(at, 2), caseText: given[at + 1] ?? "" };
}

function isName(word: string | undefined): word is string {
  return word !== undefined && !word.startsWith("-");
}

function toInput(caseInput: CaseInput | undefined): Input | undefined {
  return caseInput && { content: caseInput.input, name: caseInput.inputName };
}

async function runSolution(
  solution: Solution,
  args: readonly string[],
  input?: CaseInput,
): Promise<number> {
  showProgress({ kind: "building", name: solution.label });
  const builds = new Builds({ inPlace: true });
  const built = await builds.build(solution);
  clearProgress();
  const view = createView(process.stderr);
  const printLines = (lines: readonly string[]): unknown => process.stderr.write(joinLines(lines));
  if (built instanceof CompileError) {
    const result = makeBuildFailure(solution, built);
    const { showFailure, showHeading } = await import("../report/failure/text.ts");
    const { explain } = await import("../explain/explain.ts");
    const failure = await explain(result, view.words.lang);
    const details = showFailure(failure, { ...view, rows: view.rows - 1 });
    printLines([showHeading(`build (${solution.label})`, result.verdict, view), ...details]);
    return EXIT.failed;
  }
  if (process.stdin.isTTY && !input) {
    const keys = process.platform === "win32" ? "Ctrl-Z, Enter" : "Ctrl-D";
    const notice = [...builds.notesOn([solution]), { kind: "type-input", keys } as const];
    printLines(showSentences(notice, view).map((line) => view.paint("dim", line)));
  }
  return attach(
    { ...built, args: [...built.args, ...(input?.args ?? []), ...args] },
    toInput(input),
  );
}

function findSolution(names: readonly string[]): Solution {
  const [path] = names;
  // A solution needs no exercise to be run, unless it is one of the exercise's own.
  if (path !== undefined && names.length === 1 && existsSync(path))
    return orMissing(() => fromPath(path), path);
  const [named] = path === undefined ? [] : resolveNames(names, {}).solutions.keys();
  if (named) return named;
  const manifest = findNearest(MANIFEST, ".");
  if (!manifest) throw new Misuse({ kind: "run-needs-solution" }, { kind: "run-in-folder" });
  const folder = findStarted(".")?.folder ?? dirname(manifest);
  return { ...fromPath(toFolderWord(folder)), label: basename(folder) };
}
