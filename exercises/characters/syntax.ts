// The lines that the program reads.

import { command, commands } from "../shared/commands.ts";
import { oneOf, whole } from "../shared/fields.ts";
import { FireSpell, IceSpell, PowerStrike } from "./abilities.ts";
import { Archer, Mage, Warrior } from "./characters.ts";
import type { Ability } from "./interfaces.ts";

export type Action =
  | { readonly verb: "status" | "attack" | "useability" }
  | { readonly verb: "defend"; readonly damage: number }
  | { readonly verb: "setability"; readonly ability: Ability };

/** Each type's class, and what it calls its two stats. */
export const TYPE = oneOf("type", {
  warrior: { Hero: Warrior, offense: "strength", defense: "armor" },
  mage: { Hero: Mage, offense: "intelligence", defense: "magic resist" },
  archer: { Hero: Archer, offense: "agility", defense: "evasion" },
});

const ABILITY = oneOf("ability", { fire: FireSpell, ice: IceSpell, strike: PowerStrike });

export const ACTION = commands<Action>("action", {
  status: command([], () => ({ verb: "status" })),
  attack: command([], () => ({ verb: "attack" })),
  defend: command([whole("damage")], (damage) => ({ verb: "defend", damage })),
  setability: command([ABILITY, whole("power")], (Kind, power) => ({
    verb: "setability",
    ability: new Kind(power),
  })),
  useability: command([], () => ({ verb: "useability" })),
});
