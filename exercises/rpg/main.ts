// Reads a player, and then does one action a line. The rules are in player.ts.

import { commands, whole } from "../shared/fields.ts";
import type { Io } from "../shared/io.ts";
import { run } from "../shared/run.ts";
import { showMaybe, showPlayer, showString } from "./notation.ts";
import { explainPlayer } from "./notes.ts";
import { castSpell, introduce, type Player, revive } from "./player.ts";
import { MAYBE_MANA, MAYBE_NAME } from "./syntax.ts";

// Each action, and what follows it on its line.
// The line `castSpell 14` is read as { verb: "castSpell", cost: 14 }.
const ACTIONS = commands(
  "action",
  {
    introduce: {},
    revive: {},
    castSpell: { cost: whole("cost") },
  },
  { cast: "castSpell" }, // A short form.
);

async function main(io: Io): Promise<void> {
  const name = await io.ask(MAYBE_NAME);
  const level = await io.ask(whole("level"));
  const health = await io.ask(whole("health"));
  const mana = await io.ask(MAYBE_MANA);
  const count = await io.ask(whole("action count"));

  // No action changes a player. It gives a new one, which the next action starts from.
  let player: Player = { name, level, health, mana };

  for await (const action of io.actions(ACTIONS, count)) {
    io.explain?.(explainPlayer(player, io)); // Only with --explain.

    switch (action.verb) {
      case "introduce":
        io.print(showString(introduce(player)));
        break;
      case "revive": {
        const revived = revive(player);
        io.print(showMaybe(revived, showPlayer));
        player = revived ?? player;
        break;
      }
      case "castSpell": {
        const [caster, damage] = castSpell(action.cost, player);
        io.print(`( ${showPlayer(caster)}, ${damage} )`);
        player = caster;
        break;
      }
    }
  }
}

// Starts the program. The rest is what --help shows.
run(main, {
  name: "rpg",
  text: `Introduces a player of a role-playing game, revives them and casts their spells.

Input: five lines, then one action a line.
  name, or Nothing
  level
  health
  mana, or Nothing
  the number of actions

Actions: introduce, revive, castSpell <cost>`,
  example: ["Merlin", "12", "8", "30", "2", "introduce", "castSpell 14"],
});
