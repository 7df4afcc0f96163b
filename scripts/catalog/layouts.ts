// The ways in which people name the files of their cases.

import { posix } from "node:path";

export type Role = "in" | "out" | "ans" | "err" | "code" | "hint";

export interface Layout {
  /** The files of one case have the same key. */
  classify(path: string): { key: string; role: Role } | undefined;
  /** Whether a file that lacks its partner is a broken case. If not, it is just some file. */
  isSurelyACase(path: string): boolean;
  caseName(input: string): string;
  outputFor(input: string): string;
  /** How to tell the user of it. The usual layout goes without saying. */
  describe?(input: string, output: string): string;
}

const EXTENSION = /\.(in|out|ans|err|code|hint)$/i;

const BY_EXTENSION: Layout = {
  classify(path) {
    const role = EXTENSION.exec(path)?.[1]?.toLowerCase() as Role | undefined;
    return role && { key: path.slice(0, -role.length - 1), role };
  },
  isSurelyACase: (path) => /\.[a-z]+$/.test(path),
  caseName: (input) => input.slice(0, -".in".length),
  outputFor: (input) => input.slice(0, -2) + (input.endsWith("IN") ? "OUT" : "out"),
};

const WORDS = "in(?:puts?)?|expected[-_ ]?out(?:puts?)?|exp(?:ected)?|ans(?:wers?)?|out(?:puts?)?";
/** As a folder's whole name, or as a word in a file's name. */
const ROLE_WORD = new RegExp(
  `(?<=^|/)(?:${WORDS})(?=/)|(?<![a-z])(?:${WORDS})(?![a-z])(?!.*/)`,
  "gi",
);
const TEXT_FILE = new RegExp(`^(\\.(txt|dat|\\d+|${WORDS}))?$`, "i");
const PLAIN_ENDING = /\.(txt|dat)$/i;

const BY_WORD: Layout = {
  classify(path) {
    const word = path.match(ROLE_WORD)?.at(-1)?.toLowerCase();
    if (!word || !TEXT_FILE.test(posix.extname(path))) return undefined;
    const role = word.startsWith("in") ? "in" : word.startsWith("out") ? "out" : "ans";
    return { key: path.replace(PLAIN_ENDING, "").replace(ROLE_WORD, "\0"), role };
  },
  isSurelyACase: (path) => /\d/.test(posix.basename(path)),
  caseName: (input) => input.replace(PLAIN_ENDING, ""),
  outputFor: (input) => input.replace(ROLE_WORD, (word) => word.replace(/^in/i, "out")),
  describe(input, output) {
    const name = /(^|\/)input\/input\d/.test(input) ? "HackerRank's layout" : "the layout";
    return `Cases were found in ${name}: ${input} with ${output}.`;
  },
};

/** The first that finds an input with its expected output is used. */
export const LAYOUTS: readonly [Layout, ...Layout[]] = [BY_EXTENSION, BY_WORD];

export const NAMING_RULES: readonly string[] = [
  "a case is an input and its expected output, named in one of these ways:",
  "  sum.in with sum.out or sum.ans",
  "  input/input00.txt with output/output00.txt",
  "  in1.txt with ans1.txt or out1.txt",
];

/** Whether a new file of this name would surely be part of a case. */
export function isFixture(path: string): boolean {
  return LAYOUTS.some((layout) => layout.classify(path) && layout.isSurelyACase(path));
}
