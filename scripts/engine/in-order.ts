import { setMaxListeners } from "node:events";
import { pMapIterable } from "p-map";

export interface Schedule<Result> {
  readonly jobs: number;
  readonly stopAt?: (result: Result) => boolean;
  readonly cancel?: AbortSignal;
}

/** Works on several items at once, with the very results of working on them one by one. */
export async function inOrder<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item, cancel: AbortSignal) => Promise<Result>,
  { jobs, stopAt, cancel }: Schedule<Result>,
): Promise<Result[]> {
  const done = new AbortController();
  const signal = AbortSignal.any(cancel ? [done.signal, cancel] : [done.signal]);
  setMaxListeners(0, signal);
  // One slow item must not hold up the other jobs, unless what they do may turn out to be unwanted.
  const options = { concurrency: jobs, backpressure: stopAt ? jobs : Number.POSITIVE_INFINITY };
  const results: Result[] = [];
  try {
    for await (const result of pMapIterable(items, (item) => work(item, signal), options)) {
      results.push(result as Result);
      if (stopAt?.(result as Result)) break;
    }
    return results;
  } finally {
    done.abort();
  }
}
