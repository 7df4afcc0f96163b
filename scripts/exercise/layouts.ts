// The ways to name the files of a case. Each layout has a pattern for the input and a pattern for
// the expected output, in the form that --input and --expected take.

import { compilePattern, matchPattern, type Pattern } from "./pattern.ts";

export interface Layout {
  readonly input: Pattern;
  readonly expected: Pattern;
  /**
   * Whether the user gave the patterns. Then every file that fits a pattern must be part of a case.
   */
  readonly isGiven?: boolean;
}

/** What the user said about the files of the cases. */
export interface Naming {
  readonly input?: readonly string[];
  readonly expected?: string;
}

const IN = "{in,input,inputs}";
const OUT = "{out,output,outputs,ans,answer,answers,exp,expected,expected_output,expected-output}";
/**
 * A case's name that starts with no letter. So `index.txt` is not the input of a case called `dex`.
 */
const NOT_A_WORD = "[^a-z/][^/]*";

function makeLayout(input: string, expected: string, names?: string): Layout {
  return { input: compilePattern(input, names), expected: compilePattern(expected, names) };
}

/**
 * Polygon's layout: `01` and `01.a`. Many other files have a number for a name, so only an expected
 * file shows that a folder uses this layout.
 */
export const POLYGON = makeLayout("*", "*.a", "[^/]*\\d");

const KNOWN_LAYOUTS: readonly Layout[] = [
  makeLayout(`*.${IN}{,.txt}`, `*.${OUT}{,.txt}`), // sum.in, and the .txt that Notepad adds
  makeLayout(`${IN}/*.${IN}`, `${OUT}/*.${OUT}`), // in/sum.in
  makeLayout(`${IN}/*.txt`, `${OUT}/*.txt`), // in/sum.txt
  makeLayout(`${IN}/${IN}*.txt`, `${OUT}/${OUT}*.txt`, NOT_A_WORD), // input/input00.txt
  makeLayout(`${IN}*.txt`, `${OUT}*.txt`, NOT_A_WORD), // in1.txt
  makeLayout(`${IN}*.txt`, `${OUT}*.txt`, ""), // sum/input.txt
  makeLayout(`sample_${IN}*.txt`, `sample_${OUT}*.txt`, NOT_A_WORD), // sample_input_1.txt
  POLYGON, // 01
];

/** The endings of a case's optional files. Each ending follows the case's name. */
export const EXTRA = /\.(err|code|hint|args|env)$/i;
export const STAGES = /^stages(\.[a-z]{2})?\.json$/;
export const USUAL_ENDING = /\.(in|out|ans|err|code|hint)$/;
const KATTIS_SETTINGS = /\b(test_group|testdata)\.yaml$/;

/**
 * Returns the layouts to try. With --expected, these are only the user's layouts. With --input
 * alone, the user's layouts are added to the known ones.
 */
export function chooseLayouts({ input, expected }: Naming): Layout[] {
  const inputs = input ?? (expected === undefined ? [] : [`*.${IN}`]);
  const given = [...new Set(inputs)].map((text) => ({
    ...makeLayout(text, expected ?? `*.${OUT}`),
    isGiven: true,
  }));
  return expected === undefined ? [...KNOWN_LAYOUTS, ...given] : given;
}

/**
 * Returns a function that says whether a file at a path in the folder would be read with the cases.
 */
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

/** Whether the files have the usual layout: `sum.in`, with `sum.out` or `sum.ans`. */
export function isUsual(input: string, output: string): boolean {
  return /\.in$/i.test(input) && output.replace(/\.(out|ans)$/i, "") === input.slice(0, -3);
}

/** Replaces each word `in` with `out`, so that `Input*.txt` becomes `Output*.txt`. */
export function swapInForOut(spelling: string): string {
  return spelling.replace(
    /(?<![a-z])in(?=(puts?)?(?![a-z]))/gi,
    (word) => ({ IN: "OUT", In: "Out" })[word] ?? "out",
  );
}
