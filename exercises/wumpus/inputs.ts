// Makes random inputs for `kata compare`. The program itself does not use this file.

import type { Arbitrary } from "fast-check";
import { asInputs } from "../shared/runner/shrinking.ts";
import { scripts } from "./inputs/games.ts";
import { findShortcuts } from "./inputs/shortcuts.ts";

export { large } from "./inputs/large.ts";

export const inputs: Arbitrary<string> = asInputs(scripts, {
  divider: () => [["start"]],
  shortcuts: findShortcuts,
});
