// Generated inputs from an exercise's `inputs.ts`, which is written with fast-check.

import { Arbitrary, type Random, Stream, sample, Value } from "fast-check";
import type { Transcript } from "../../exercises/shared/runner/reference.ts";
import { Refusal } from "../base/refusal.ts";
import { type Generator, type Input, LARGE_ACTIONS } from "./exercise.ts";

export interface InputsFile {
  readonly inputs: Arbitrary<string>;
  /** One input with that many actions. */
  large?(actions: number): string;
}

const BATCH = 300;
/** Keeps one seed's later batches apart from the next seed's first. */
const SEED_STRIDE = 7919;

export function generatorFrom(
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
  const shrinkable = ({ value, context }: Value<string>): Input =>
    makeInput(value, () => inputs.shrink(value, context).map(shrunk));
  /** Shrinking can make an input invalid, so an edit counts only if the reference accepts it. */
  const shrunk = (edit: Value<string>): Input => ({
    ...shrinkable(edit),
    isSmaller: async () => (await reference(edit.value)).exitCode === 0,
  });

  return {
    *inputs(seed, runs) {
      const lines = ({ value }: Value<string>): number => value.split("\n").length;
      for (let done = 0; done < runs; done += BATCH) {
        const numRuns = Math.min(BATCH, runs - done);
        yield* sample(new WithContext(inputs), { seed: (seed + done * SEED_STRIDE) | 0, numRuns })
          .sort((one, other) => lines(one) - lines(other))
          .map(shrinkable);
      }
    },
    small: makeInput(`${example.join("\n")}\n`),
    get large() {
      return large && makeInput(large(LARGE_ACTIONS));
    },
  };
}

/** `sample` drops the context that shrinking needs, so this makes it part of the value. */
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
