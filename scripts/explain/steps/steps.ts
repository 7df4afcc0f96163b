// What a program did on the way to its first wrong output. Nothing here knows the language.

import type { Text } from "../../messages/message.ts";
import type { Place } from "../excerpt.ts";

/** A variable, or a part of one, that a line changed. A new variable has no value before. */
export type Change = Readonly<{ name: string; before?: string; after: string }>;

/**
 * One statement that ran once. A function's first line is a step too, and sets its parameters.
 * The file is as the user would type it.
 */
export interface Step extends Place {
  readonly kind: "step";
  /** Steps with the same number belong to one call of a function. Outside all functions it is 0. */
  readonly call: number;
  readonly changes: readonly Change[];
  /** Which way its test went, if it has one. */
  readonly test?: boolean;
  readonly returned?: string;
  /** Whether its line also ran earlier, on the way to output that was right. */
  readonly hasRunBefore?: boolean;
}

/** Stands for steps that are left out. Those that the tracer passed over were not counted. */
export interface Fold {
  readonly kind: "fold";
  readonly count?: number;
}

export type Row = Step | Fold;

export interface Steps {
  readonly caseName: string;
  /** The input lines since the last right output, with the text of the last, if they are known. */
  readonly input?: Readonly<{ first: number; last: number; text: string }>;
  /** Steps from before the last right output, which led to the values that the later ones use. */
  readonly earlier: readonly Step[];
  readonly rows: readonly Row[];
  /** The first wrong line. Either is absent if that output has ended. */
  readonly printed?: string;
  readonly expected?: string;
  /** How the run ended, if it did so before it printed a wrong line. */
  readonly ending: readonly Text[];
  /** What our solution knew and did there. */
  readonly notes: readonly Text[];
}

export function nameLine({ file, line }: Place): string {
  return `${file}:${line}`;
}
