import { setMaxListeners } from "node:events";
import { pMapIterable } from "p-map";

export interface Schedule<Result> {
  readonly jobs: number;
  readonly stopAt?: (result: Result) => boolean;
  readonly cancel?: AbortSignal;
}

/**
 * Works on several items at once, and yields the very results of working on them one by one.
 * If it is cancelled or an item throws, it still yields what was finished, and only then throws.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item, cancel: AbortSignal) => Promise<Result>,
  { jobs, stopAt, cancel }: Schedule<Result>,
): AsyncGenerator<Result> {
  const halt = new AbortController();
  const signal = AbortSignal.any(cancel ? [halt.signal, cancel] : [halt.signal]);
  setMaxListeners(0, signal);
  const running = new Set<Promise<Result>>();

  function* untilHalted(): Generator<Item> {
    for (const item of items) {
      if (signal.aborted) return;
      yield item;
    }
  }

  async function attempt(item: Item): Promise<Result[]> {
    const result = work(item, signal);
    running.add(result);
    try {
      return [await result];
    } catch (error) {
      halt.abort(error);
      return [];
    } finally {
      running.delete(result);
    }
  }

  // One slow item must not hold up the other jobs, unless what they do may turn out to be unwanted.
  const options = { concurrency: jobs, backpressure: stopAt ? jobs : Infinity };
  try {
    for await (const finished of pMapIterable(untilHalted(), attempt, options)) {
      for (const result of finished) {
        yield result;
        if (stopAt?.(result)) return;
      }
    }
    signal.throwIfAborted();
  } finally {
    // Without a reason, Node would make an error, which is slow.
    halt.abort("done");
    await Promise.allSettled(running);
  }
}
