// The task is in README.md.
// Replace each line that has TODO with your own code.

import { readActions, readName, readNumber, readType } from "./reading.ts";

// An interface says what a value can do, but not how it does it.

interface Attacker {
  readonly name: string;
  // Return the damage that the attack does.
  attack(): number;
}

interface Defender {
  readonly name: string;
  // Lower the health, and return the damage taken.
  takeDamage(damage: number): number;
}

// An ability has one method, which returns the line to print.
interface Ability {
  use(): string;
}

// Character holds what all three types share. You can add methods to it.
class Character {
  readonly name: string;
  readonly maxHealth: number;
  health: number;

  constructor(name: string, health: number) {
    this.name = name;
    this.maxHealth = health;
    this.health = health;
  }

  // Return the line to print.
  status(): string {
    return `${this.name}: ${this.health}/${this.maxHealth} HP`;
  }
}

class Warrior extends Character implements Attacker, Defender {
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
    const taken = Math.max(1, damage - this.armor);
    this.health -= taken;
    if (this.health < 0) {
      this.health = 0;
    }
    return taken;
  }
}

class Mage extends Character implements Attacker, Defender {
  readonly intelligence: number;
  readonly magicResist: number;
  ability: Ability | undefined;

  constructor(name: string, health: number, intelligence: number, magicResist: number) {
    super(name, health);
    this.intelligence = intelligence;
    this.magicResist = magicResist;
  }

  attack(): number {
    return this.intelligence * 2;
  }

  takeDamage(damage: number): number {
    const taken = Math.max(1, damage - Math.floor(this.magicResist / 2));
    if (taken <= this.health) {
      this.health -= taken;
    }
    return taken;
  }

  setAbility(ability: Ability): void {
    this.ability = ability;
  }

  // Return the line to print.
  useAbility(): string {
    if (this.ability === undefined) {
      return "No ability set";
    }
    return this.ability.use();
  }
}

class Archer extends Character implements Attacker, Defender {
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

  takeDamage(damage: number): number {
    let taken = damage;
    if (this.evasion > 10) {
      taken = damage - Math.floor(damage / 4);
    }
    taken = Math.max(1, taken);
    this.health -= taken;
    if (this.health < 0) {
      this.health = 0;
    }
    return taken;
  }
}

class FireSpell implements Ability {
  readonly damage: number;

  constructor(damage: number) {
    this.damage = damage;
  }

  use(): string {
    return `Casts fireball for ${this.damage} damage`;
  }
}

class IceSpell implements Ability {
  readonly damage: number;

  constructor(damage: number) {
    this.damage = damage;
  }

  use(): string {
    return `Casts ice shard for ${this.damage} damage`;
  }
}

class PowerStrike implements Ability {
  readonly multiplier: number;

  constructor(multiplier: number) {
    this.multiplier = multiplier;
  }

  use(): string {
    return `Performs power strike at ${this.multiplier}x damage`;
  }
}

// The code from here on is ready. You do not need to change it.

// These two functions accept interfaces, so they work for every character.
function attack(attacker: Attacker): void {
  console.log(`${attacker.name} attacks for ${attacker.attack()} damage`);
}

function defend(defender: Defender, damage: number): void {
  console.log(`${defender.name} takes ${defender.takeDamage(damage)} damage`);
}

function readHero(): Warrior | Mage | Archer {
  const type = readType();
  const name = readName();
  const health = readNumber();
  const firstStat = readNumber();
  const secondStat = readNumber();
  if (type === "warrior") return new Warrior(name, health, firstStat, secondStat);
  if (type === "mage") return new Mage(name, health, firstStat, secondStat);
  return new Archer(name, health, firstStat, secondStat);
}

function newAbility([kind, power]: string[]): Ability {
  if (kind === "fire") return new FireSpell(Number(power));
  if (kind === "ice") return new IceSpell(Number(power));
  return new PowerStrike(Number(power));
}

function main(): void {
  const hero = readHero();
  for (const [action, ...words] of readActions()) {
    if (action === "status") console.log(hero.status());
    if (action === "attack") attack(hero);
    if (action === "defend") defend(hero, Number(words[0]));
    if (action === "setability" && hero instanceof Mage) hero.setAbility(newAbility(words));
    if (action === "useability" && hero instanceof Mage) console.log(hero.useAbility());
  }
}

main();
