// There is one kind of character here, and tables hold all that differs.

import { readActions, readName, readNumber, readType } from "./reading.ts";

// Each row gives the attack, from the first stat.
const ATTACK = {
  warrior: (strength: number) => strength,
  mage: (intelligence: number) => intelligence * 2,
  archer: (agility: number) => agility + 5,
};

// Each row gives the part of a hit that is blocked, from the second stat.
const BLOCKED = {
  warrior: (armor: number) => armor,
  mage: (resist: number) => Math.floor(resist / 2),
  archer: (evasion: number, hit: number) => (evasion > 10 ? Math.floor(hit / 4) : 0),
};

// Each row gives the line of an ability, with a place for its number.
const ABILITY_LINES = {
  fire: "Casts fireball for {n} damage",
  ice: "Casts ice shard for {n} damage",
  strike: "Performs power strike at {n}x damage",
};

// These types allow only the names of a table's rows.
type CharacterType = keyof typeof ATTACK;
type AbilityName = keyof typeof ABILITY_LINES;

// A character is only data. Its type and its ability name rows of the tables.
interface Character {
  readonly type: CharacterType;
  readonly name: string;
  readonly maxHealth: number;
  readonly firstStat: number;
  readonly secondStat: number;
  health: number;
  ability: AbilityName | undefined;
  power: number;
}

function attack(hero: Character): number {
  return ATTACK[hero.type](hero.firstStat);
}

// Every hit does at least 1 damage, and health stops at 0.
function takeDamage(hero: Character, hit: number): number {
  const taken = Math.max(1, hit - BLOCKED[hero.type](hero.secondStat, hit));
  hero.health = Math.max(0, hero.health - taken);
  return taken;
}

function useAbility(hero: Character): string {
  if (hero.ability === undefined) return "No ability set";
  return ABILITY_LINES[hero.ability].replace("{n}", String(hero.power));
}

function readHero(): Character {
  const type = readType() as CharacterType;
  const name = readName();
  const health = readNumber();
  const maxHealth = health;
  const firstStat = readNumber();
  const secondStat = readNumber();
  return { type, name, health, maxHealth, firstStat, secondStat, ability: undefined, power: 0 };
}

function main(): void {
  const hero = readHero();
  for (const [action, ...words] of readActions()) {
    if (action === "status") {
      console.log(`${hero.name}: ${hero.health}/${hero.maxHealth} HP`);
    } else if (action === "attack") {
      console.log(`${hero.name} attacks for ${attack(hero)} damage`);
    } else if (action === "defend") {
      console.log(`${hero.name} takes ${takeDamage(hero, Number(words[0]))} damage`);
    } else if (action === "setability" && hero.type === "mage") {
      hero.ability = words[0] as AbilityName;
      hero.power = Number(words[1]);
    } else if (action === "useability" && hero.type === "mage") {
      console.log(useAbility(hero));
    }
  }
}

main();
