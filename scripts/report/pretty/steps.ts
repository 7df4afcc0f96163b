// A program's steps, for a terminal.

import { visible } from "../../base/text.ts";
import type { Steps } from "../../explain/steps/steps.ts";
import type { View } from "../view.ts";

/** The steps are folded until all the lines fit in `rows`. With `Infinity`, every step is shown. */
export function showSteps({ steps }: Steps, _view: View, rows: number): string[] {
  return steps.slice(-rows).map(({ file, line, text }) => visible(`  ${file}:${line}  ${text}`));
}
