// What a program did on the way to its first wrong output. Nothing here knows the language.

import type { Text } from "../../messages/message.ts";
import type { Place } from "../excerpt.ts";

/** A variable, or a part of one, that a line changed. A new variable has no value before. */
export type Change = Readonly<{ name: string; before?: string; after: string }>;

/** One line that ran once. Its file is as the user would type it. */
export interface Step extends Place {
  readonly kind: "step";
  readonly changes: readonly Change[];
  /** Which way its test went, if it has one. */
  readonly test?: boolean;
  readonly returned?: string;
}

/** Stands for steps that are left out. */
export interface Fold {
  readonly kind: "fold";
  readonly steps: number;
}

export interface Steps {
  readonly caseName: string;
  /** The input lines since the last right output, where they are known. */
  readonly input: readonly string[];
  readonly steps: readonly Step[];
  /** How it ended: what was printed and what was expected, or the crash. */
  readonly ending: readonly Text[];
  /** What our solution knew and did there. */
  readonly notes: readonly Text[];
}
