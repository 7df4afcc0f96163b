// Finds the line of a mistake by trying small edits. If no edit makes failing cases pass, this
// traces the program instead, to show the steps that it took.

import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { shortenPath } from "../../base/paths.ts";
import { Refusal } from "../../base/refusal.ts";
import { isFailure, type Job, type Result } from "../../engine/job.ts";
import { run } from "../../engine/run.ts";
import type { Case } from "../../exercise/cases.ts";
import type { Text } from "../../messages/message.ts";
import type { Builds } from "../../solution/build.ts";
import { readFolder } from "../../solution/code.ts";
import type { Solution, SourceSolution } from "../../solution/solution.ts";
import { findPlacesInError, skipToFirstError } from "../errors.ts";
import { canTrace, findSteps } from "../steps/find.ts";
import type { Steps } from "../steps/steps.ts";
import type { FailedResult } from "./clues.ts";
import type { Line } from "./evidence.ts";
import { type Outcome, toOutcome } from "./outcome.ts";
import { askPermission } from "./permission.ts";
import type { Found, TryOptions } from "./tries.ts";

export type { Line } from "./evidence.ts";

export interface SearchOptions extends TryOptions {
  /** Whether to skip both the sandbox and the check that the program only reads and prints. */
  readonly isTrusted?: boolean;
  /** Whether the steps are wanted even if a line is proved. */
  readonly wantsAllSteps?: boolean;
  /** The human language for the reference's state, shown under the steps. The default is English. */
  readonly lang?: string;
}

/** For a build error, `lines` has the line that the compiler names. */
export interface Why extends Found {
  /** How many cases fail. With none, and no build error, there was nothing to look for. */
  readonly failing: number;
  readonly firstFailing?: Case;
  readonly buildError?: Result;
  /** Why no edit was tried. */
  readonly refusal?: readonly Text[];
  /** What the program did in the first failing case. */
  readonly steps?: Steps;
}

/** What the user's program does, with no edit. */
interface Baseline {
  readonly before: ReadonlyMap<Case, Outcome>;
  readonly failures: readonly FailedResult[];
  readonly buildError?: Result;
}

const NOTHING_FOUND: Found = { lines: [], mended: 0 };
const MOST_TARGETS = 3;

/** Looks for the mistake. `job` is the job that `check` would run, and must have one solution. */
export async function findLine(job: Job, builds: Builds, options: SearchOptions): Promise<Why> {
  const { isTrusted = false, wantsAllSteps, lang = "en", cancel } = options;
  const solution = requireOneSource(job.solutions);
  if (builds.runsInPlace(solution))
    throw new Refusal({ kind: "why-too-large", path: shortenPath(solution.source.root) });
  // A program with steps is run whatever the answer is, so its build need not wait.
  const building = canTrace(solution) && !job.setup ? builds.build(solution) : undefined;
  const [permission, { tryEdits }] = await Promise.all([
    askPermission(solution, isTrusted),
    // The search's code loads while those two wait for their tools.
    nextTurn().then(() => import("./tries.ts")),
    building,
  ]);
  const earlyRefusal = permission.findRefusal();
  // The steps need no edit, since they are those of the user's own program.
  if (earlyRefusal && !canTrace(solution)) throw new Refusal(...earlyRefusal);

  const { before, failures, buildError } = await runUnedited(job, builds, options);
  if (buildError)
    return { mended: 0, failing: 0, lines: findCompilerLine(buildError, solution), buildError };
  const [first] = failures;
  if (!first?.built) return { ...NOTHING_FOUND, failing: 0 };

  const { built } = first;
  const refusal = earlyRefusal ?? permission.findRefusal(built.imports);
  const subject = { job, builds, solution, built, permission, before, failures };
  const found = refusal ? NOTHING_FOUND : await tryEdits(subject, options);
  const needsSteps = wantsAllSteps || found.lines.length === 0;
  return {
    ...found,
    failing: [...before.values()].filter(({ verdict }) => verdict !== "pass").length,
    firstFailing: first.testCase,
    refusal,
    steps: needsSteps ? await findSteps(first, { lang, cancel }) : undefined,
  };
}

function requireOneSource(solutions: readonly Solution[]): SourceSolution {
  const [solution] = solutions;
  if (!solution || solutions.length > 1) throw new Refusal({ kind: "why-needs-one" });
  if (solution.kind === "missing") throw solution.refusal;
  if (solution.kind === "command") throw new Refusal({ kind: "why-not-a-command" });
  return solution;
}

async function runUnedited(job: Job, builds: Builds, options: TryOptions): Promise<Baseline> {
  const before = new Map<Case, Outcome>();
  const failures: FailedResult[] = [];
  let failed = 0;
  for await (const result of run({ ...job, update: undefined }, builds, options.cancel)) {
    const { verdict, testCase, error } = result;
    if (verdict === "error") throw error;
    if (!testCase) return { before, failures, buildError: result };
    const outcome = toOutcome(result);
    before.set(testCase, outcome);
    if (isFailure(result)) {
      failed++;
      if (failures.length < MOST_TARGETS) failures.push({ ...result, testCase });
    }
    options.onProgress?.({
      kind: "cases-done",
      done: before.size,
      total: job.cases.length,
      failed,
    });
  }
  return { before, failures };
}

function findCompilerLine({ error }: Result, { source: { root } }: SourceSolution): Line[] {
  const places = findPlacesInError(skipToFirstError(error?.message ?? ""), readFolder(root));
  return places
    .slice(0, 1)
    .map((place) => ({ ...place, file: shortenPath(join(root, place.file)) }));
}
