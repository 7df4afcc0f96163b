// Linux says in /proc how much memory a process holds. A cap such as `ulimit -v` would not do:
// Go, Node and Java reserve far more than they ever use.

import { followFamily, readProc } from "./tree.ts";

const LOOK_EVERY_MS = 10;

export function canMeasureMemory(): boolean {
  return readProc("self/status").includes("VmHWM:");
}

/**
 * Watches a program and all that it starts, and calls back above the limit. The function that it
 * returns ends the watch, and gives the peak in MiB, unless the program ended before the first look.
 */
export function watchMemory(
  leader: number,
  tag: string,
  limit: number,
  onLimit: () => void,
): () => number | undefined {
  const family = followFamily(leader, tag);
  let peak = 0;

  const timer = setInterval(() => {
    const members = family();
    let together = 0;
    for (const pid of members) {
      const status = readProc(`${pid}/status`);
      const field = (name: string): number =>
        Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
      // It has ended, or it is a thread, whose memory is its process's.
      if (field("Tgid") !== pid) members.delete(pid);
      else {
        together += field("VmRSS");
        // One process's own peak also shows what it held between two looks.
        peak = Math.max(peak, together / 1024, field("VmHWM") / 1024);
      }
    }
    if (peak > limit) onLimit();
  }, LOOK_EVERY_MS);

  return () => {
    clearInterval(timer);
    return peak || undefined;
  };
}
