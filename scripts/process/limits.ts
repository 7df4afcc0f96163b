// A limit measures the program, and not the machine. Linux says in /proc what a process has used.

import { availableParallelism } from "node:os";
import { namesIn, statOf } from "../base/paths.ts";
import { readProc } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { type Limits, MIB, type Run } from "../base/run.ts";

/** We look as often as we can, while looking takes only this share of a core. */
const LOOKS = { soonestMs: 10, latestMs: 200, share: 0.05 };
/** A look that is later than this means that we were busy or suspended, and read no output. */
const STALL_MS = 30;
/** However busy the machine is, a run ends after this many times its limit. */
const CEILING = 10;
/** Of one stall, only this much counts toward the ceiling, so that Ctrl-Z fails no case. */
const LONGEST_STALL_MS = 1000;

/** Each running program holds both ends of two pipes, and a few files for a moment. */
const OPEN_FILES = { aJob: 5, ours: 40, fewest: 32 };

/** As many of these jobs as the limit on open files has room for. */
export function affordableJobs(wanted: number): number {
  const count = Number(/^Max open files +(\d+)/m.exec(readProc("self/limits"))?.[1] ?? Infinity);
  if (count < OPEN_FILES.fewest) throw new Refusal({ kind: "too-few-open-files", count });
  return Math.max(1, Math.min(wanted, Math.floor((count - OPEN_FILES.ours) / OPEN_FILES.aJob)));
}

export function canMeasureMemory(): boolean {
  return readProc("self/status").includes("VmHWM:");
}

/** Watches a program's processes until the function that it returns is called. */
export function watch(
  family: () => Set<number>,
  limits: Limits & { readonly outputFile?: string },
  stop: (reason: Run["stoppedFor"]) => void,
): () => Pick<Run, "ms" | "peakMib"> {
  const { timeout, memory, maxOutput, outputFile } = limits;
  const threads: Threads = new Map();
  let [started, due, looked, peak] = [now(), now() + LOOKS.soonestMs, 0, 0];
  let ceiling = started + CEILING * timeout * 1000;
  let timer = setTimeout(look, LOOKS.soonestMs);
  let msAtLimit: number | undefined;
  let overdue: NodeJS.Immediate | undefined;

  function realMs(): number {
    const time = now();
    if (time - due > STALL_MS) started += time - due;
    ceiling += Math.max(0, time - due - LONGEST_STALL_MS);
    due = Math.max(due, time);
    return time - started;
  }

  function look(): void {
    const [real, before] = [realMs(), process.cpuUsage()];
    const statuses = statusesOf(family());
    for (const pid of statuses.keys()) readThreads(pid, threads, real - looked);
    looked = real;
    if (memory) peak = peakOf(statuses, peak);
    if (memory && peak > memory) stop("memory-limit");
    if (outputFile && (statOf(outputFile)?.size ?? 0) >= maxOutput * MIB) stop("output-limit");

    const ms = fairMs(real, threads);
    const left = Math.min(timeout * 1000 - ms, ceiling - now());
    if (left <= 0) {
      // An exit that has only just happened is noticed in the turn of the event loop in between.
      [msAtLimit, overdue] = [ms, setImmediate(stop, "timeout")];
      return;
    }
    const { user, system } = process.cpuUsage(before);
    const pause = Math.min((user + system) / 1000 / LOOKS.share, LOOKS.latestMs, left);
    due = now() + Math.max(LOOKS.soonestMs, pause);
    timer = setTimeout(look, due - now());
  }

  return () => {
    clearTimeout(timer);
    clearImmediate(overdue);
    return { ms: msAtLimit ?? fairMs(realMs(), threads), peakMib: peak || undefined };
  };
}

/** Unlike `performance`, this needs no module to be loaded. */
function now(): number {
  return process.uptime() * 1000;
}

/** The milliseconds that each thread has had a core, and has waited for one, as last seen. */
type Threads = Map<string, readonly [ran: number, waited: number]>;

function readThreads(pid: number, threads: Threads, sinceMs: number): void {
  for (const id of namesIn(`/proc/${pid}/task`)) {
    const read = (name: string): string => readProc(`${pid}/task/${id}/${name}`);
    const [ran = 0, told] = read("schedstat")
      .split(" ")
      .map((nanoseconds) => Number(nanoseconds) / 1e6);
    if (told === undefined) continue;
    const [ranBefore, waited] = threads.get(id) ?? [0, 0];
    // Linux tells of a wait only once it is over. A thread that is ready and has not run is in one.
    const isWaiting = ran === ranBefore && read("stat").includes(") R ");
    threads.set(id, [ran, Math.max(told, isWaiting ? waited + sinceMs : waited)]);
  }
}

/**
 * Real time, less the waits for a core. Threads also wait for each other, so it is never less than
 * their work would take on an idle machine.
 */
export function fairMs(real: number, threads: Threads): number {
  let [work, longest, waits] = [0, 0, 0];
  for (const [ran, waited] of threads.values())
    [work, longest, waits] = [work + ran, Math.max(longest, ran), waits + waited];
  return Math.max(real - waits, longest, work && work / availableParallelism());
}

/** Forgets the members that have ended, and the threads, whose memory is their process's. */
function statusesOf(family: Set<number>): Map<number, string> {
  const statuses = new Map<number, string>();
  for (const pid of family) {
    const status = readProc(`${pid}/status`);
    if (field(status, "Tgid") === pid) statuses.set(pid, status);
    else family.delete(pid);
  }
  return statuses;
}

/** In MiB. A cap such as `ulimit -v` would not do: Go, Node and Java reserve far more than they use. */
function peakOf(statuses: Map<number, string>, before: number): number {
  const mib = (name: string, texts: Iterable<string>): number[] =>
    [...texts].map((text) => field(text, name) / 1024);
  const sum = (sizes: number[]): number => sizes.reduce((all, size) => all + size, 0);
  // One process's own peak also shows what it held between two looks.
  const peak = Math.max(before, ...mib("VmHWM", statuses.values()));
  // Pss counts a shared page once, but is slow to read, and is never above the resident size.
  if (sum(mib("VmRSS", statuses.values())) <= peak) return peak;
  const files = [...statuses.keys()].map((pid) => `${pid}/smaps_rollup`);
  const shares = (): number => sum(mib("Pss", files.map(readProc)));
  // A process that ends while we read hands its share on, which may then be counted twice.
  const first = shares();
  return first > peak ? Math.max(peak, Math.min(first, shares())) : peak;
}

function field(text: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0);
}
