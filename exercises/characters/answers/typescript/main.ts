// A warrior, a mage and an archer, each with its own way to attack and defend.

import { createInterface } from "node:readline";

// An interface says what a value can do, but not how it does it.

interface Attacker {
  readonly name: string;
  attack(): number;
}

interface Defender {
  readonly name: string;
  /** Returns the damage that was really taken. */
  takeDamage(damage: number): number;
}

interface Ability {
  use(): string;
}

/** The base class holds what every character shares. */
class Character {
  readonly name: string;
  readonly maxHealth: number;
  health: number;

  constructor(name: string, health: number) {
    this.name = name;
    this.maxHealth = health;
    this.health = health;
  }

  status(): string {
    return `${this.name}: ${this.health}/${this.maxHealth} HP`;
  }

  /** Every hit does at least 1 damage, and health stops at 0. */
  protected loseHealth(damage: number): number {
    const taken = Math.max(1, damage);
    this.health = Math.max(0, this.health - taken);
    return taken;
  }
}

class Warrior extends Character implements Attacker, Defender {
  readonly strength: number;
  readonly armor: number;

  constructor(name: string, hp: number, strength: number, armor: number) {
    super(name, hp);
    this.strength = strength;
    this.armor = armor;
  }

  attack(): number {
    return this.strength;
  }

  takeDamage(damage: number): number {
    return this.loseHealth(damage - this.armor);
  }
}

class Mage extends Character implements Attacker, Defender {
  readonly intelligence: number;
  readonly resist: number;
  private ability: Ability | undefined;

  constructor(name: string, hp: number, intelligence: number, resist: number) {
    super(name, hp);
    this.intelligence = intelligence;
    this.resist = resist;
  }

  attack(): number {
    return this.intelligence * 2;
  }

  takeDamage(damage: number): number {
    return this.loseHealth(damage - Math.floor(this.resist / 2));
  }

  setAbility(ability: Ability): void {
    this.ability = ability;
  }

  /** The strategy pattern: the mage does not know which ability it holds. */
  useAbility(): string {
    return this.ability?.use() ?? "No ability set";
  }
}

class Archer extends Character implements Attacker, Defender {
  readonly agility: number;
  readonly evasion: number;

  constructor(name: string, hp: number, agility: number, evasion: number) {
    super(name, hp);
    this.agility = agility;
    this.evasion = evasion;
  }

  attack(): number {
    return this.agility + 5;
  }

  takeDamage(damage: number): number {
    const dodged = this.evasion > 10 ? Math.floor(damage / 4) : 0;
    return this.loseHealth(damage - dodged);
  }
}

// An ability needs no class. Any object with a use method is an Ability.

function fireSpell(damage: number): Ability {
  return { use: () => `Casts fireball for ${damage} damage` };
}

function iceSpell(damage: number): Ability {
  return { use: () => `Casts ice shard for ${damage} damage` };
}

function powerStrike(multiplier: number): Ability {
  return { use: () => `Performs power strike at ${multiplier}x damage` };
}

// These two functions accept interfaces, so they work for every character.

function attack(attacker: Attacker): void {
  console.log(`${attacker.name} attacks for ${attacker.attack()} damage`);
}

function defend(defender: Defender, damage: number): void {
  console.log(`${defender.name} takes ${defender.takeDamage(damage)} damage`);
}

// Reading the input

const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
const lines = reader[Symbol.asyncIterator]();

/** The next line of input, or "" at the end. */
async function nextLine(): Promise<string> {
  return (await lines.next()).value ?? "";
}

async function readHero(): Promise<Character & Attacker & Defender> {
  const type = await nextLine();
  const name = await nextLine();
  const health = Number(await nextLine());
  const first = Number(await nextLine());
  const second = Number(await nextLine());
  if (type === "warrior") return new Warrior(name, health, first, second);
  if (type === "mage") return new Mage(name, health, first, second);
  return new Archer(name, health, first, second);
}

function parseAbility([kind, power]: string[]): Ability {
  if (kind === "fire") return fireSpell(Number(power));
  if (kind === "ice") return iceSpell(Number(power));
  return powerStrike(Number(power));
}

async function main(): Promise<void> {
  const hero = await readHero();
  const count = Number(await nextLine());

  for (let done = 0; done < count; done++) {
    const [action, ...words] = (await nextLine()).split(" ");
    switch (action) {
      case "status":
        console.log(hero.status());
        break;
      case "attack":
        attack(hero);
        break;
      case "defend":
        defend(hero, Number(words[0]));
        break;
      case "setability":
        if (hero instanceof Mage) hero.setAbility(parseAbility(words));
        break;
      case "useability":
        if (hero instanceof Mage) console.log(hero.useAbility());
        break;
    }
  }
}

main().finally(() => reader.close());
