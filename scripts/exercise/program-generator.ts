// Generated inputs from any program that is called with a seed and a size.

import { hash } from "node:crypto";
import { cleanText } from "../base/read.ts";
import { quoteLines, Refusal } from "../base/refusal.ts";
import { type Limits, MIB } from "../base/run.ts";
import { describeExit, endedWell } from "../match/verdict.ts";
import type { Message } from "../messages/message.ts";
import type { Builds } from "../solution/build.ts";
import type { Built } from "../solution/built.ts";
import { CompileError } from "../solution/language.ts";
import { runProgram } from "../solution/run.ts";
import { fromPath } from "../solution/solution.ts";
import type { Generator, Input } from "./exercise.ts";

/** The arguments of one run of the generator. */
interface GeneratorCall {
  readonly seed: number;
  readonly size: number;
}

/**
 * Runs the generator with the call's arguments. If there is an `input`, runs the reference on it.
 */
type Runner = (call: GeneratorCall, input?: Buffer, cancel?: AbortSignal) => Promise<Buffer>;

export const LARGEST_SIZE = 100;
/** How many inputs to try in search of a smaller one: in all, and at most for one size. */
const TRIES = { inAll: 300, perSize: 50 };
/**
 * How the use of the seed is tested. At this size, different seeds should give different inputs.
 */
const PROBE = { size: 10, seeds: 10 };
const LARGEST_CACHE = 32 * MIB;

/** Builds the generator and the reference at these paths. The limits hold for both programs. */
export async function makeProgramGenerator(
  paths: Record<"generator" | "reference", string>,
  limits: Limits,
  builds: Builds,
  cancel?: AbortSignal,
): Promise<Generator> {
  const generator = fromPath(paths.generator);
  const reference = fromPath(paths.reference);
  // The two build side by side. If both fail, we always report the generator's fault.
  await Promise.allSettled([builds.build(generator), builds.build(reference)]);
  const generate = makeRunner(generator.label, await builds.build(generator), limits);
  const solve = makeRunner(reference.label, await builds.build(reference), limits);

  // When several solutions are compared, each asks for the same inputs.
  const cache = new Map<string, Record<"input" | "expected", Buffer>>();
  let freeBytes = LARGEST_CACHE;

  /**
   * Makes one input. When shrinking, `larger` is the text that the new input must be smaller than.
   */
  function makeInput(seed: number, size: number, number: number, larger?: Buffer): Input {
    const call = deriveCall(seed, size, number);
    const key = `${call.seed} ${size}`;
    let text = cache.get(key)?.input;
    async function readText(cancel?: AbortSignal): Promise<Buffer> {
      text ??= cleanText(await generate(call, undefined, cancel), paths.generator);
      return text;
    }
    return {
      key,
      origin: { kind: "generated-with", ...call },
      async read(cancel) {
        const input = await readText(cancel);
        const pair = cache.get(key) ?? { input, expected: await solve(call, input, cancel) };
        if (!cache.has(key)) freeBytes -= input.length + pair.expected.length;
        if (freeBytes >= 0) cache.set(key, pair);
        return pair;
      },
      async isSmaller(cancel) {
        const input = await readText(cancel);
        if (!larger) return true;
        if (input.length !== larger.length) return input.length < larger.length;
        return input.compare(larger) < 0;
      },
      // Only the generator knows what is valid, so no input is ever edited.
      *smaller() {
        const seeds = Math.min(TRIES.perSize, Math.ceil(TRIES.inAll / size));
        for (let smaller = 1; smaller <= size; smaller++)
          for (let number = 0; number < seeds; number++)
            yield makeInput(seed, smaller, number, text);
      },
    };
  }

  return {
    *inputs(seed, runs) {
      const chooseSize = (at: number): number =>
        1 + Math.floor((at * LARGEST_SIZE) / Math.max(runs, LARGEST_SIZE));
      for (let at = 0; at < runs; at++) yield makeInput(seed, chooseSize(at), at);
    },
    small: makeInput(0, 1, 0),
    doubts: () => checkUseOfSeed(paths.generator, (call) => generate(call, undefined, cancel)),
  };
}

/**
 * Derives the seed for one run of the generator. A hash keeps neighbouring seeds from sharing
 * inputs. The result fits a signed 32-bit number.
 */
function deriveCall(seed: number, size: number, number: number): GeneratorCall {
  const digest = hash("sha256", `${seed} ${size} ${number}`, "buffer");
  return { seed: 1 + (digest.readUInt32BE() % (2 ** 31 - 1)), size };
}

/**
 * Returns a warning if the generator ignores its seed. Such a generator prints the same input for
 * every seed, or different inputs for the same seed.
 */
async function checkUseOfSeed(
  path: string,
  generate: (call: GeneratorCall) => Promise<Buffer>,
): Promise<Message[]> {
  const { size, seeds } = PROBE;
  const printFor = (number: number): Promise<Buffer> => generate(deriveCall(0, size, number));
  const first = await printFor(0);
  if (!first.equals(await printFor(0))) return [{ kind: "generator-not-repeatable", path }];
  for (let number = 1; number < seeds; number++)
    if (!first.equals(await printFor(number))) return [];
  return [{ kind: "generator-ignores-seed", path, count: seeds, size }];
}

function makeRunner(path: string, built: Built | CompileError, limits: Limits): Runner {
  if (built instanceof CompileError)
    throw new Refusal({ kind: "part-does-not-compile", path }, ...quoteLines(built.message));
  return async (call, input, cancel) => {
    const args = input ? [] : [String(call.seed), String(call.size)];
    const run = await runProgram(built, { limits, input, args, cancel });
    if (endedWell(run, 0)) return run.stdout;
    throw new Refusal(
      { kind: input ? "reference-fails" : "generator-fails", path, ...call },
      describeExit(run, limits),
      ...quoteLines(run.stderr, true),
      ...(input ? [{ kind: "generated-input-was" } as const, ...quoteLines(input)] : []),
      { kind: "fault-of-exercise" },
    );
  };
}
