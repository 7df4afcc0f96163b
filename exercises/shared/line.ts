import { InputError } from "./input-error.ts";
import { quote } from "./visible.ts";

const SPACE = String.raw`\t\p{Zs}`;
/** Direction marks come from right-to-left pages, and byte order marks from joined files. */
const MARK = String.raw`\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff`;

/** A mark inside a word stays there: as a space, it would split one number into two. */
const WORD = new RegExp(`[^${SPACE}${MARK}](?:[^${SPACE}]*[^${SPACE}${MARK}])?`, "gu");
const WITHOUT_EDGES = new RegExp(`[^${SPACE}${MARK}](?:.*[^${SPACE}${MARK}])?`, "su");
const WITHOUT_MARKS = new RegExp(`[^${MARK}](?:.*[^${MARK}])?`, "su");

/** The text without the spaces and invisible marks at its ends. */
export function trim(text: string): string {
  return WITHOUT_EDGES.exec(text)?.[0] ?? "";
}

export function trimMarks(text: string): string {
  return WITHOUT_MARKS.exec(text)?.[0] ?? "";
}

/** One line of input, which fields take a word at a time. */
export class Line {
  readonly #text: string;
  #words: string[];
  #taken = 0;

  constructor(text: string) {
    this.#text = text;
    this.#words = text.match(WORD) ?? [];
  }

  get hasMore(): boolean {
    return this.#taken < this.#words.length;
  }

  /** Whether the next word starts with a digit, in any script. */
  get isAtDigit(): boolean {
    return /^\p{Nd}/u.test(this.#words[this.#taken] ?? "");
  }

  takeWord(expected: string): string {
    const word = this.#words[this.#taken++];
    if (word === undefined) throw new InputError(expected, "end of line");
    return word;
  }

  /** Takes the next word only if it is this lower-case keyword. */
  takeIf(keyword: string): boolean {
    const matches = this.#words[this.#taken]?.toLowerCase() === keyword;
    if (matches) this.#taken++;
    return matches;
  }

  /** Takes the whole line, with its inner spaces as they were typed. */
  takeAll(): string {
    this.#taken = this.#words.length;
    return trim(this.#text);
  }

  /** From here on, a Latin, Arabic or full-width comma is a space. */
  splitAtCommas(): void {
    this.#words =
      this.#rest()
        .replace(/[,،，]/g, " ")
        .match(WORD) ?? [];
    this.#taken = 0;
  }

  expectEnd(reason?: string): void {
    if (this.hasMore) throw new InputError("end of line", quote(this.#rest()), reason);
  }

  #rest(): string {
    return this.#words.slice(this.#taken).join(" ");
  }
}
