// Looks for an input that a solution gets wrong, and then for a smaller one.

import type { Input } from "../exercise/exercise.ts";
import { mapInOrder } from "./in-order.ts";

/** `Wrong` is the caller's evidence that the solution gets an input wrong. */
export interface SearchOptions<Wrong> {
  /** Tries one input, and gives the evidence if the solution gets it wrong. */
  attempt(input: Input, cancel: AbortSignal): Promise<Wrong | undefined>;
  readonly jobs: number;
  /** How long shrinking may take in all, given the smallest failure so far. */
  shrinkSeconds(smallest: Wrong): number;
  readonly cancel?: AbortSignal;
  onProgress?(doing: "comparing" | "shrinking", tried: number): void;
}

export interface SearchResult<Wrong> {
  /** How many inputs were tried, up to the first that the solution got wrong. */
  readonly runs: number;
  readonly smallest?: Wrong;
  /** Whether shrinking was cut short. */
  readonly outOfTime?: boolean;
}

/**
 * Several inputs are tried at a time, and the first wrong one in their order is taken. So the
 * result is the same with any number of jobs.
 */
export async function search<Wrong>(
  inputs: Iterable<Input>,
  { attempt, jobs, shrinkSeconds, cancel, onProgress }: SearchOptions<Wrong>,
): Promise<SearchResult<Wrong>> {
  const triedKeys = new Set<string>();
  let tried = 0;

  /** An error is returned and not thrown, or it could overtake an earlier input's difference. */
  async function tryInput(
    input: Input,
    cancel: AbortSignal,
  ): Promise<{ input: Input; wrong?: Wrong; error?: unknown }> {
    try {
      if ((await input.isSmaller?.(cancel)) === false) return { input };
      return { input, wrong: await attempt(input, cancel) };
    } catch (error) {
      cancel.throwIfAborted();
      return { input, error };
    }
  }

  async function findFirstWrong(
    doing: "comparing" | "shrinking",
    candidates: Iterable<Input>,
    cancel?: AbortSignal,
  ): Promise<{ input: Input; wrong: Wrong } | undefined> {
    const attempts = mapInOrder(candidates, tryInput, {
      jobs,
      cancel,
      stopAt: ({ wrong, error }) => wrong !== undefined || error !== undefined,
    });
    for await (const { input, wrong, error } of attempts) {
      if (error) throw error;
      triedKeys.add(input.key);
      tried++;
      onProgress?.(doing, tried);
      if (wrong !== undefined) return { input, wrong };
    }
    return undefined;
  }

  function* skipTried(candidates: Iterable<Input>): Generator<Input> {
    for (const input of candidates) if (!triedKeys.has(input.key)) yield input;
  }

  let smallest = await findFirstWrong("comparing", inputs, cancel);
  const runs = tried;
  if (!smallest) return { runs };

  const deadline = new AbortController();
  const halt = AbortSignal.any(cancel ? [deadline.signal, cancel] : [deadline.signal]);
  const started = performance.now();
  let timer: NodeJS.Timeout | undefined;
  try {
    while (true) {
      const msLeft = started + 1000 * shrinkSeconds(smallest.wrong) - performance.now();
      clearTimeout(timer);
      timer = setTimeout(() => deadline.abort(), Math.max(0, msLeft));
      const smaller = await findFirstWrong("shrinking", skipTried(smallest.input.smaller()), halt);
      if (!smaller) break;
      smallest = smaller;
    }
  } catch (error) {
    if (!deadline.signal.aborted || error !== deadline.signal.reason) throw error;
  } finally {
    clearTimeout(timer);
  }
  return { runs, smallest: smallest.wrong, outOfTime: deadline.signal.aborted };
}
