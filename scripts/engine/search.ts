import type { Arbitrary, Value } from "fast-check";
import { generate } from "./generate.ts";
import { inOrder } from "./in-order.ts";

/** Tries one input. Gives the evidence if the solution gets it wrong. */
type Attempt<Evidence> = (input: string, cancel: AbortSignal) => Promise<Evidence | undefined>;

export interface Search<Evidence> {
  readonly seed: number;
  readonly runs: number;
  readonly jobs: number;
  /** How long shrinking may take in all, given the smallest failure so far. */
  shrinkSeconds(smallest: Evidence): number;
  readonly cancel?: AbortSignal;
  onProgress?(stage: string): void;
}

export interface Finding<Evidence> {
  /** How many generated inputs were tried, up to the first difference. */
  readonly runs: number;
  readonly smallest?: Evidence;
  readonly outOfTime?: boolean;
}

interface Trial<Evidence> {
  readonly input: Value<string>;
  readonly evidence: Evidence | undefined;
}

/**
 * Finds an input that the solution gets wrong, and shrinks it. fast-check's own runner tries one
 * input at a time; this tries several, and takes the first in order, so `jobs` changes nothing.
 */
export async function search<Evidence>(
  inputs: Arbitrary<string>,
  attempt: Attempt<Evidence>,
  { seed, runs, jobs, shrinkSeconds, cancel, onProgress }: Search<Evidence>,
): Promise<Finding<Evidence>> {
  const settled = new Set<string>();
  let tried = 0;
  async function tryInOrder(
    stage: string,
    candidates: Iterable<Value<string>>,
    cancel?: AbortSignal,
  ): Promise<Trial<Evidence>[]> {
    const trials: Trial<Evidence>[] = [];
    const attempts = inOrder(
      candidates,
      async (input, cancel) => {
        onProgress?.(`${stage}: ${++tried} inputs tried`);
        return { input, evidence: await attempt(input.value, cancel) };
      },
      { jobs, cancel, stopAt: ({ evidence }) => evidence !== undefined },
    );
    for await (const trial of attempts) {
      settled.add(trial.input.value);
      trials.push(trial);
    }
    return trials;
  }

  const trials = await tryInOrder("Comparing", generate(inputs, seed, runs), cancel);
  let smallest = trials.at(-1);
  if (smallest?.evidence === undefined) return { runs: trials.length };

  const deadline = new AbortController();
  const halt = AbortSignal.any(cancel ? [deadline.signal, cancel] : [deadline.signal]);
  const started = performance.now();
  let timer: NodeJS.Timeout | undefined;
  try {
    for (;;) {
      const left =
        started + 1000 * shrinkSeconds(smallest.evidence as Evidence) - performance.now();
      clearTimeout(timer);
      timer = setTimeout(() => deadline.abort(), Math.max(0, left));
      const { value, context }: Value<string> = smallest.input;
      const simpler = inputs.shrink(value, context).filter(({ value }) => !settled.has(value));
      const last = (await tryInOrder("Shrinking", simpler, halt)).at(-1);
      if (last?.evidence === undefined) break;
      smallest = last;
    }
  } catch (error) {
    if (!deadline.signal.aborted || error !== deadline.signal.reason) throw error;
  } finally {
    clearTimeout(timer);
  }
  return { runs: trials.length, smallest: smallest.evidence, outOfTime: deadline.signal.aborted };
}
