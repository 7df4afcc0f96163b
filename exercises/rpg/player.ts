export interface Player {
  readonly name?: string;
  readonly level: number;
  readonly health: number;
  /** The mana is absent if the player has no pool. A pool of 0 is still a pool. */
  readonly mana?: number;
}

const FULL_HEALTH = 100;
const FULL_MANA = 100;
const MANA_LEVEL = 10;

export function introduce(player: Player): string {
  return player.name ?? "Mighty Magician";
}

/** A dead player comes back at full health. The living cannot be revived. */
export function revive(player: Player): Player | undefined {
  if (player.health > 0) return undefined;
  const mana = player.level >= MANA_LEVEL ? FULL_MANA : undefined;
  return { ...player, health: FULL_HEALTH, mana };
}

/** A spell is paid in mana. A player with no pool pays in health, and does no damage. */
export function castSpell(cost: number, player: Player): [player: Player, damage: number] {
  if (player.mana === undefined) {
    return [{ ...player, health: Math.max(0, player.health - cost) }, 0];
  }
  if (player.mana < cost) return [player, 0];
  return [{ ...player, mana: player.mana - cost }, 2 * cost];
}
