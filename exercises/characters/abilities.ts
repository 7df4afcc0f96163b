import type { Ability } from "./interfaces.ts";

export class FireSpell implements Ability {
  readonly power: number;

  constructor(power: number) {
    this.power = power;
  }

  use(): string {
    return `Casts fireball for ${this.power} damage`;
  }
}

export class IceSpell implements Ability {
  readonly power: number;

  constructor(power: number) {
    this.power = power;
  }

  use(): string {
    return `Casts ice shard for ${this.power} damage`;
  }
}

export class PowerStrike implements Ability {
  readonly multiplier: number;

  constructor(multiplier: number) {
    this.multiplier = multiplier;
  }

  use(): string {
    return `Performs power strike at ${this.multiplier}x damage`;
  }
}
