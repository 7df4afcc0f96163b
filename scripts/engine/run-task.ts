import { existsSync, readFileSync } from "node:fs";
import { readGolden } from "../catalog/golden-file.ts";
import { kataCommand, shortPath } from "../cli/invocation.ts";
import { type CheckOptions, judgingWords, type RunOptions } from "../cli/options.ts";
import { explain } from "../judge/explain.ts";
import { type Expected, judge } from "../judge/judge.ts";
import { type Command, launch } from "../process/launch.ts";
import type { Result } from "../report/result.ts";
import { isReference } from "../solutions/solution.ts";
import type { Task } from "./plan.ts";
import { updateCase } from "./update.ts";

export async function runTask(
  task: Task,
  command: Command,
  options: RunOptions & Pick<CheckOptions, "update">,
  cancel: AbortSignal,
): Promise<Result> {
  // The wording of an error is the reference's own.
  const ownWording = task.testCase.isStrict && !isReference(task.solution);
  const testCase = ownWording ? { ...task.testCase, errorFile: undefined } : task.testCase;
  const { name, inputFile, outputFile, errorFile, exitCode, hint } = testCase;

  const run = await launch(command, options, inputFile, cancel);
  const updated = options.update ? updateCase(testCase, run, options) : undefined;
  const expected: Expected = {
    stdout: options.update && !existsSync(outputFile) ? run.stdout : readGolden(outputFile),
    stderr: errorFile ? readGolden(errorFile) : undefined,
    exitCode,
  };
  const verdict = judge(expected, run, options);
  const result = {
    name,
    solution: task.solution.label,
    verdict,
    ms: run.ms,
    file: shortPath(inputFile),
    updated,
  };
  if (verdict === "pass") return result;

  const explanation = explain(readFileSync(inputFile), expected, run, options);
  const rerun = kataCommand([
    "check",
    ...task.suite.words,
    ...(ownWording ? ["--strict"] : []),
    ...(options.update ? ["--update"] : []),
    ...judgingWords(options),
    "--case",
    task.isAmbiguous?.() ? inputFile : name,
    ...task.solution.words,
  ]);
  return { ...result, failure: { ...explanation, hint, rerun } };
}
