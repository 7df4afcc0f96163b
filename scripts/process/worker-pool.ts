// The workers of one program. A new worker is opened whenever all the others are busy.

import { restrainOptimizer } from "../base/optimizer.ts";
import type { Run } from "../base/run.ts";
import { atExit } from "./exit.ts";
import { affordableJobs } from "./limits.ts";
import { prepareToStart } from "./start.ts";
import { type RunRequest, Worker, type WorkerPlan } from "./worker.ts";

/** The most workers that stay open between runs. Each holds open files, and perhaps a server. */
const MOST_IDLE = 64;
/** After this many runs, the command's modules have loaded, and its code starts to be optimised. */
const STARTING_RUNS = 5;

/** The idle workers of all programs, each with its pool. The first has waited longest. */
const idle = new Map<Worker, WorkerPool>();
let busy = 0;
let runs = 0;

export class WorkerPool {
  readonly #plan: WorkerPlan;
  #isClosed = false;

  constructor(plan: WorkerPlan) {
    this.#plan = plan;
  }

  async run(request: RunRequest): Promise<Run> {
    await prepareToStart();
    request.cancel?.throwIfAborted();
    atExit();
    if (++runs === STARTING_RUNS) restrainOptimizer();
    busy++;
    let worker: Worker | undefined;
    try {
      worker = this.#takeIdle() ?? (await this.#open());
      return await worker.run(request);
    } finally {
      busy--;
      if (worker && !this.#isClosed && worker.reset()) idle.set(worker, this);
      else await worker?.close();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const own = [...idle].filter(([, pool]) => pool === this).map(([worker]) => worker);
    await closeIdle(own);
  }

  #takeIdle(): Worker | undefined {
    for (const [worker, pool] of idle) if (pool === this && idle.delete(worker)) return worker;
    return undefined;
  }

  async #open(): Promise<Worker> {
    const room = Math.min(MOST_IDLE, affordableJobs(Infinity) - busy);
    await closeIdle([...idle.keys()].slice(0, Math.max(0, idle.size - room)));
    return new Worker(this.#plan);
  }
}

async function closeIdle(workers: readonly Worker[]): Promise<void> {
  for (const worker of workers) idle.delete(worker);
  await Promise.all(workers.map((worker) => worker.close()));
}
