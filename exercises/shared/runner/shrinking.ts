// Makes a failing input simpler. The runner skips each edit that the reference rejects.

import { Arbitrary, type Random, Stream, sample, Value } from "fast-check";

/** The words of one line. The words that are numbers can be made smaller. */
export type Words = readonly (string | number)[];

/** An input in a form that can be edited and still be written out with the right count. */
export interface Script {
  readonly header: readonly Words[];
  readonly actions: readonly Words[];
}

export interface Format {
  /** The lines that stand between the header and the actions. */
  divider?(script: Script): Words[];
  /** Simpler scripts that only the exercise knows how to make. */
  shortcuts?(script: Script): Iterable<Script>;
}

const OTHER_SCRIPTS = 200;
const MOST_NUMBERS_TO_PAIR = 10;
const SMALL_NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

export function actionCount({ actions }: Script): Words[] {
  return [[actions.length]];
}

/** Turns scripts into texts, which shrink first to fewer actions, then to smaller numbers. */
export function asInputs(scripts: Arbitrary<Script>, format: Format = {}): Arbitrary<string> {
  return new Inputs(scripts, format);
}

/**
 * Inputs with their own way to shrink. fast-check changes one number at a time, so it cannot shrink
 * an input that fails only while two numbers are equal, such as a spell's cost and the player's
 * mana.
 */
class Inputs extends Arbitrary<string> {
  readonly scripts: Arbitrary<Script>;
  readonly format: Format;
  #otherScripts: Script[] | undefined;

  constructor(scripts: Arbitrary<Script>, format: Format) {
    super();
    this.scripts = scripts;
    this.format = format;
  }

  generate(random: Random, bias: number | undefined): Value<string> {
    return this.#write(this.scripts.generate(random, bias).value);
  }

  canShrinkWithoutContext(_value: unknown): _value is string {
    return false;
  }

  shrink(text: string, script: unknown): Stream<Value<string>> {
    const seen = new Set([text]);
    function isNew({ value }: Value<string>): boolean {
      if (seen.has(value)) return false;
      seen.add(value);
      return true;
    }
    // fast-check hands back the script that `#write` stored beside the text.
    const simpler = new Stream(this.#simplify(script as Script));
    return simpler.map((script) => this.#write(script)).filter(isNew);
  }

  *#simplify(script: Script): Generator<Script> {
    yield* removeActions(script);
    yield* this.format.shortcuts?.(script) ?? [];
    yield* shrinkNumbers(script);
    // A shorter input may show the same mistake, although no edit of this input leads to it.
    if (script.actions.length < 2) return;
    this.#otherScripts ??= sample(this.scripts, { seed: 1, numRuns: OTHER_SCRIPTS });
    for (const { header, actions } of this.#otherScripts) {
      yield { header, actions: actions.slice(0, script.actions.length - 1) };
    }
  }

  #write(script: Script): Value<string> {
    const lines = [...script.header, ...(this.format.divider?.(script) ?? []), ...script.actions];
    return new Value(lines.map((words) => `${words.join(" ")}\n`).join(""), script);
  }
}

/** Yields scripts that lack some actions: all of them, then each half, each quarter, and so on. */
function* removeActions({ header, actions }: Script): Generator<Script> {
  for (const size of listHalves(actions.length)) {
    for (let end = actions.length; end > 0; end -= size) {
      yield { header, actions: actions.toSpliced(Math.max(0, end - size), Math.min(end, size)) };
    }
  }
}

/** Moves numbers toward zero: equal ones together, each alone, and then two by the same step. */
function* shrinkNumbers(script: Script): Generator<Script> {
  const numbers = [...script.header, ...script.actions]
    .flat()
    .filter((word) => typeof word === "number");
  for (const number of new Set(numbers)) {
    for (const smaller of listNearerZero(number))
      yield renumber(script, (old) => (old === number ? smaller : old));
  }
  for (const [place, number] of numbers.entries()) {
    for (const smaller of listNearerZero(number))
      yield renumber(script, (old, at) => (at === place ? smaller : old));
  }
  if (numbers.length > MOST_NUMBERS_TO_PAIR) return;
  for (const [first, one] of numbers.entries()) {
    for (const [second, other] of [...numbers.entries()].slice(0, first)) {
      const least = Math.max(0, Math.min(one, other));
      for (const step of listNearerZero(least).map((smaller) => least - smaller)) {
        yield renumber(script, (old, at) => (at === first || at === second ? old - step : old));
      }
    }
  }
}

/**
 * Lists every small number, since a mistake may need a certain one, and then a binary search's
 * steps.
 */
function listNearerZero(number: number): number[] {
  const size = Math.abs(number);
  const sizes = [...SMALL_NUMBERS, ...listHalves(size).map((step) => size - step)];
  return sizes
    .filter((smaller) => smaller < size)
    .map((smaller) => smaller * Math.sign(number) || 0);
}

function listHalves(size: number): number[] {
  return size > 0 ? [size, ...listHalves(Math.floor(size / 2))] : [];
}

function renumber(script: Script, change: (old: number, at: number) => number): Script {
  let at = 0;
  const edit = (words: Words): Words =>
    words.map((word) => (typeof word === "number" ? change(word, at++) : word));
  return { header: script.header.map(edit), actions: script.actions.map(edit) };
}
