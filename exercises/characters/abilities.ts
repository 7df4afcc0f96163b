import type { Ability } from "./interfaces.ts";

export class FireSpell implements Ability {
  constructor(readonly power: number) {}

  use(): string {
    return `Casts fireball for ${this.power} damage`;
  }
}

export class IceSpell implements Ability {
  constructor(readonly power: number) {}

  use(): string {
    return `Casts ice shard for ${this.power} damage`;
  }
}

export class PowerStrike implements Ability {
  constructor(readonly multiplier: number) {}

  use(): string {
    return `Performs power strike at ${this.multiplier}x damage`;
  }
}
