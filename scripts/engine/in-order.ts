import { setMaxListeners } from "node:events";
import { pMapIterable } from "p-map";

export interface Schedule<Result> {
  /** How many items are worked on at once. */
  readonly jobs: number;
  /** Returns true for the last result that is wanted. */
  readonly stopAt?: (result: Result) => boolean;
  readonly cancel?: AbortSignal;
}

/**
 * Works on several items at once, and yields their results in the items' order. If the work is
 * cancelled or an item throws, the finished results are still yielded before the error is thrown.
 */
export async function* mapInOrder<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item, cancel: AbortSignal) => Promise<Result>,
  { jobs, stopAt, cancel }: Schedule<Result>,
): AsyncGenerator<Result> {
  const halt = new AbortController();
  const signal = AbortSignal.any(cancel ? [halt.signal, cancel] : [halt.signal]);
  setMaxListeners(0, signal);
  const running = new Set<Promise<Result>>();

  function* takeUntilHalted(): Generator<Item> {
    for (const item of items) {
      if (signal.aborted) return;
      yield item;
    }
  }

  /** Returns a list with the item's result, or an empty list if the work threw. */
  async function tryWork(item: Item): Promise<Result[]> {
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

  // A slow item must not hold up the others. But with `stopAt`, work that runs far ahead may be
  // wasted, so it waits.
  const options = { concurrency: jobs, backpressure: stopAt ? jobs : Infinity };
  try {
    for await (const finished of pMapIterable(takeUntilHalted(), tryWork, options)) {
      for (const result of finished) {
        yield result;
        if (stopAt?.(result)) return;
      }
    }
    signal.throwIfAborted();
  } finally {
    // If `abort` has no reason, Node makes an Error for it, which is slow.
    halt.abort("done");
    await Promise.allSettled(running);
  }
}
