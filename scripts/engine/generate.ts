import { Arbitrary, type Random, Stream, sample, Value } from "fast-check";

const BATCH = 300;
/** Keeps one seed's later batches apart from the next seed's first. */
const SEED_STRIDE = 7919;

/** Shortest first within each batch, so that the first difference is already a small one. */
export function* generate(
  inputs: Arbitrary<string>,
  seed: number,
  runs: number,
): Generator<Value<string>> {
  const lines = ({ value }: Value<string>): number => value.split("\n").length;
  for (let done = 0; done < runs; done += BATCH) {
    const batch = { seed: (seed + done * SEED_STRIDE) | 0, numRuns: Math.min(BATCH, runs - done) };
    yield* sample(new WithContext(inputs), batch).sort((one, other) => lines(one) - lines(other));
  }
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
