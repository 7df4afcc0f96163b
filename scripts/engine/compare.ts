import { generatorsOf, referenceOf } from "../catalog/code.ts";
import type { Exercise } from "../catalog/exercises.ts";
import { CannotStart } from "../process/launch.ts";
import type { Builds } from "../solutions/build.ts";
import { countLinesOfCode, readCode } from "../solutions/code.ts";
import type { Solution } from "../solutions/solution.ts";
import { against, type Outcome, withFile } from "./attempt.ts";
import { explainTrial } from "./explain-trial.ts";
import { matcherFor } from "./matcher.ts";
import { prepare } from "./prepare.ts";
import { type Result, unjudged } from "./result.ts";
import { search } from "./search.ts";
import type { CompareSettings } from "./settings.ts";
import { race } from "./timing.ts";
import type { Runner } from "./trial.ts";

/** How one solution compares with the reference. A failure with no difference is a failed build. */
export interface Comparison extends Result {
  /** How many generated inputs were tried, up to the first difference. */
  readonly runs: number;
  readonly difference?: Outcome;
  /** Whether shrinking was cut short. */
  readonly outOfTime?: boolean;
  /** Whether the solution sometimes gets the same input right. */
  readonly isFickle?: boolean;
  readonly startMs?: number;
  readonly largeMs?: number;
  readonly lines?: number;
}

export interface Observer {
  readonly cancel?: AbortSignal;
  onProgress?(doing: string): void;
}

export const SMALLEST_INPUT = "the smallest input found";
export const LARGE_ACTIONS = 100_000;
const ROUNDS = { startMs: 7, largeMs: 3, again: 10 };

/** Ample for a solution that answers, so that the result does not depend on the machine's speed. */
function shrinkSeconds({ verdict }: Outcome): number {
  return verdict === "timeout" ? 20 : 180;
}

/** Yields a comparison for each solution, and a newer one for it each time that it has been timed. */
export async function* compare(
  exercise: Exercise,
  solutions: readonly Solution[],
  settings: CompareSettings,
  builds: Builds,
  { cancel, onProgress }: Observer = {},
): AsyncGenerator<Comparison> {
  const { inputs, large } = await generatorsOf(exercise);
  const reference = await referenceOf(exercise);
  const attempt = against(reference, await matcherFor(settings, builds), settings);

  async function differing(runner: Runner, difference: Outcome): Promise<Partial<Comparison>> {
    const { input, verdict } = difference;
    let isFickle = false;
    for (let left = verdict === "timeout" ? 1 : ROUNDS.again; left > 0 && !isFickle; left--)
      isFickle = (await attempt(runner, input, cancel)).verdict === "pass";
    const failure = await withFile(input, (inputFile) =>
      explainTrial(runner, { ...difference, inputFile }, settings, exercise),
    );
    return { verdict, failure, difference, isFickle, startMs: undefined };
  }

  async function searchFor(runner: Runner): Promise<Comparison> {
    const { solution } = runner;
    const {
      runs,
      smallest,
      outOfTime = false,
    } = await search(
      inputs,
      async (input, cancel) => {
        const outcome = await attempt(runner, input, cancel);
        return outcome.verdict === "pass" ? undefined : outcome;
      },
      {
        ...settings,
        shrinkSeconds,
        cancel,
        onProgress: (doing) => onProgress?.(`${solution.label}: ${doing}`),
      },
    );
    const agreeing = {
      name: "generated inputs",
      solution,
      verdict: "pass",
      ms: 0,
      runs,
      outOfTime,
    } as const;
    return smallest
      ? { ...agreeing, name: SMALLEST_INPUT, ...(await differing(runner, smallest)) }
      : agreeing;
  }

  const isAlone = solutions.length === 1;
  const right = new Map<Runner, Comparison>();
  for (const solution of solutions) {
    onProgress?.(`Building ${solution.label}`);
    const runner = await prepare(solution, builds, isAlone);
    const lines = countLinesOfCode(
      readCode(solution, "built" in runner ? runner.built.imports : []),
    );
    if (!("built" in runner)) {
      yield { ...runner, runs: 0, lines };
      continue;
    }
    const found = await searchFor(runner).catch((error): Comparison => {
      if (isAlone || !(error instanceof CannotStart)) throw error;
      return { ...unjudged({ name: "build", solution }, error.reasons), runs: 0 };
    });
    if (found.verdict === "pass") right.set(runner, { ...found, lines });
    yield { ...found, lines };
  }
  if (!settings.isTimed) return;

  onProgress?.("Timing");
  const workloads = {
    startMs: `${reference.program.help.example.join("\n")}\n`,
    largeMs: large?.(LARGE_ACTIONS),
  };
  for (const key of ["startMs", "largeMs"] as const) {
    const input = workloads[key];
    if (input === undefined) continue;
    for (const [runner, time] of await race(
      [...right.keys()],
      input,
      ROUNDS[key],
      attempt,
      cancel,
    )) {
      const news =
        typeof time === "number"
          ? { [key]: time }
          : { name: "the input for timing", ...(await differing(runner, time)) };
      const comparison = { ...(right.get(runner) as Comparison), ...news };
      if (comparison.verdict === "pass") right.set(runner, comparison);
      else right.delete(runner);
      yield comparison;
    }
  }
}
