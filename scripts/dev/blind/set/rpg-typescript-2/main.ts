// The task is in README.md.
// Replace each line that has TODO with your own code.

import { readActions, readMana, readName, readNumber } from "./reading.ts";

// A player never changes. { ...player, health: 5 } makes a changed copy.
// A name or a mana pool that is absent is undefined.
interface Player {
  readonly name: string | undefined;
  readonly level: number;
  readonly health: number;
  readonly mana: number | undefined;
}

// Return the name without quotes.
function introduce(player: Player): string {
  if (player.name === undefined) {
    return "Mighty Magician";
  }
  return player.name;
}

// Return a new player, or undefined if the player is alive.
function revive(player: Player): Player | undefined {
  if (player.health > 0) {
    return undefined;
  }
  if (player.level >= 10) {
    return { ...player, health: 100, mana: 100 };
  }
  return { ...player, health: 100, mana: undefined };
}

// Return two values: the updated player and the damage.
function castSpell(cost: number, player: Player): [Player, number] {
  if (player.mana === undefined) {
    const health = Math.max(0, player.health - cost);
    return [{ ...player, health: health }, 0];
  }
  const mana = player.mana - cost;
  return [{ ...player, mana: mana }, cost * 2];
}

// The code from here on is ready. You do not need to change it.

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
  let player: Player = {
    name: readName(),
    level: readNumber(),
    health: readNumber(),
    mana: readMana(),
  };
  for (const [action, cost] of readActions()) {
    if (action === "introduce") {
      console.log(showName(introduce(player)));
    } else if (action === "revive") {
      const revived = revive(player);
      console.log(revived === undefined ? "Nothing" : `Just ${showPlayer(revived)}`);
      player = revived ?? player;
    } else {
      const [updated, damage] = castSpell(Number(cost), player);
      console.log(`( ${showPlayer(updated)}, ${damage} )`);
      player = updated;
    }
  }
}

main();
