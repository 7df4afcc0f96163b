export { castSpell, introduce, type Player, revive } from "./player.ts";
