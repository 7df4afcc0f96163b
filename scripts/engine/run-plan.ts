import { shortPath } from "../cli/invocation.ts";
import type { CheckOptions } from "../cli/options.ts";
import { showProgress } from "../cli/progress.ts";
import { excerptCompiler } from "../judge/excerpt.ts";
import type { Report, Result } from "../report/result.ts";
import { build } from "../solutions/build.ts";
import { CompileError } from "../solutions/compile-error.ts";
import type { Built } from "../solutions/languages.ts";
import type { Solution } from "../solutions/solution.ts";
import { inOrder } from "./in-order.ts";
import type { Plan } from "./plan.ts";
import { runTask } from "./run-task.ts";

export interface Observer {
  readonly cancel?: AbortSignal;
  onBuilt?(built: Built): Promise<void>;
}

/** Builds each solution once, then runs those that built on their cases. */
export async function runPlan(
  { tasks, notes }: Plan,
  options: CheckOptions,
  { cancel, onBuilt }: Observer = {},
): Promise<Report> {
  const solutions = [...new Set(tasks.map(({ solution }) => solution))];
  const commands = new Map<Solution, Built>();
  const broken: Result[] = [];
  for (const solution of solutions) {
    showProgress(`Building ${solution.label}`);
    const built = await build(solution, cancel);
    if (built instanceof CompileError) broken.push(compileFailure(solution, built));
    else {
      commands.set(solution, built);
      await onBuilt?.(built);
    }
  }

  const runnable =
    options.bail && broken.length > 0 ? [] : tasks.filter(({ solution }) => commands.has(solution));
  let [done, failed] = [0, 0];
  const results = await inOrder(
    runnable,
    async (task, cancel) => {
      const result = await runTask(task, commands.get(task.solution) as Built, options, cancel);
      if (result.failure) failed++;
      showProgress(`${++done} of ${runnable.length} cases, ${failed} failed`);
      return result;
    },
    {
      jobs: options.jobs,
      cancel,
      stopAt: options.bail ? ({ verdict }) => verdict !== "pass" : undefined,
    },
  );

  const notRun = runnable.length - results.length;
  return {
    results: [...broken, ...results],
    solutions: [...new Set(solutions.map(({ label }) => label))],
    notes: notRun > 0 ? [...notes, `Stopped at the first failure, with ${notRun} not run.`] : notes,
  };
}

export function compileFailure(solution: Solution, error: CompileError): Result {
  return {
    name: "build",
    solution: solution.label,
    verdict: "compile-error",
    ms: 0,
    file: "source" in solution ? shortPath(solution.source.main) : "",
    failure: {
      summary: "It does not compile, so nothing was run.",
      compiler: excerptCompiler(error.message),
    },
  };
}
