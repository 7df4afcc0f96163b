import { median } from "../base/median.ts";
import type { Attempt, Outcome } from "./attempt.ts";
import type { Runner } from "./trial.ts";

/**
 * Each solution's median time on the input, or its wrong answer. One program runs at a time, and
 * they take turns, so that a busy spell of the machine slows them alike.
 */
export async function race(
  runners: readonly Runner[],
  input: string,
  rounds: number,
  attempt: Attempt,
  cancel?: AbortSignal,
): Promise<Map<Runner, number | Outcome>> {
  const times = new Map(runners.map((runner) => [runner, [] as number[]]));
  const results = new Map<Runner, number | Outcome>();
  for (let round = 0; round < rounds; round++) {
    for (const [runner, own] of times) {
      const outcome = await attempt(runner, input, cancel);
      own.push(outcome.run.ms);
      if (outcome.verdict === "pass") continue;
      results.set(runner, outcome);
      times.delete(runner);
    }
  }
  for (const [runner, own] of times) results.set(runner, median(own));
  return results;
}
