// Generated inputs from any program that is called with a seed and a size.

import { hash } from "node:crypto";
import { cleanText } from "../base/read.ts";
import { quoteLines, Refusal } from "../base/refusal.ts";
import { type Limits, MIB } from "../base/run.ts";
import { endedWell, endingOf } from "../match/verdict.ts";
import type { Message } from "../messages/message.ts";
import type { Builds } from "../solution/build.ts";
import type { Built } from "../solution/built.ts";
import { CompileError } from "../solution/language.ts";
import { runProgram } from "../solution/run.ts";
import { fromPath } from "../solution/solution.ts";
import type { Generator, Input } from "./exercise.ts";

/** What the generator is called with. */
interface Draw {
  readonly seed: number;
  readonly size: number;
}

/** Runs the generator, or the reference on the input that this call gave. */
type Runner = (call: Draw, input?: Buffer, cancel?: AbortSignal) => Promise<Buffer>;

export const LARGEST_SIZE = 100;
/** How many inputs to try in search of a smaller one: over all the sizes, and at most of one size. */
const TRIES = { inAll: 300, ofASize: 50 };
/** Large enough for two seeds to have a choice, and small enough for any generator. */
const PROBE = { size: 10, seeds: 10 };
const MOST_KEPT = 32 * MIB;

/** The paths are of programs, which are built now. The limits hold for both. */
export async function programGenerator(
  paths: Record<"generator" | "reference", string>,
  limits: Limits,
  builds: Builds,
  cancel?: AbortSignal,
): Promise<Generator> {
  const programs = [paths.generator, paths.reference].map((path) => fromPath(path));
  // They build side by side, but which fault is told must not depend on which is quicker.
  await Promise.allSettled(programs.map((program) => builds.of(program)));
  const runners: Runner[] = [];
  for (const program of programs)
    runners.push(runnerOf(program.label, await builds.of(program), limits));
  const [generate, solve] = runners as [Runner, Runner];

  // Each of several solutions asks for the same inputs.
  const kept = new Map<string, Record<"input" | "expected", Buffer>>();
  let room = MOST_KEPT;

  /** `toBeat` is the text of the input that this one is meant to be smaller than. */
  function inputOf(seed: number, size: number, number: number, toBeat?: Buffer): Input {
    const call = callFor(seed, size, number);
    const key = `${call.seed} ${size}`;
    let text = kept.get(key)?.input;
    async function readText(cancel?: AbortSignal): Promise<Buffer> {
      text ??= cleanText(await generate(call, undefined, cancel), paths.generator);
      return text;
    }
    return {
      key,
      origin: { kind: "generated-with", ...call },
      async read(cancel) {
        const input = await readText(cancel);
        const pair = kept.get(key) ?? { input, expected: await solve(call, input, cancel) };
        if (!kept.has(key)) room -= input.length + pair.expected.length;
        if (room >= 0) kept.set(key, pair);
        return pair;
      },
      async isSmaller(cancel) {
        const input = await readText(cancel);
        return !toBeat || (input.length - toBeat.length || input.compare(toBeat)) < 0;
      },
      // Only the generator knows what is valid, so no input is ever edited.
      *smaller() {
        const seeds = Math.min(TRIES.ofASize, Math.ceil(TRIES.inAll / size));
        for (let smaller = 1; smaller <= size; smaller++)
          for (let number = 0; number < seeds; number++) yield inputOf(seed, smaller, number, text);
      },
    };
  }

  return {
    *inputs(seed, runs) {
      const sizeAt = (at: number): number =>
        1 + Math.floor((at * LARGEST_SIZE) / Math.max(runs, LARGEST_SIZE));
      for (let at = 0; at < runs; at++) yield inputOf(seed, sizeAt(at), at);
    },
    small: inputOf(0, 1, 0),
    doubts: () => doubtsAbout(paths.generator, (call) => generate(call, undefined, cancel)),
  };
}

/** Neighbouring seeds share no input, and each call's seed fits a signed 32-bit number. */
function callFor(seed: number, size: number, number: number): Draw {
  const digest = hash("sha256", `${seed} ${size} ${number}`, "buffer");
  return { seed: 1 + (digest.readUInt32BE() % (2 ** 31 - 1)), size };
}

/** A generator that ignores its seed prints one input for all seeds, or a new one each time. */
async function doubtsAbout(
  path: string,
  generate: (call: Draw) => Promise<Buffer>,
): Promise<Message[]> {
  const { size, seeds } = PROBE;
  const printFor = (number: number): Promise<Buffer> => generate(callFor(0, size, number));
  const first = await printFor(0);
  if (!first.equals(await printFor(0))) return [{ kind: "generator-not-repeatable", path }];
  for (let number = 1; number < seeds; number++)
    if (!first.equals(await printFor(number))) return [];
  return [{ kind: "generator-ignores-seed", path, count: seeds, size }];
}

function runnerOf(path: string, built: Built | CompileError, limits: Limits): Runner {
  if (built instanceof CompileError)
    throw new Refusal({ kind: "part-does-not-compile", path }, ...quoteLines(built.message));
  return async (call, input, cancel) => {
    const args = input ? [] : [String(call.seed), String(call.size)];
    const run = await runProgram(built, { limits, input, args, cancel });
    if (endedWell(run, 0)) return run.stdout;
    throw new Refusal(
      { kind: input ? "reference-fails" : "generator-fails", path, ...call },
      endingOf(run, limits),
      ...quoteLines(run.stderr, true),
      ...(input ? [{ kind: "generated-input-was" } as const, ...quoteLines(input)] : []),
      { kind: "fault-of-exercise" },
    );
  };
}
