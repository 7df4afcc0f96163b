// What the runs of an edit prove. All of them go through the engine, as any solution's do.

import { isRefusal } from "../../base/refusal.ts";
import { discardCase, generatedCase } from "../../engine/generated-case.ts";
import type { Job, Result } from "../../engine/job.ts";
import { resultsOf, run, unjudged } from "../../engine/run.ts";
import type { Case } from "../../exercise/cases.ts";
import type { Mismatch } from "../../match/match.ts";
import type { Builds } from "../../solution/build.ts";
import type { Solution } from "../../solution/solution.ts";
import { firstLine, lineNumber, lineStart } from "../lines.ts";

/** What a search keeps of a run: little enough to keep for every case. */
export interface Outcome extends Pick<Result, "verdict" | "ms"> {
  /** How much output is right: in characters up to the first wrong word, and in lines. */
  readonly right: number;
  readonly rightLines: number;
  /** Both outputs, from the start of the first line where they differ. */
  readonly expected: string;
  readonly actual: string;
  readonly stderr: string;
}

/** How many bytes of a text are looked at for words and numbers. */
export const SAMPLE = 2000;

export function outcomeOf({ verdict, ms, attempt }: Result): Outcome {
  const { stdout = Buffer.alloc(0), stderr } = attempt?.run ?? {};
  const whole: Partial<Mismatch> = { at: { expected: stdout.length, actual: stdout.length } };
  const { expected = stdout, actual = stdout, at } = attempt?.stdout ?? whole;
  const fromLine = (bytes: Buffer, offset = 0): string => {
    const start = Math.max(lineStart(bytes, offset), offset - SAMPLE);
    return bytes.toString("utf8", start, offset + SAMPLE).replaceAll("\r\n", "\n");
  };
  // A wrong number that starts with the right digit is no nearer.
  let right = at?.actual ?? 0;
  while (right > 0 && /^\w\w/.test(actual.toString("latin1", right - 1, right + 1))) right--;
  return {
    verdict,
    ms,
    right,
    rightLines: verdict === "pass" ? Infinity : lineNumber(actual, right),
    expected: fromLine(expected, at?.expected),
    actual: fromLine(actual, at?.actual),
    stderr: String(stderr?.subarray(-SAMPLE)),
  };
}

export interface Proof {
  /** How many of the failing cases pass with the edit. */
  readonly mended: number;
  /** Of the other inputs that confirm it, how many still fail. */
  readonly left: number;
}

/** The shortest inputs come first. They show little, and cost a run like any other. */
const GENERATED = { seed: 1, runs: 16, shortest: 8 };

/** Judges edits against what the job's own solution did on the cases that it ran. */
export function judgeFor(
  job: Job,
  before: ReadonlyMap<Case, Outcome>,
  first: Case,
  builds: Builds,
  cancel: AbortSignal,
): {
  tryOn(edited: Solution): Promise<Outcome>;
  prove(edited: Solution): Promise<Proof | undefined>;
  dispose(): void;
} {
  const unedited = job.solutions[0] as Solution;
  const ended = [...before.values()].filter(({ verdict }) => /^(pass|wrong)/.test(verdict));
  const slowest = ended.reduce((most, { ms }) => Math.max(most, ms), 0) || 200;
  const generated: Case[] = [];
  const known = new Map(before);

  /** Many edits loop for ever, so each gets a few times what the program needed. */
  function limited(testCase: Case, spareSeconds: number): Case {
    const { verdict, ms = 0 } = before.get(testCase) ?? {};
    const usual = verdict === "pass" || verdict === "wrong-output" ? ms : slowest;
    const timeout = Math.min(testCase.limits.timeout, spareSeconds + (4 * usual) / 1000);
    return { ...testCase, limits: { ...testCase.limits, timeout } };
  }

  /** Runs one case, which is the first failing one unless another is given. */
  async function tryOn(solution: Solution, testCase = limited(first, 0.1)): Promise<Outcome> {
    const one: Job = { solutions: [solution], cases: [testCase], stopAt: ["failure"] };
    try {
      return outcomeOf((await resultsOf(one, builds, cancel))[0] as Result);
    } catch (error) {
      // An edit's output may upset a checker. What upsets the program's own run too is a real fault.
      if (!isRefusal(error) || solution === unedited) throw error;
      await tryOn(unedited);
      return outcomeOf(unjudged(solution, undefined, error));
    }
  }

  /** Each case's outcome without the edit and with it, or nothing if it spoils a line that was right. */
  async function changesOn(
    edited: Solution,
    cases: readonly Case[],
  ): Promise<[Outcome | undefined, Outcome][] | undefined> {
    const all = { solutions: [edited], cases: cases.map((one) => limited(one, 1)), jobs: job.jobs };
    const pairs: [Outcome | undefined, Outcome][] = [];
    for await (const result of run(all, builds, cancel)) {
      const [testCase, now] = [cases[pairs.length] as Case, outcomeOf(result)];
      pairs.push([before.get(testCase), now]);
      if (now.verdict === "pass") continue;
      const was = known.get(testCase) ?? (await tryOn(unedited, result.testCase));
      known.set(testCase, was);
      if (now.rightLines < was.rightLines) return undefined;
      // Another loop that never ends would use up the time, on cases that count for nothing.
      if (now.verdict === "timeout" && !before.has(testCase)) break;
    }
    return pairs;
  }

  /** Nothing, if the edit spoils any output, or may have passed by luck. */
  async function prove(edited: Solution): Promise<Proof | undefined> {
    const own = (await changesOn(edited, [...before.keys()])) ?? [];
    const failed = own.filter(([was]) => was?.verdict !== "pass") as [Outcome, Outcome][];
    const mended = failed.filter(([, now]) => now.verdict === "pass").length;
    const wrongAnew = failed.filter(
      ([was, now]) =>
        now.verdict !== "pass" &&
        now.right <= was.right &&
        firstLine(now.actual) !== firstLine(was.actual),
    );
    if (failed[0]?.[1].verdict !== "pass" || wrongAnew.length > mended) return undefined;
    // A program that is right only now and then would make any edit look good.
    if ((await tryOn(unedited)).verdict === "pass") return undefined;

    if (generated.length === 0) await generate();
    const others = generated.length > 0 ? generated : job.cases.filter((one) => !before.has(one));
    const passed = (await changesOn(edited, others))?.filter(([, now]) => now.verdict === "pass");
    return passed && { mended, left: others.length - passed.length };
  }

  async function generate(): Promise<void> {
    const { exercise, limits, comparing } = first;
    const generator = await exercise?.generator?.(limits, builds, cancel);
    const inputs = [...(generator?.inputs(GENERATED.seed, GENERATED.runs) ?? [])];
    for (const input of inputs.slice(GENERATED.shortest))
      generated.push(await generatedCase("", input, { exercise, limits, comparing }, cancel));
  }

  return { tryOn, prove, dispose: () => generated.forEach(discardCase) };
}
