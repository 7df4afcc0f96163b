import { randomInt } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import type { Arbitrary } from "fast-check";
import type { Program } from "../../exercises/shared/io.ts";
import { EXIT, Refusal } from "../base/refusal.ts";
import { type Exercise, findExercise } from "../catalog/exercises.ts";
import { against, type Difference } from "../engine/attempt.ts";
import { findBrokenRule } from "../engine/broken-rule.ts";
import { compileFailure } from "../engine/run-plan.ts";
import { saveCase } from "../engine/save.ts";
import { search } from "../engine/search.ts";
import { explain } from "../judge/explain.ts";
import { type ComparisonReport, jsonComparison, prettyComparison } from "../report/comparison.ts";
import { paintFor } from "../report/style.ts";
import { build } from "../solutions/build.ts";
import { CompileError } from "../solutions/compile-error.ts";
import { findSolutions, type Solution } from "../solutions/solution.ts";
import { kataCommand } from "./invocation.ts";
import { type CompareOptions, DEFAULTS, judgingWords } from "./options.ts";
import { print } from "./print.ts";
import { showProgress } from "./progress.ts";

/** Ample for a solution that answers, so that the result does not depend on the machine's speed. */
function shrinkSeconds({ verdict }: Difference): number {
  return verdict === "timeout" ? 20 : 180;
}

export async function compare(
  name: string,
  paths: readonly string[],
  options: CompareOptions,
): Promise<number> {
  const exercise = findExercise(name);
  const [solution, ...others] = findSolutions(paths, options.command);
  if (!solution || others.length > 0)
    throw new Refusal("compare takes one solution, or one command after --");

  const report = await compareWithReference(exercise, solution, options);
  print(
    options.reporter === "json"
      ? jsonComparison(report)
      : prettyComparison(report, paintFor(process.stdout)),
  );
  return report.failure ? EXIT.failed : EXIT.passed;
}

async function compareWithReference(
  exercise: Exercise,
  solution: Solution,
  options: CompareOptions,
): Promise<ComparisonReport> {
  const { name } = exercise;
  if (!existsSync(exercise.inputs))
    throw new Refusal(`${name} has no inputs.ts to generate inputs`);
  const { program }: { program: Program } = await import(`../../exercises/${name}/program.ts`);
  const { inputs }: { inputs: Arbitrary<string> } = await import(
    `../../exercises/${name}/inputs.ts`
  );
  const seed = options.seed ?? randomInt(1_000_000);
  // A folder that cannot be made should fail now, while there is no finding to lose.
  if (options.save !== undefined) mkdirSync(options.save, { recursive: true });

  showProgress(`Building ${solution.label}`);
  const command = await build(solution);
  if (command instanceof CompileError)
    return { seed, runs: 0, failure: compileFailure(solution, command).failure };

  const limits = { ...options, seed, shrinkSeconds, onProgress: showProgress };
  const { runs, smallest, outOfTime } = await search(
    inputs,
    against(program, command, options),
    limits,
  );
  if (!smallest) return { seed, runs };

  const saved = options.save === undefined ? undefined : saveCase(options.save, name, smallest);
  const wantsHint = options.reporter === "pretty" && smallest.verdict === "wrong-output";
  const runWords = options.runs === DEFAULTS.runs ? [] : ["--runs", String(options.runs)];
  const failure = {
    ...explain(Buffer.from(smallest.input), smallest.expected, smallest.run, options),
    hint: wantsHint ? await findBrokenRule(exercise, solution, command, options) : undefined,
    rerun: kataCommand([
      "compare",
      name,
      "--seed",
      String(seed),
      ...runWords,
      ...judgingWords(options),
      ...solution.words,
    ]),
  };
  return { seed, runs, difference: smallest, failure, outOfTime, saved };
}
