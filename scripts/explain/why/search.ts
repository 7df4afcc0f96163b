// Finds the line of a mistake: it tries small edits until one makes the failing cases pass.

import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside, shortPath } from "../../base/paths.ts";
import { readSample, readSource } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import { inOrder } from "../../engine/in-order.ts";
import { isFailure, type Job, type Result } from "../../engine/job.ts";
import { jobsFor, run } from "../../engine/run.ts";
import type { Case } from "../../exercise/cases.ts";
import { withoutGiven } from "../../exercise/starter.ts";
import type { Message } from "../../messages/message.ts";
import type { Builds } from "../../solution/build.ts";
import type { Built } from "../../solution/built.ts";
import { readCode, readFolder } from "../../solution/code.ts";
import { idOf } from "../../solution/languages.ts";
import type { Solution, SourceSolution } from "../../solution/solution.ts";
import { fromFirstError, placesIn } from "../errors.ts";
import type { Place } from "../excerpt.ts";
import { applied, type Edit } from "./edits.ts";
import { judgeFor, type Outcome, outcomeOf, type Proof, SAMPLE } from "./judge.ts";
import { Agenda } from "./order.ts";
import type { Kind } from "./table.ts";
import { type Code, readTokens } from "./tokens.ts";

export interface Patience {
  /** How long to try edits for. */
  readonly seconds: number;
  /** It ends the search, which then gives what it has. */
  readonly cancel?: AbortSignal;
  onProgress?(doing: Message): void;
}

export interface Why {
  /** How many cases fail. With none, and no build error, there was nothing to look for. */
  readonly failing: number;
  /** How many of them pass after the edit to any one of the lines. */
  readonly mended: number;
  /** Three at most, which do equally well. For a build error, the compiler's line. */
  readonly lines: readonly Line[];
  readonly buildError?: Result;
  /** How many edits of each kind were tried. */
  readonly tried: Readonly<Partial<Record<Kind, number>>>;
  /** What ended the search while there were still edits to try. */
  readonly cutBy?: "time" | "cancel";
}

/** Its file is as the user would type it. */
export interface Line extends Place {
  /** The whole lines that the edit takes out, and those that it puts in their place. */
  readonly edit?: Readonly<Record<"removed" | "added", readonly string[]>>;
}

const NOTHING: Why = { failing: 0, mended: 0, lines: [], tried: {} };
const MOST_LINES = 3;
/** A file that is larger was not written by hand. */
const LARGEST_FILE = 100_000;
/** After an edit that mends the cases but not all other inputs, how many more may look for a better. */
const LAST_TRIES = 60;

/** The job is the one that `check` would run, with one solution. */
export async function findLine(job: Job, builds: Builds, search: Patience): Promise<Why> {
  const { seconds, cancel, onProgress } = search;
  const solution = editable(job.solutions);
  const before = new Map<Case, Outcome>();
  const failed: Case[] = [];
  for await (const result of run({ ...job, update: undefined }, builds, cancel)) {
    const { verdict, testCase, built, error } = result;
    if (verdict === "error") throw error;
    if (!testCase)
      return { ...NOTHING, lines: compilersLine(result, solution), buildError: result };
    if (built?.runsInPlace)
      throw new Refusal({ kind: "why-too-large", path: shortPath(solution.source.root) });
    before.set(testCase, outcomeOf(result));
    if (isFailure(result)) failed.push(testCase);
    onProgress?.({
      kind: "cases-done",
      done: before.size,
      total: job.cases.length,
      failed: failed.length,
    });
  }
  const [first] = failed;
  if (!first) return NOTHING;

  const unedited = (await builds.of(solution)) as Built;
  const { files, agenda } = prepare(solution, unedited, before, first);
  const [halt, end] = [new AbortController(), Date.now() + seconds * 1000];
  const timer = setTimeout(() => halt.abort("time"), seconds * 1000);
  const stop = AbortSignal.any(cancel ? [halt.signal, cancel] : [halt.signal]);
  const judge = judgeFor(job, before, first, builds, stop);
  const tried: Partial<Record<Kind, number>> = {};
  const proved: (Proof & { edit: Edit })[] = [];
  let [count, lastTry, proving] = [0, Infinity, Promise.resolve()];

  async function prove(edit: Edit, edited: Solution): Promise<void> {
    const proof = await judge.prove(edited);
    if (proof) proved.push({ ...proof, edit });
    if (proof?.mended !== failed.length) return;
    lastTry = Math.min(lastTry, count + LAST_TRIES);
    if (proof.left === 0) halt.abort();
  }

  async function attempt(edit: Edit): Promise<Kind> {
    const edited = { ...solution, edit: { file: edit.code.file, text: applied(edit), unedited } };
    try {
      const outcome = await judge.tryOn(edited);
      agenda.learn(edit, outcome);
      // A proof uses every core, so the other tries wait for it.
      if (outcome.verdict === "pass") proving = proving.then(() => prove(edit, edited));
      await proving;
      return edit.kind;
    } finally {
      await builds.forget(edited);
    }
  }

  try {
    for await (const kind of inOrder(agenda, attempt, { jobs: jobsFor(job, []), cancel: stop })) {
      tried[kind] = (tried[kind] ?? 0) + 1;
      if (++count >= lastTry) halt.abort();
      onProgress?.({ kind: "why-trying", count, seconds: Math.ceil((end - Date.now()) / 1000) });
    }
  } catch (error) {
    if (!stop.aborted) throw error;
  } finally {
    clearTimeout(timer);
    judge.dispose();
  }
  const cutBy = cancel?.aborted ? "cancel" : halt.signal.reason === "time" ? "time" : undefined;
  const mended = Math.max(0, ...proved.map(({ mended }) => mended));
  return { failing: failed.length, mended, lines: bestLines(proved, files), tried, cutBy };
}

function editable(solutions: readonly Solution[]): SourceSolution {
  const [solution] = solutions;
  if (!solution || solutions.length > 1) throw new Refusal({ kind: "why-needs-one" });
  if (solution.kind === "missing") throw solution.refusal;
  if (solution.kind === "command") throw new Refusal({ kind: "why-not-a-command" });
  return solution;
}

function prepare(
  solution: SourceSolution,
  { imports }: Built,
  before: ReadonlyMap<Case, Outcome>,
  first: Case,
): { files: Code[]; agenda: Agenda } {
  const { starters, tasks } = first.exercise ?? {};
  const [{ root }, language] = [solution.source, idOf(solution.language)];
  // What lies outside, or in a folder that is only linked here, is not in the private copy.
  const isCopied = (name: string): boolean =>
    !name.startsWith("../") &&
    isInside(realpathSync(root), realpathSync(dirname(join(root, name))));
  const written = withoutGiven(readCode(solution, imports), starters).filter(
    ({ name, text }) => isCopied(name) && text.length <= LARGEST_FILE,
  );
  const files = written.map(({ name, text }) => readTokens(join(root, name), language, text));
  const starter = starters?.get(language);
  const given = written.map(({ name }) => (starter ? readSource(join(starter, name)) : ""));
  const sample = (file: string): string => String(readSample(file, SAMPLE).head);
  const agenda = new Agenda(files, before.get(first) as Outcome, {
    task: [...(tasks?.values() ?? [])].map(readSource).join("\n"),
    input: sample(first.inputFile),
    cases: [...before].map(([{ name, inputFile, outputFile }, { verdict }]) => ({
      text: `${name} ${sample(inputFile)} ${sample(outputFile)}`,
      fails: verdict !== "pass",
    })),
    given: new Set(
      given
        .join("\n")
        .split("\n")
        .map((line) => line.trim()),
    ),
  });
  return { files, agenda };
}

/** The lines of the edits that mend the most. The earlier an edit was tried, the likelier it is. */
function bestLines(proved: readonly (Proof & { edit: Edit })[], files: readonly Code[]): Line[] {
  const ranked = proved.toSorted((a, b) => b.mended - a.mended || a.left - b.left);
  const lines = new Map<string, Line>();
  for (const { edit, mended, left } of ranked) {
    if (mended !== ranked[0]?.mended || left !== ranked[0].left) break;
    const { file, text: before } = files.find(({ file }) => file === edit.code.file) as Code;
    // Two lines that are exchanged share one edit, which goes with the first.
    for (const [at, line] of edit.lines.toSorted((a, b) => a - b).entries()) {
      const change = at === 0 ? changeBetween(before, applied(edit)) : undefined;
      const key = `${file}:${line}`;
      const text = before.split("\n")[line - 1]?.trim() ?? "";
      if (!lines.has(key)) lines.set(key, { file: shortPath(file), line, text, edit: change });
    }
  }
  return [...lines.values()].slice(0, MOST_LINES);
}

function changeBetween(before: string, after: string): Line["edit"] {
  const [removed, added] = [before.split(/\r?\n/), after.split(/\r?\n/)];
  for (const end of [0, -1])
    while (removed.length > 0 && removed.at(end) === added.at(end))
      for (const lines of [removed, added]) lines.splice(end, 1);
  return { removed, added: added.filter((line) => line.trim() !== "") };
}

function compilersLine({ error }: Result, { source: { root } }: SourceSolution): Line[] {
  const places = placesIn(fromFirstError(error?.message ?? ""), readFolder(root));
  return places.slice(0, 1).map((place) => ({ ...place, file: shortPath(join(root, place.file)) }));
}
