import type { Arbitrary } from "fast-check";
import { asInputs } from "../shared/shrinking.ts";
import { scripts } from "./inputs/games.ts";
import { shortcuts } from "./inputs/shortcuts.ts";
import { program } from "./program.ts";

export { large } from "./inputs/large.ts";

export const inputs: Arbitrary<string> = asInputs(scripts, {
  program,
  divider: () => [["start"]],
  shortcuts,
});
