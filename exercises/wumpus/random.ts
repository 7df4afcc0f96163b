export interface Random {
  /** Returns a whole number from 0 to `count` - 1. */
  pick(count: number): number;
}

const MODULUS = 2_147_483_647;
export const LARGEST_SEED = MODULUS - 1;

/** The MINSTD generator. Its product stays below 2^53, so doubles compute it exactly. */
export class Minstd implements Random {
  state: number;

  constructor(seed: number) {
    if (!Number.isInteger(seed) || seed < 1 || seed > LARGEST_SEED) {
      throw new RangeError(`expected a seed from 1 to ${LARGEST_SEED}, got ${seed}`);
    }
    this.state = seed;
  }

  pick(count: number): number {
    this.state = (this.state * 48_271) % MODULUS;
    return this.state % count;
  }
}

export function pickOne<Item>(items: readonly Item[], random: Random): Item {
  return items[random.pick(items.length)] as Item;
}
