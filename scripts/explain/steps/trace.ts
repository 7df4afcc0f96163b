// Runs a case once more, under the tracer for its language, and reads the record.

import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, parse } from "node:path";
import { HOME } from "../../base/home.ts";
import { resolveRealPath } from "../../base/paths.ts";
import type { Run } from "../../base/run.ts";
import type { Result } from "../../engine/job.ts";
import { prepareInput } from "../../exercise/cases.ts";
import { discard, scratchPath } from "../../process/scratch.ts";
import type { Command } from "../../process/start.ts";
import { readCode, type SourceFile } from "../../solution/code.ts";
import { runProgram } from "../../solution/run.ts";
import type { Solution, SourceSolution } from "../../solution/solution.ts";
import type { Entry, Plan } from "./record.ts";

export type Traceable = Result &
  Required<Pick<Result, "testCase" | "attempt" | "built">> & { readonly solution: SourceSolution };

export interface OwnFile extends SourceFile {
  readonly path: string;
}

/**
 * Each tracer has its own limits, because a step costs far more in Node's inspector than in Python.
 */
interface Tracer extends Pick<Plan, "visits" | "budget"> {
  /** Changes the program's command, so that the program starts with the tracer loaded. */
  adapt(command: Command): Command;
}

const TRACERS_FOLDER = join(HOME, "scripts", "explain", "steps", "tracers");
/** If a limit stopped the plain run, the traced run gets at most this many seconds. */
const ENDLESS_SECONDS = 2;

const ON_NODE: Tracer = {
  visits: 50,
  budget: 600,
  adapt: (command) => ({
    ...command,
    args: ["--require", join(TRACERS_FOLDER, "node.cjs"), ...command.args],
  }),
};

const TRACERS: Readonly<Record<string, Tracer>> = {
  TypeScript: ON_NODE,
  JavaScript: ON_NODE,
  Python: {
    visits: 200,
    budget: 1500,
    adapt(command) {
      const folders = [TRACERS_FOLDER, command.env?.PYTHONPATH ?? []].flat();
      return { ...command, env: { ...command.env, PYTHONPATH: folders.join(delimiter) } };
    },
  },
};

export function canTrace(solution: Solution): boolean {
  return solution.kind === "source" && solution.language.name in TRACERS;
}

export function isTraceable(result: Result): result is Traceable {
  return canTrace(result.solution) && Boolean(result.testCase && result.attempt && result.built);
}

export function readOwnFiles({ solution, built }: Traceable): OwnFile[] {
  const { root } = solution.source;
  return readCode(solution, built.imports).map((file) => ({
    ...file,
    path: join(root, file.name),
  }));
}

/** Returns undefined if the traced run behaved differently from the plain run, or was cancelled. */
export async function traceCase(
  { solution, testCase, built, attempt }: Traceable,
  files: readonly OwnFile[],
  part: Pick<Plan, "earlier" | "from" | "until" | "hasValues"> & Partial<Plan>,
  cancel?: AbortSignal,
): Promise<{ run: Run; entries: Entry[] } | undefined> {
  const tracer = TRACERS[solution.language.name];
  if (!tracer || cancel?.aborted) return undefined;
  const plan: Plan = {
    files: files.map(({ path }) => [path, resolveRealPath(path)].map(withoutDrive)),
    recordFile: scratchPath("trace"),
    visits: tracer.visits,
    budget: tracer.budget,
    ...part,
  };
  const { limits } = testCase;
  const isEndless = attempt.run.stoppedFor !== undefined;
  const timeout = isEndless ? Math.min(limits.timeout, ENDLESS_SECONDS) : limits.timeout;
  function adapt(command: Command): Command {
    const env = { ...command.env, KATA_TRACE: JSON.stringify(plan) };
    return tracer?.adapt({ ...command, env }) ?? command;
  }
  writeFileSync(plan.recordFile, "");
  try {
    const call = { ...prepareInput(testCase), limits: { ...limits, timeout }, adapt, cancel };
    const run = await runProgram(built, call);
    if (cancel?.aborted || !isSameRun(attempt.run, run)) return undefined;
    // If the program was stopped, the record's last line may be only a part.
    const lines = readFileSync(plan.recordFile, "utf8").split("\n").slice(0, -1);
    return { run, entries: lines.map((line) => JSON.parse(line)) };
  } catch (error) {
    if (cancel?.aborted) return undefined;
    throw error;
  } finally {
    discard(plan.recordFile);
  }
}

function withoutDrive(path: string): string {
  return path.slice(parse(path).root.length - 1);
}

/** Two runs that were stopped may have come to different points of the same output. */
function isSameRun(plain: Run, traced: Run): boolean {
  if (!plain.stoppedFor) return traced.exit === plain.exit && traced.stdout.equals(plain.stdout);
  const length = Math.min(plain.stdout.length, traced.stdout.length);
  const isSameStart = plain.stdout.compare(traced.stdout, 0, length, 0, length) === 0;
  return traced.stoppedFor !== undefined && isSameStart;
}
