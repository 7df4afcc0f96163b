// There is one player here, and each action changes that player.

import { readActions, readMana, readName, readNumber } from "./reading.ts";

// A name or a mana pool that is absent is undefined.
class Player {
  readonly name: string | undefined;
  readonly level: number;
  health: number;
  mana: number | undefined;

  constructor(name: string | undefined, level: number, health: number, mana: number | undefined) {
    this.name = name;
    this.level = level;
    this.health = health;
    this.mana = mana;
  }

  // Return the name without quotes.
  introduce(): string {
    return this.name ?? "Mighty Magician";
  }

  // Return whether the player was revived.
  revive(): boolean {
    if (this.health > 0) return false;
    this.health = 100;
    this.mana = this.level >= 10 ? 100 : undefined;
    return true;
  }

  // Pay for the spell, and return its damage.
  castSpell(cost: number): number {
    // A pool of 0 is still a pool, so this tests only for an absent one.
    if (this.mana === undefined) {
      this.health = Math.max(0, this.health - cost);
      return 0;
    }
    if (this.mana < cost) return 0;
    this.mana -= cost;
    return 2 * cost;
  }
}

function showName(name: string): string {
  // Backslashes go first, so that those added for quotes are not doubled.
  const escaped = name.replaceAll("\\", "\\\\").replaceAll('"', '\\"');
  return `"${escaped}"`;
}

function showPlayer(player: Player): string {
  const name = player.name === undefined ? "Nothing" : `Just ${showName(player.name)}`;
  const mana = player.mana === undefined ? "Nothing" : `Just ${player.mana}`;
  return `{ name = ${name}, level = ${player.level}, health = ${player.health}, mana = ${mana} }`;
}

function main(): void {
  const name = readName();
  const level = readNumber();
  const health = readNumber();
  const mana = readMana();
  const player = new Player(name, level, health, mana);
  for (const [action, cost] of readActions()) {
    if (action === "introduce") {
      console.log(showName(player.introduce()));
    } else if (action === "revive") {
      const wasRevived = player.revive();
      console.log(wasRevived ? `Just ${showPlayer(player)}` : "Nothing");
    } else {
      // The order matters: the spell must change the player before we show it.
      const damage = player.castSpell(Number(cost));
      console.log(`( ${showPlayer(player)}, ${damage} )`);
    }
  }
}

main();
