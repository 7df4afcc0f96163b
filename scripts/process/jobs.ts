import { Refusal } from "../base/refusal.ts";
import { readProc } from "./tree.ts";

/** Each running program holds both ends of two pipes, and a few files for a moment. */
const FILES_A_JOB = 5;
const OUR_OWN_FILES = 40;
const FEWEST_FILES = 32;

/** As many of these jobs as the limit on open files has room for. */
export function affordableJobs(wanted: number): number {
  const limit = Number(/^Max open files +(\d+)/m.exec(readProc("self/limits"))?.[1] ?? Infinity);
  if (limit < FEWEST_FILES)
    throw new Refusal(`only ${limit} files may be open, which is too few: raise ulimit -n`);
  return Math.max(1, Math.min(wanted, Math.floor((limit - OUR_OWN_FILES) / FILES_A_JOB)));
}
