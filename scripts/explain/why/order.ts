// Which edit to try next. Each line has a heat: first from its words, then from what edits to it did.

import { hash } from "node:crypto";
import { placesIn } from "../errors.ts";
import { firstLine } from "../lines.ts";
import { applied, type Edit, editsOf, type Wrong, wordsIn } from "./edits.ts";
import type { Outcome } from "./judge.ts";
import type { Kind } from "./table.ts";
import { type Code, readTokens } from "./tokens.ts";

/** What is known beside the outcome of the first failing case. */
export interface Clues extends Pick<Wrong, "task" | "input"> {
  /** The name, the input and the expected output of each case, as one text. */
  readonly cases: readonly { text: string; fails: boolean }[];
  /** The starter's lines, without their indentation. */
  readonly given: ReadonlySet<string>;
}

/** As in Metallaxis, a line is suspect if editing it changes what is wrong, and leaves what is right. */
const HEATING = { broken: 0.95, same: 0.85, earlier: 0.9, there: 1.5, further: 3 } as const;
const HOTTEST = 4;
/** How many edits to one line may be put together. */
const DEEPEST = 4;

type Heat = { readonly guessed: number; learnt: number };

/** Gives the likeliest edit that is left, again and again. No two give the same program. */
export class Agenda {
  #waiting: Edit[] = [];
  readonly #clues: Clues;
  /** By file and line: what the clues say, and what the tries have added. */
  readonly #heat = new Map<string, Heat[]>();
  /** Each text that edits are made to, and the kinds of edit that led to it. */
  readonly #texts = new Map<Code, { outcome: Outcome; kinds: readonly Kind[] }>();

  constructor(files: readonly Code[], outcome: Outcome, clues: Clues) {
    this.#clues = clues;
    for (const code of files) {
      this.#heat.set(code.file, heatOf(code, outcome, clues));
      this.#texts.set(code, { outcome, kinds: [] });
      this.#waiting = this.#waiting.concat(editsOf(code, { ...clues, ...outcome }));
    }
  }

  *[Symbol.iterator](): Generator<Edit> {
    const seen = new Set(
      [...this.#texts.keys()].map(({ file, text }) => hash("sha1", file + text)),
    );
    while (this.#waiting.length > 0) {
      const scores = this.#waiting.map((edit) => {
        const { guessed, learnt } = this.#heatAt(edit);
        return edit.weight * guessed * learnt;
      });
      const top = scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
      const [edit] = this.#waiting.splice(top, 1) as [Edit];
      const key = hash("sha1", edit.code.file + applied(edit));
      if (!seen.has(key)) yield edit;
      seen.add(key);
    }
  }

  /** An edit that gets further, and still fails, is followed by more edits to its line. */
  learn(edit: Edit, outcome: Outcome): void {
    const { code, lines, kind } = edit;
    const { outcome: before, kinds: earlier = [] } = this.#texts.get(code) ?? {};
    const effect = effectOf(before as Outcome, outcome);
    const heat = this.#heatAt(edit);
    heat.learnt = Math.min(HOTTEST, heat.learnt * HEATING[effect]);

    const kinds = [...earlier, kind];
    const isNearer = effect === "further" && outcome.verdict !== "pass";
    if (!isNearer || kind === "order" || kinds.length >= DEEPEST) return;
    const edited = readTokens(code.file, code.language, applied(edit));
    this.#texts.set(edited, { outcome, kinds });
    // Two changes to the logic pass by luck too often. A change to a printed text does not.
    const onlyTexts = kinds.some((one) => one !== "text");
    for (const more of editsOf(edited, { ...this.#clues, ...outcome }, onlyTexts))
      if (more.lines[0] === lines[0] && more.kind !== "order")
        this.#waiting.push({ ...more, weight: more.weight / 2 });
  }

  #heatAt({ code, lines: [line = 0] }: Edit): Heat {
    return this.#heat.get(code.file)?.[line] as Heat;
  }
}

function effectOf(before: Outcome, after: Outcome): keyof typeof HEATING {
  if (after.verdict === "pass") return "further";
  if (after.verdict !== before.verdict && after.verdict !== "wrong-output") return "broken";
  if (after.right !== before.right) return after.right > before.right ? "further" : "earlier";
  return after.actual === before.actual ? "same" : "there";
}

/** By line number. */
function heatOf({ file, text, tokens }: Code, outcome: Outcome, clues: Clues): Heat[] {
  const lines = ["", ...text.split("\n")];
  const words = lines.map(() => new Set<string>());
  for (const { kind, text, line } of tokens)
    if (kind !== "keyword") for (const word of wordsIn(text)) words[line]?.add(word);

  const worth = new Map<string, number>();
  const add = (text: string, amount: number): void => {
    for (const word of new Set(wordsIn(text))) worth.set(word, (worth.get(word) ?? 0) + amount);
  };
  // A word counts if it is more common in the failing cases, or in the first wrong line.
  const failing = clues.cases.filter(({ fails }) => fails).length;
  for (const { text, fails } of clues.cases)
    add(text, fails ? 1 / failing : -1 / (clues.cases.length - failing));
  for (const [word, amount] of worth) if (amount <= 0) worth.delete(word);
  add(`${firstLine(outcome.expected)} ${firstLine(outcome.actual)}`, 1);
  const own = words.map(() => 0);
  for (const [word, amount] of worth) {
    const places = words.flatMap((set, at) => (set.has(word) ? at : []));
    for (const at of places)
      own[at] = Math.min(2, (own[at] ?? 0) + amount / Math.sqrt(places.length));
  }

  const named = placesIn(outcome.stderr, [{ name: file, text }]).map(({ line }) => line);
  const indents = lines.map((line) => line.search(/\S/));
  return lines.map((line, at) => {
    let heat = 2 * (own[at] as number) + (named.includes(at) ? 4 : 0);
    for (const step of [-2, -1, 1, 2]) heat += (own[at + step] ?? 0) / Math.abs(step) / 2;
    // The heads of the blocks around it, such as its function and its class.
    for (let [above, indent] = [at, indents[at] as number]; above > 0 && indent > 0; above--) {
      const outer = indents[above] as number;
      if (outer < 0 || outer >= indent) continue;
      heat += 2 * (own[above] as number);
      indent = outer;
    }
    return { guessed: (1 + heat) * (clues.given.has(line.trim()) ? 0.02 : 1), learnt: 1 };
  });
}
