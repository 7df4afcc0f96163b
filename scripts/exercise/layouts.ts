// The ways to name the files of a case. Each is a pattern for the input and one for its expected
// output, as --input and --expected take them.

import { compilePattern, matchPattern, type Pattern } from "./pattern.ts";

export interface Layout {
  readonly input: Pattern;
  readonly expected: Pattern;
  /** Whether the user gave its patterns. Then every file that fits one must be part of a case. */
  readonly isGiven?: boolean;
}

/** What the user said about the files of the cases. */
export interface Naming {
  readonly input?: readonly string[];
  readonly expected?: string;
}

const IN = "{in,input,inputs}";
const OUT = "{out,output,outputs,ans,answer,answers,exp,expected,expected_output,expected-output}";
/** Keeps `index.txt` from being the input of a case called `dex`. */
const NO_WORD = "[^a-z/][^/]*";

function layout(input: string, expected: string, names?: string): Layout {
  return { input: compilePattern(input, names), expected: compilePattern(expected, names) };
}

/** Many other files have a number for a name, so only an expected file shows that it is in use. */
export const POLYGON = layout("*", "*.a", "[^/]*\\d");

const KNOWN_LAYOUTS: readonly Layout[] = [
  layout(`*.${IN}{,.txt}`, `*.${OUT}{,.txt}`), // sum.in, and the .txt that Notepad adds
  layout(`${IN}/*.${IN}`, `${OUT}/*.${OUT}`), // in/sum.in
  layout(`${IN}/*.txt`, `${OUT}/*.txt`), // in/sum.txt
  layout(`${IN}/${IN}*.txt`, `${OUT}/${OUT}*.txt`, NO_WORD), // input/input00.txt
  layout(`${IN}*.txt`, `${OUT}*.txt`, NO_WORD), // in1.txt
  layout(`${IN}*.txt`, `${OUT}*.txt`, ""), // sum/input.txt
  layout(`sample_${IN}*.txt`, `sample_${OUT}*.txt`, NO_WORD), // sample_input_1.txt
  POLYGON, // 01
];

/** The other files of a case: its name, and then one of these. */
export const EXTRA = /\.(err|code|hint|args|env)$/i;
export const STAGES = /^stages(\.[a-z]{2})?\.json$/;
export const USUAL_ENDING = /\.(in|out|ans|err|code|hint)$/;
const KATTIS_SETTINGS = /\b(test_group|testdata)\.yaml$/;

/** With --expected, only the user's layouts count. --input alone adds to the known ones. */
export function chooseLayouts({ input, expected }: Naming): Layout[] {
  const inputs = input ?? (expected === undefined ? [] : [`*.${IN}`]);
  const given = [...new Set(inputs)].map((text) => ({
    ...layout(text, expected ?? `*.${OUT}`),
    isGiven: true,
  }));
  return expected === undefined ? [...KNOWN_LAYOUTS, ...given] : given;
}

/** Gives a test of whether a file at a path in the folder would be read with the cases. */
export function makeFixtureTest(naming: Naming): (path: string) => boolean {
  const patterns = chooseLayouts(naming).flatMap(({ input, expected }) => [input, expected]);
  return (path) =>
    [STAGES, EXTRA, KATTIS_SETTINGS].some((regex) => regex.test(path)) ||
    patterns.some((pattern) => {
      const match = pattern !== POLYGON.input && matchPattern(pattern, path);
      // A bare `out.txt` is more often what a program left there.
      return match && match.above + match.name !== "";
    });
}

/** `sum.in` with `sum.out` or `sum.ans`: the layout that goes without saying. */
export function isUsual(input: string, output: string): boolean {
  return /\.in$/i.test(input) && output.replace(/\.(out|ans)$/i, "") === input.slice(0, -3);
}

/** The same words with `out` for each `in`, so that `Input*.txt` gives `Output*.txt`. */
export function swapInForOut(spelling: string): string {
  return spelling.replace(
    /(?<![a-z])in(?=(puts?)?(?![a-z]))/gi,
    (word) => ({ IN: "OUT", In: "Out" })[word] ?? "out",
  );
}
