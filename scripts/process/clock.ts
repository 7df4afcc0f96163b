const TICK_MS = 10;
/** A longer silence means that this process was busy or suspended, and read no program's output. */
const STALL_MS = 40;

let lastLook = 0;
let stalled = 0;
let stopwatches = 0;
let ticker: NodeJS.Timeout | undefined;

function now(): number {
  // Unlike `performance`, this needs no module to be loaded.
  const time = process.uptime() * 1000;
  if (time - lastLook > STALL_MS) stalled += time - lastLook - TICK_MS;
  lastLook = time;
  return time - stalled;
}

/**
 * Starts to count the time that can fairly be charged to a program, and calls back at the limit.
 * The function that it returns stops the count, and gives the milliseconds.
 */
export function startStopwatch(limitMs: number, onLimit: () => void): () => number {
  if (stopwatches++ === 0) ticker = setInterval(now, TICK_MS);
  const started = now();
  let timer = setTimeout(look, limitMs);
  let overdue: NodeJS.Immediate | undefined;

  function look(): void {
    const left = limitMs - (now() - started);
    if (left > 0) timer = setTimeout(look, left);
    // An exit that has only just happened is noticed in the turn of the event loop in between.
    else overdue = setImmediate(onLimit);
  }

  return () => {
    clearTimeout(timer);
    clearImmediate(overdue);
    if (--stopwatches === 0) clearInterval(ticker);
    return now() - started;
  };
}
