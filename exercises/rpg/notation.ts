// Values as the lesson writes them, in Elm.

import type { Player } from "./player.ts";

export function showString(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

export function showMaybe<Value>(value: Value | undefined, show: (value: Value) => string): string {
  return value === undefined ? "Nothing" : `Just ${show(value)}`;
}

export function showPlayer(player: Player): string {
  const name = showMaybe(player.name, showString);
  const mana = showMaybe(player.mana, String);
  return `{ name = ${name}, level = ${player.level}, health = ${player.health}, mana = ${mana} }`;
}
