import type { Field } from "./fields.ts";
import { InputError } from "./input-error.ts";
import type { Line } from "./line.ts";
import { quote } from "./visible.ts";

/**
 * Code that reads input. It pauses with a prompt, and resumes with a line, or with nothing at the
 * end. Read `yield*` as `await`: the same code then serves a file, a keyboard and a test.
 */
export type Dialogue<Result = void> = Generator<string, Result, Line | undefined>;

export type Flags = Readonly<Record<string, number>>;

export interface Program {
  readonly help: Help;
  readonly flags?: Record<string, Field<number>>;
  /** By a language's code, such as `ar`. An exercise's `translated.ts` adds them. */
  readonly translations?: Readonly<Record<string, Translation>>;
  run(io: Io, flags: Flags): Dialogue;
}

/** A program's notes in another language than English. */
export interface Translation {
  /** It has the type of the English table in the exercise's `notes.ts`. */
  readonly words: object;
  /** What `--explain` writes before the notes on a line. Line 0 is no single line. */
  heading(line: number): string;
}

export interface Help {
  readonly name: string;
  readonly text: string;
  /** An input, by line. `--help` shows it with what the program answers. */
  readonly example: readonly string[];
}

export interface Printer {
  /** A line of the answer, for standard output. */
  print(line: string): void;
  /** A line for the person, not part of the answer, for standard error. */
  tell(line: string): void;
}

/** Takes a few short notes on why the line just read gets its answer, the most useful first. */
export type Explain = (notes: readonly string[]) => void;

/** All that a program can do to the world. */
export class Io implements Printer {
  readonly print: Printer["print"];
  readonly tell: Printer["tell"];
  readonly atTerminal: boolean;
  /** Absent unless notes are wanted, so `io.explain?.(…)` does not even work them out. */
  readonly explain: Explain | undefined;
  /** The line of input being answered. It is 0 before the first line and after the last. */
  lineNumber = 0;
  readonly #warned = new Set<string>();
  readonly #translation: Translation | undefined;

  constructor(printer: Printer, atTerminal: boolean, explain?: Explain, translation?: Translation) {
    this.print = printer.print.bind(printer);
    this.tell = printer.tell.bind(printer);
    this.atTerminal = atTerminal;
    this.explain = explain;
    this.#translation = translation;
  }

  /** The program's table of notes, in the reader's language. */
  translate<Words extends object>(english: Words): Words {
    return (this.#translation?.words ?? english) as Words;
  }

  warnOnce(warning: string): void {
    if (!this.#warned.has(warning)) this.tell(`warning: ${warning}`);
    this.#warned.add(warning);
  }

  /** Reads the next line as this field. */
  *ask<Value>(field: Field<Value>, prompt?: string): Dialogue<Value> {
    const answer = yield* this.askIfAny(field, prompt);
    if (!answer) throw new InputError(field.expected, "end of input");
    return answer.value;
  }

  /** Like `ask`, where the input is free to end. At a terminal, a mistake is asked again. */
  *askIfAny<Value>(field: Field<Value>, prompt?: string): Dialogue<{ value: Value } | undefined> {
    for (;;) {
      const line = yield prompt ?? `${field.expected}: `;
      if (!line) return undefined;
      try {
        const value = field.read(line);
        line.expectEnd();
        return { value };
      } catch (error) {
        if (!(this.atTerminal && error instanceof InputError)) throw error;
        this.tell(error.message);
      }
    }
  }

  *expectEnd(): Dialogue {
    const line = yield "";
    if (line) throw new InputError("end of input", quote(line.takeAll()));
  }
}
