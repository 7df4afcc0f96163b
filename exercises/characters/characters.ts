import { Character } from "./character.ts";
import type { Ability, Attacker, Defender } from "./interfaces.ts";

export class Warrior extends Character implements Attacker, Defender {
  readonly strength: number;
  readonly armor: number;

  constructor(name: string, health: number, strength: number, armor: number) {
    super(name, health);
    this.strength = strength;
    this.armor = armor;
  }

  attack(): number {
    return this.strength;
  }

  takeDamage(damage: number): number {
    return this.suffer(damage - this.armor);
  }
}

export class Mage extends Character implements Attacker, Defender {
  readonly intelligence: number;
  readonly magicResist: number;
  #ability: Ability | undefined;

  constructor(name: string, health: number, intelligence: number, magicResist: number) {
    super(name, health);
    this.intelligence = intelligence;
    this.magicResist = magicResist;
  }

  attack(): number {
    return this.intelligence * 2;
  }

  takeDamage(damage: number): number {
    return this.suffer(damage - Math.floor(this.magicResist / 2));
  }

  setAbility(ability: Ability): void {
    this.#ability = ability;
  }

  useAbility(): string {
    return this.#ability?.use() ?? "No ability set";
  }
}

export class Archer extends Character implements Attacker, Defender {
  readonly agility: number;
  readonly evasion: number;

  constructor(name: string, health: number, agility: number, evasion: number) {
    super(name, health);
    this.agility = agility;
    this.evasion = evasion;
  }

  attack(): number {
    return this.agility + 5;
  }

  /** The dodged quarter is rounded down first, so a hit of 10 does 8 damage, and not 7. */
  takeDamage(damage: number): number {
    const dodged = this.evasion > 10 ? Math.floor(damage / 4) : 0;
    return this.suffer(damage - dodged);
  }
}
