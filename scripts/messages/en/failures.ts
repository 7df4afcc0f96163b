// The headings and legends of a failure.

import { plural } from "./grammar.ts";

type Difference = { line: number; column: number; expected: string; actual: string };

const where = ({ line, column, expected, actual }: Difference): string =>
  `line ${line}, column ${column}: expected ${expected}, got ${actual}`;

export const failures = {
  input: "Input",
  output: "Output",
  stderr: "Standard error",
  compiler: "Compiler",
  warnings: "Compiler warnings",
  "checker-says": "The checker says",
  "in-our-solution": "In our solution",
  hint: "Hint:",
  rerun: "Rerun:",

  "input-is-empty": "Input is empty.",
  "marks-wrong-line": "> marks the line that gets the wrong answer",
  "marks-that-line": "> marks that line",
  "marks-line-end": "↵ is a line end",
  "more-lines": ({ count }: { count: number }) =>
    count === Infinity ? "… more lines" : `… ${plural(count, "more line")}`,
  "some-lines": ({ shown, total }: { shown: number; total: number }) =>
    `${shown} of ${plural(total, "line")}`,

  "output-is-empty": "Output is empty",
  "stderr-is-empty": "Standard error is empty",
  "output-differs-at": (values: Difference) => `Output first differs at ${where(values)}`,
  "stderr-differs-at": (values: Difference) => `Standard error first differs at ${where(values)}`,
  /** These two stand on a diff's own lines. */
  "expected-label": "expected",
  "actual-label": "actual",
  "the-end": "the end of the output",
  "a-line-end": "a line end",
  "a-double-quote": "a double quote",
  "a-space": "a space",

  "in-short-no-build": "does not compile",
  "in-short-timeout": ({ name }: { name: string }) => `timeout: ${name}`,
  "in-short-flood": ({ name }: { name: string }) => `too much output: ${name}`,
  "in-short-exit": ({ name }: { name: string }) => `bad exit: ${name}`,
  "in-short-no-output": ({ name }: { name: string }) => `no output: ${name}`,
};
