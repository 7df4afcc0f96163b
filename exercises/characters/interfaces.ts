export interface Attacker {
  /** The damage dealt. */
  attack(): number;
}

export interface Defender {
  /** Takes a hit, and returns the damage that got through. */
  takeDamage(damage: number): number;
}

export interface Ability {
  /** What happens, in words. */
  use(): string;
}
