import { Refusal } from "../base/refusal.ts";
import { CannotStart } from "../process/launch.ts";
import type { Builds } from "../solutions/build.ts";
import type { Solution } from "../solutions/solution.ts";
import { inOrder } from "./in-order.ts";
import { matcherFor } from "./matcher.ts";
import type { Task } from "./plan.ts";
import { prepare } from "./prepare.ts";
import { type Result, unjudged } from "./result.ts";
import { describeChange, runTask } from "./run-task.ts";
import type { CheckSettings } from "./settings.ts";
import type { Runner } from "./trial.ts";

/** Builds each solution once, then runs those that built. Results come in the tasks' order. */
export async function* check(
  tasks: readonly Task[],
  settings: CheckSettings,
  builds: Builds,
  cancel?: AbortSignal,
): AsyncGenerator<Result> {
  const { jobs, stopAt } = settings;
  const solutions = new Set(tasks.map(({ solution }) => solution));
  const isAlone = solutions.size === 1;
  const matcher = await matcherFor(settings, builds);
  const runners = new Map<Solution, Runner>();
  const building = inOrder(solutions, (one) => prepare(one, builds, isAlone), { jobs, cancel });
  for await (const prepared of building) {
    if ("built" in prepared) runners.set(prepared.solution, prepared);
    else yield prepared;
  }
  if (stopAt.includes("failure") && runners.size < solutions.size) return;

  async function work(task: Task, cancel: AbortSignal): Promise<Result> {
    const { testCase, solution } = task;
    try {
      return await runTask(task, runners.get(solution) as Runner, matcher, settings, cancel);
    } catch (error) {
      if (isAlone || !(error instanceof CannotStart)) throw error;
      return unjudged({ name: testCase.name, solution, testCase }, error.reasons);
    }
  }

  const runnable = tasks.filter(({ solution }) => runners.has(solution));
  const schedule = {
    jobs,
    cancel,
    stopAt: stopAt.length > 0 ? stopper(runnable, stopAt) : undefined,
  };
  const judged = new Set<Task["testCase"]>();
  for await (const result of inOrder(runnable, work, schedule)) {
    if (result.testCase) judged[result.verdict === "error" ? "delete" : "add"](result.testCase);
    yield result;
  }
  // A later case may have changed the files of an earlier one, and the next check would trust them.
  for (const testCase of judged) {
    const changes = describeChange(testCase);
    if (changes) throw new Refusal(...changes);
  }
}

/** Is given each task's result in turn, and says whether that is the last one wanted. */
function stopper(
  tasks: readonly Task[],
  stopAt: CheckSettings["stopAt"],
): (result: Result) => boolean {
  let [done, hasFailed] = [0, false];
  return ({ verdict, testCase }) => {
    hasFailed ||= verdict !== "pass";
    const endsStage = tasks[++done]?.testCase.stage !== testCase?.stage;
    if (verdict === "timeout" && stopAt.includes("timeout")) return true;
    return hasFailed && (stopAt.includes("failure") || (endsStage && stopAt.includes("stage")));
  };
}

/** Whether a task that failed beside others passes with nothing beside it. */
export async function passesAlone(
  task: Task,
  settings: CheckSettings,
  builds: Builds,
  cancel?: AbortSignal,
): Promise<boolean> {
  const runner = await prepare(task.solution, builds, true);
  if (!("built" in runner)) return false;
  const matcher = await matcherFor(settings, builds);
  const { verdict } = await runTask(task, runner, matcher, { ...settings, update: false }, cancel);
  return verdict === "pass";
}
