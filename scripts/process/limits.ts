// Watches a program's time and memory. A busy machine must not use up a program's time, so we read
// in Linux's /proc what each process has really used.

import { lstatSync } from "node:fs";
import { readProc } from "../base/read.ts";
import { Refusal, tryOrUndefined } from "../base/refusal.ts";
import { type Limits, MIB, type Run } from "../base/run.ts";
import { FairClock } from "./clock.ts";
import type { ProcessTree } from "./tree.ts";

/** We look at a running program as often as we can, while that takes only this share of a core. */
const LOOKS = { soonestMs: 10, latestMs: 200, share: 0.05 };
/**
 * If a look is this late, kata itself was busy or suspended, and the program may have waited for
 * it.
 */
const STALL_MS = 30;
/** However busy the machine is, a run ends after this many times its limit. */
const CEILING = 10;
/** Of one stall, only this much counts toward the ceiling, so that Ctrl-Z fails no case. */
const LONGEST_STALL_MS = 1000;

/** A worker holds both ends of two pipes, two channels to a server (see server.ts), and an input. */
const OPEN_FILES = { perWorker: 7, ours: 40, fewest: 32 };
let mostOpenFiles: number | undefined;

/** Returns `wanted`, or fewer if the limit on open files has no room for that many workers. */
export function affordableJobs(wanted: number): number {
  mostOpenFiles ??= Number(
    /^Max open files +(\d+)/m.exec(readProc("self/limits"))?.[1] ?? Infinity,
  );
  const count = mostOpenFiles;
  if (count < OPEN_FILES.fewest) throw new Refusal({ kind: "too-few-open-files", count });
  const room = Math.floor((count - OPEN_FILES.ours) / OPEN_FILES.perWorker);
  return Math.max(1, Math.min(wanted, room));
}

export function canMeasureMemory(): boolean {
  return readProc("self/status").includes("VmHWM:");
}

/** Watches a program, and calls `stop` at a limit. The returned function ends the watch. */
export function watch(
  tree: ProcessTree,
  { timeout, memory, maxOutput }: Limits,
  outputFile: string | undefined,
  stop: (reason: Run["stoppedFor"]) => void,
): () => Pick<Run, "ms" | "peakMib"> {
  const clock = new FairClock();
  let lastLook = now();
  let nextLook = lastLook + LOOKS.soonestMs;
  let ceiling = lastLook + CEILING * timeout * 1000;
  let peak = 0;
  let timer = setTimeout(look, LOOKS.soonestMs);
  let timeoutTurn: NodeJS.Immediate | undefined;

  /** Returns the real time since the last look, less any time for which kata itself was stalled. */
  function takeInterval(): number {
    const time = now();
    const delay = time - nextLook;
    const interval = time - lastLook - (delay > STALL_MS ? delay : 0);
    ceiling += Math.max(0, delay - LONGEST_STALL_MS);
    lastLook = time;
    return interval;
  }

  function look(): void {
    const cpuBefore = process.cpuUsage();
    const interval = takeInterval();
    const processes = tree.list();
    clock.advance(interval, processes);
    if (memory) peak = measurePeak(processes, peak);
    if (memory && peak > memory) stop("memory-limit");
    if (outputFile && readSize(outputFile) >= maxOutput * MIB) stop("output-limit");

    const left = Math.min(timeout * 1000 - clock.ms, ceiling - now());
    if (left <= 0) {
      // We wait one turn of the event loop, in case the program has only just exited.
      timeoutTurn = setImmediate(stop, "timeout");
      return;
    }
    const { user, system } = process.cpuUsage(cpuBefore);
    const pause = Math.min((user + system) / 1000 / LOOKS.share, LOOKS.latestMs, left);
    nextLook = now() + Math.max(LOOKS.soonestMs, pause);
    timer = setTimeout(look, nextLook - now());
  }

  return () => {
    clearTimeout(timer);
    clearImmediate(timeoutTurn);
    return { ms: clock.ms + (timeoutTurn ? 0 : takeInterval()), peakMib: peak || undefined };
  };
}

/** Returns the time in ms. `performance.now()` would load one more module. */
function now(): number {
  return process.uptime() * 1000;
}

function readSize(file: string): number {
  return tryOrUndefined(() => lstatSync(file, { throwIfNoEntry: false }))?.size ?? 0;
}

/**
 * Returns the peak memory so far, in MiB. `ulimit -v` would not do: Go, Node and Java reserve far
 * more than they use.
 */
function measurePeak(processes: readonly string[], before: number): number {
  const readAll = (file: string): string[] =>
    processes.map((folder) => readProc(`${folder}/${file}`));
  const statuses = readAll("status");
  // One process's own peak also shows what it held between two looks.
  const peak = statuses.reduce((most, text) => Math.max(most, readMib(text, "VmHWM")), before);
  // Pss counts a shared page once, but is slow to read, and is never above the resident size.
  if (sumMib(statuses, "VmRSS") <= peak) return peak;
  const sumShares = (): number => sumMib(readAll("smaps_rollup"), "Pss");
  // A process that ends while we read hands its share on, which may then be counted twice.
  const first = sumShares();
  return first > peak ? Math.max(peak, Math.min(first, sumShares())) : peak;
}

function sumMib(texts: readonly string[], field: string): number {
  return texts.reduce((sum, text) => sum + readMib(text, field), 0);
}

function readMib(text: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0) / 1024;
}
