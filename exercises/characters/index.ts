export { FireSpell, IceSpell, PowerStrike } from "./abilities.ts";
export { Character } from "./character.ts";
export { Archer, Mage, Warrior } from "./characters.ts";
export type { Ability, Attacker, Defender } from "./interfaces.ts";
