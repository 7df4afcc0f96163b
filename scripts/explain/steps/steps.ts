// What a program did on the way to its first wrong output. These types suit any language.

import type { Text } from "../../messages/message.ts";
import type { Place } from "../excerpt.ts";

/** A variable, or a part of a variable, that a line changed. A new variable has no `before`. */
export type Change = Readonly<{ name: string; before?: string; after: string }>;

/**
 * One statement that ran once. A function's first line is a step too, and sets its parameters.
 * `file` is a path as the user would type it.
 */
export interface Step extends Place {
  readonly kind: "step";
  /** Steps with the same number belong to one call of a function. Top-level code has 0. */
  readonly call: number;
  readonly changes: readonly Change[];
  /** The result of the statement's test, if the statement is an `if` or a `while`. */
  readonly test?: boolean;
  readonly returned?: string;
  /** Whether the step's line also ran earlier, on the way to output that was right. */
  readonly hasRunBefore?: boolean;
}

/** Stands for steps that are left out. `count` is absent if the tracer did not record them all. */
export interface Fold {
  readonly kind: "fold";
  readonly count?: number;
}

export type Row = Step | Fold;

export interface Steps {
  readonly caseName: string;
  /** The input lines since the last right output, and the last line's text, if these are known. */
  readonly input?: Readonly<{ first: number; last: number; text: string }>;
  /** Steps from before the last right output, which set the values that `rows` use. */
  readonly earlier: readonly Step[];
  readonly rows: readonly Row[];
  /** The first wrong line in each output. The text is absent if that output has ended. */
  readonly printed?: string;
  readonly expected?: string;
  /** How the run ended, if it did so before it printed a wrong line. */
  readonly ending: readonly Text[];
  /** What the reference solution knew and did there. */
  readonly notes: readonly Text[];
}

export function nameLine({ file, line }: Place): string {
  return `${file}:${line}`;
}
