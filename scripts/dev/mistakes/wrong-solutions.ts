import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../../base/home.ts";

/** A mistake that a learner might make, as an edit to a copy of the reference. */
export interface WrongSolution {
  readonly exercise: string;
  readonly mistake: string;
  readonly file: string;
  readonly edit: readonly [right: string, wrong: string];
  /** A hint that `check` must show. */
  readonly hint: RegExp;
  /** The fewest actions that can show the mistake. */
  readonly fewestActions: number;
}

type Row = [
  mistake: string,
  file: string,
  right: string,
  wrong: string,
  hint: RegExp,
  fewest: number,
];

// biome-ignore format: one mistake a row
const MISTAKES: Record<string, Row[]> = {
  score: [
    ["floors a negative division", "dart.ts", "Math.trunc", "Math.floor", /truncates toward zero/, 0],
    ["keeps a negative remainder", "dart.ts", "((dividend % divisor) + divisor)", "dividend", /never negative/, 0],
    ["drops a whole double's fraction", "dart.ts", "toFixed(1)", "toFixed(0)", /always shows a fraction/, 0],
    ["raises the level first", "score.ts", "level * BONUS", "(level + 1) * BONUS", /before the level goes up/, 0],
  ],
  rpg: [
    ["takes 0 mana for no pool", "player.ts", "player.mana === undefined", "!player.mana", /still a pool/, 1],
    ["needs more mana than the cost", "player.ts", "mana < cost", "mana <= cost", /exactly the cost is enough/, 1],
    ["keeps a low-level pool", "player.ts", "FULL_MANA : undefined", "FULL_MANA : player.mana", /even if there was one/, 1],
    ["gives mana only above level 10", "player.ts", ">= MANA_LEVEL", "> MANA_LEVEL", /10 included/, 1],
    ["forgets the revived player", "program.ts", "player = revived ?? player;", "", /revived player carries on/, 2],
    ["does not escape a backslash", "notation.ts", '/["\\\\]/g', '/"/g', /each \\ and each "/, 1],
  ],
  characters: [
    ["takes three quarters", "characters.ts", "Math.floor(damage / 4)", "Math.ceil(damage / 4)", /10 gives 8, not 7/, 1],
    ["dodges at evasion 10", "characters.ts", "evasion > 10", "evasion >= 10", /10 is not enough/, 1],
    ["lets health go negative", "character.ts", "Math.max(0, this.health - taken)", "this.health - taken", /Health stops at 0/, 2],
    ["caps the damage reported", "character.ts", "Math.max(1, damage)", "Math.max(1, Math.min(damage, this.health))", /not capped/, 1],
    ["keeps the first ability", "characters.ts", "#ability = ability", "#ability ??= ability", /replaces the ability/, 3],
  ],
  wumpus: [
    ["checks the pit before the Wumpus", "game.ts", "(room === wumpus)", "(room === wumpus && !pits.includes(room))", /Wumpus is checked first/, 2],
    ["counts arrows before being eaten", "game.ts", "(wumpus === player)", "(wumpus === player && this.#arrows > 0)", /being eaten comes before/, 1],
    ["forgets the first tunnel", "game.ts", "[this.#cave.player, ...path]", "path", /stands in front of the path/, 1],
    ["tells of bats only once", "game.ts", "pickOne(ROOMS, this.#random))", "pickOne(ROOMS, this.#random)).filter((line) => !line.startsWith('Bats'))", /carry you off, with the message again/, 1],
    ["always moves the Wumpus", "game.ts", "pick(4) < 3", "pick(4) < 4", /on 3 it stays/, 1],
    ["draws from the player's room", "cave.ts", "= namedRooms(given)", "= namedRooms({ ...given, player: undefined })", /left out of every draw/, 0],
  ],
};

export const WRONG_SOLUTIONS: WrongSolution[] = Object.entries(MISTAKES).flatMap(
  ([exercise, rows]) =>
    rows.map(([mistake, file, right, wrong, hint, fewestActions]) => ({
      exercise,
      mistake,
      file,
      edit: [right, wrong],
      hint,
      fewestActions,
    })),
);

/** The one that the docs show. */
export const ZERO_MANA = WRONG_SOLUTIONS.find(({ mistake }) =>
  mistake.includes("0 mana"),
) as WrongSolution;

/** Writes the solution under the folder, and returns its own folder. */
export function writeWrongSolution(
  { exercise, file, edit }: WrongSolution,
  folder: string,
): string {
  for (const name of ["shared", exercise]) {
    cpSync(join(HOME, "exercises", name), join(folder, name), { recursive: true });
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const path = join(folder, exercise, file);
  const parts = readFileSync(path, "utf8").split(edit[0]);
  if (parts.length !== 2) throw new Error(`expected ${edit[0]} once in ${exercise}/${file}`);
  writeFileSync(path, parts.join(edit[1]));
  return join(folder, exercise);
}
