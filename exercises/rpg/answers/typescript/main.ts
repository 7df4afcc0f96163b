// A player who may have no name and no mana pool.

import { createInterface } from "node:readline";

/** A value that may be absent. Elm's Nothing is undefined here. */
type Maybe<T> = T | undefined;

/** A player is never changed. An action makes a new player instead. */
interface Player {
  readonly name: Maybe<string>;
  readonly level: number;
  readonly health: number;
  readonly mana: Maybe<number>;
}

// The three actions

function introduce(player: Player): string {
  // ?? gives a default for an absent value, like Elm's Maybe.withDefault.
  return player.name ?? "Mighty Magician";
}

function revive(player: Player): Maybe<Player> {
  if (player.health > 0) return undefined;
  const mana = player.level >= 10 ? 100 : undefined;
  // ...player copies the player. The fields after it replace the old ones.
  return { ...player, health: 100, mana };
}

/** Returns the updated player and the damage done. */
function castSpell(cost: number, player: Player): [Player, number] {
  // Do not write !player.mana here, because a pool of 0 is still a pool.
  if (player.mana === undefined) {
    return [{ ...player, health: Math.max(0, player.health - cost) }, 0];
  }
  if (player.mana < cost) return [player, 0];
  return [{ ...player, mana: player.mana - cost }, 2 * cost];
}

// Printing values as Elm does

function showName(name: string): string {
  // Backslashes go first, so that those added for quotes are not doubled.
  const escaped = name.replaceAll("\\", "\\\\").replaceAll('"', '\\"');
  return `"${escaped}"`;
}

function showMaybe<T>(value: Maybe<T>, show: (value: T) => string): string {
  return value === undefined ? "Nothing" : `Just ${show(value)}`;
}

function showPlayer(player: Player): string {
  const fields = [
    `name = ${showMaybe(player.name, showName)}`,
    `level = ${player.level}`,
    `health = ${player.health}`,
    `mana = ${showMaybe(player.mana, String)}`,
  ];
  return `{ ${fields.join(", ")} }`;
}

// Reading the input

const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
const lines = reader[Symbol.asyncIterator]();

/** The next line of input, or "" at the end. */
async function nextLine(): Promise<string> {
  return (await lines.next()).value ?? "";
}

function parseMaybe<T>(text: string, parse: (text: string) => T): Maybe<T> {
  return text === "Nothing" ? undefined : parse(text);
}

async function main(): Promise<void> {
  let player: Player = {
    name: parseMaybe(await nextLine(), String),
    level: Number(await nextLine()),
    health: Number(await nextLine()),
    mana: parseMaybe(await nextLine(), Number),
  };
  const count = Number(await nextLine());

  for (let done = 0; done < count; done++) {
    const [action, cost] = (await nextLine()).split(" ");
    switch (action) {
      case "introduce":
        console.log(showName(introduce(player)));
        break;
      case "revive": {
        const revived = revive(player);
        console.log(showMaybe(revived, showPlayer));
        player = revived ?? player;
        break;
      }
      case "castSpell": {
        const [updated, damage] = castSpell(Number(cost), player);
        console.log(`( ${showPlayer(updated)}, ${damage} )`);
        player = updated;
        break;
      }
    }
  }
}

main().finally(() => reader.close());
