// Generated inputs from an exercise's `inputs.ts`, which is written with fast-check.

import { Arbitrary, type Random, Stream, sample, Value } from "fast-check";
import type { Transcript } from "../../exercises/shared/runner/reference.ts";
import { Refusal } from "../base/refusal.ts";
import { type Generator, type Input, LARGE_ACTIONS } from "./exercise.ts";

export interface InputsFile {
  readonly inputs: Arbitrary<string>;
  /** Returns one input that has this many actions. */
  large?(actions: number): string;
}

const BATCH_SIZE = 300;
/**
 * This stride keeps the later batches of one seed different from the first batch of the next seed.
 */
const SEED_STRIDE = 7919;

/** Makes a generator from an `inputs.ts`. `example` is the lines of the small input. */
export function makeGenerator(
  { inputs, large }: InputsFile,
  example: readonly string[],
  reference: (input: string) => Promise<Transcript>,
): Generator {
  function makeInput(input: string, smaller: () => Iterable<Input> = () => []): Input {
    async function read(): ReturnType<Input["read"]> {
      const { stdout, stderr, exitCode } = await reference(input);
      if (exitCode === 0) return { input, expected: stdout };
      throw new Refusal(
        { kind: "reference-rejects-input" },
        stderr.trim(),
        { kind: "generated-input-was" },
        JSON.stringify(input.slice(0, 2000)),
      );
    }
    return { key: input, read, smaller };
  }
  const makeShrinkable = ({ value, context }: Value<string>): Input =>
    makeInput(value, () => inputs.shrink(value, context).map(makeShrunk));
  /** Shrinking can make an input invalid, so an edit counts only if the reference accepts it. */
  const makeShrunk = (edit: Value<string>): Input => ({
    ...makeShrinkable(edit),
    isSmaller: async () => (await reference(edit.value)).exitCode === 0,
  });

  return {
    *inputs(seed, runs) {
      const countLines = ({ value }: Value<string>): number => value.split("\n").length;
      for (let done = 0; done < runs; done += BATCH_SIZE) {
        const numRuns = Math.min(BATCH_SIZE, runs - done);
        yield* sample(new WithContext(inputs), { seed: (seed + done * SEED_STRIDE) | 0, numRuns })
          .sort((one, other) => countLines(one) - countLines(other))
          .map(makeShrinkable);
      }
    },
    small: makeInput(`${example.join("\n")}\n`),
    get large() {
      return large && makeInput(large(LARGE_ACTIONS));
    },
  };
}

/**
 * fast-check's `sample` drops the context that shrinking needs. This class keeps it in the value.
 */
class WithContext extends Arbitrary<Value<string>> {
  readonly inputs: Arbitrary<string>;

  constructor(inputs: Arbitrary<string>) {
    super();
    this.inputs = inputs;
  }

  generate(random: Random, bias: number | undefined): Value<Value<string>> {
    return new Value(this.inputs.generate(random, bias), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Value<string> {
    return false;
  }

  shrink(): Stream<Value<Value<string>>> {
    return Stream.nil();
  }
}
