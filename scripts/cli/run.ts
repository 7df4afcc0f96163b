import { existsSync } from "node:fs";
import { EXIT, Refusal } from "../base/refusal.ts";
import { exerciseNamed } from "../catalog/exercises.ts";
import { prepare } from "../engine/prepare.ts";
import { attach } from "../process/attach.ts";
import { showFailure, showHeading } from "../report/pretty/failure.ts";
import { page } from "../report/view.ts";
import { Builds } from "../solutions/build.ts";
import { fromPath, type Solution } from "../solutions/solution.ts";
import { findTarget } from "./target.ts";
import { clearProgress, showProgress, viewOf } from "./terminal.ts";

/** Builds a solution, and connects it to our own streams. The words after it are its own. */
export async function run(words: readonly string[]): Promise<number> {
  const naming = words[0]?.startsWith("-") ? 0 : exerciseNamed(words[0]) ? 2 : 1;
  const solution = findSolution(words.slice(0, naming));
  showProgress(`Building ${solution.label}`);
  const prepared = await prepare(solution, new Builds(), true);
  clearProgress();

  const view = viewOf(process.stderr);
  if (!("built" in prepared)) {
    const { verdict, failure } = prepared;
    const details = failure ? showFailure(failure, { ...view, rows: view.rows - 1 }) : [];
    process.stderr.write(
      page([showHeading(`build (${solution.label})`, verdict, view), ...details]),
    );
    return EXIT.failed;
  }
  if (process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    const notice = `Your program is running. Type its input, as in input.txt. ${end} ends it.`;
    process.stderr.write(page([view.paint("dim", notice)]));
  }
  const { built } = prepared;
  return attach({ ...built, args: [...built.args, ...words.slice(naming)] });
}

function findSolution(words: readonly string[]): Solution {
  try {
    // A solution needs no exercise to be run, unless it is one of ours.
    const [word = ""] = words;
    const isPath = words.length === 1 && existsSync(word);
    const [solution] = isPath ? [fromPath(word)] : findTarget({ words }).solutions;
    if (solution) return solution;
  } catch (error) {
    if (!(error instanceof Refusal) || words.length === 0) throw error;
    throw new Refusal(...error.reasons, "to give a program a file as its input, put < before it");
  }
  throw new Refusal(
    "run needs an exercise or a solution, as in: kata run wumpus",
    "in a folder that kata start made, it runs your solution",
  );
}
