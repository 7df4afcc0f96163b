import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { nearest } from "../base/paths.ts";
import { EXIT, Misuse, Refusal } from "../base/refusal.ts";
import { makeBuildFailure } from "../engine/job.ts";
import type { CaseInput } from "../exercise/cases.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { exerciseAround, exerciseAt, findReference, isOneOfOurs } from "../exercise/find.ts";
import { findInput } from "../exercise/select.ts";
import { attach } from "../process/attach.ts";
import type { Input } from "../process/input.ts";
import { showSentences } from "../report/pretty/parts.ts";
import { page } from "../report/view.ts";
import { Builds } from "../solution/build.ts";
import { CompileError } from "../solution/language.ts";
import { findStarted, MANIFEST } from "../solution/manifest.ts";
import { fromPath, type Solution } from "../solution/solution.ts";
import { spoken } from "./lang.ts";
import { orMissing, resolveNames } from "./names.ts";
import { BIN, folderWord } from "./offers.ts";
import type { Flags } from "./options.ts";
import { clearProgress, createView, showProgress } from "./terminal.ts";

/** Builds a solution, and connects it to our own streams. The words after it are its own. */
export async function run(given: readonly string[], flags: Flags): Promise<number> {
  const at = given.indexOf("--case");
  const [words, text] =
    at < 0 ? [given, flags.case?.at(-1)] : [given.toSpliced(at, 2), given[at + 1] ?? ""];
  const isName = (word: string | undefined): boolean => word !== undefined && !word.startsWith("-");
  const exercise = isName(words[0]) ? exerciseAt(words[0]) : undefined;
  const naming = exercise && isName(words[1]) ? 2 : Number(isName(words[0]));
  const [names, args] = [words.slice(0, naming), words.slice(naming)];
  const solution = exercise && naming === 1 ? findReference(exercise) : findSolution(names);
  // The file may have been meant as the input.
  if (solution.kind === "missing")
    throw new Refusal(...solution.refusal.reasons, { kind: "run-input-file" });
  const around = (): Exercise | undefined => exercise ?? exerciseAround(solution.path ?? ".");
  const input = text === undefined ? undefined : findInput(text, around);
  if (!exercise || naming > 1 || !isOneOfOurs(exercise)) return runSolution(solution, args, input);
  return attach(
    { program: process.execPath, args: [BIN, "run", "--lang", spoken().lang, ...words] },
    toInput(input),
  );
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
  const tell = (lines: readonly string[]): unknown => process.stderr.write(page(lines));
  if (built instanceof CompileError) {
    const unbuilt = makeBuildFailure(solution, built);
    const { showFailure, showHeading } = await import("../report/failure/text.ts");
    const failure = await (await import("../explain/explain.ts")).explain(unbuilt, view.words.lang);
    const details = showFailure(failure, { ...view, rows: view.rows - 1 });
    tell([showHeading(`build (${solution.label})`, unbuilt.verdict, view), ...details]);
    return EXIT.failed;
  }
  if (process.stdin.isTTY && !input) {
    const keys = process.platform === "win32" ? "Ctrl-Z, Enter" : "Ctrl-D";
    const notice = [...builds.notesOn([solution]), { kind: "type-input", keys } as const];
    tell(showSentences(notice, view).map((line) => view.paint("dim", line)));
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
  if (path !== undefined) return [...resolveNames(names, {}).solutions.keys()][0] as Solution;
  const manifest = nearest(MANIFEST, ".");
  if (!manifest) throw new Misuse({ kind: "run-needs-solution" }, { kind: "run-in-folder" });
  const folder = findStarted(".")?.folder ?? dirname(manifest);
  return { ...fromPath(folderWord(folder)), label: basename(folder) };
}
