// What a program reads and prints with. The same code serves a file, a pipe and a keyboard.

import { type Commands, type Field, InputError, Line } from "./fields.ts";
import type { Input, Printer } from "./streams.ts";
import { quote } from "./text.ts";

export interface Options {
  readonly flags?: Readonly<Record<string, number>>;
  /** Takes a few short notes on why the line just read gets its answer, the most useful first. */
  readonly explain?: (notes: readonly string[]) => void;
  /** The table of an exercise's `notes.ts`, in another language than English. */
  readonly translation?: object;
}

const END = Symbol("end of input");

export class Io {
  readonly input: Input;
  readonly atTerminal: boolean;
  /** The value of each flag that was given, such as `--seed`. */
  readonly flags: Readonly<Record<string, number>>;
  /** Without `--explain` this is undefined, so `io.explain?.(…)` costs no time. */
  readonly explain: Options["explain"];
  /** The line of input being answered. It is 0 before the first line and after the last. */
  lineNumber = 0;

  readonly #printer: Printer;
  readonly #translation: object | undefined;
  readonly #warnings = new Set<string>();
  #lastText = "";
  #unread: Line | undefined;

  constructor(input: Input, printer: Printer, { flags = {}, explain, translation }: Options = {}) {
    this.input = input;
    this.atTerminal = input.atTerminal;
    this.flags = flags;
    this.explain = explain;
    this.#printer = printer;
    this.#translation = translation;
  }

  /** Prints a line of the answer, on standard output. */
  print(line: string | number): void {
    this.#printer.print(String(line));
  }

  /** Writes a line that is no part of the answer, on standard error. */
  tell(line: string): void {
    this.#printer.tell(line);
  }

  warnOnce(warning: string): void {
    if (!this.#warnings.has(warning)) this.tell(`warning: ${warning}`);
    this.#warnings.add(warning);
  }

  /** Reads the next line as this field. Bad input stops the program, or is asked for again. */
  async ask<Value>(field: Field<Value>, prompt?: string): Promise<Value> {
    const value = await this.#read(field, prompt);
    if (value === END) throw new InputError(field.expected, "end of input");
    return value;
  }

  /** Like `ask`, but returns `undefined` if the input has ended. */
  async askIfAny<Value>(field: Field<Value>, prompt?: string): Promise<Value | undefined> {
    const value = await this.#read(field, prompt);
    return value === END ? undefined : value;
  }

  /** Like `ask`, but leaves the rest of the line for the next `ask`. */
  askWord<Value>(field: Field<Value>): Promise<Value> {
    return this.ask({
      ...field,
      read: (line) => {
        const value = field.read(line);
        if (line.hasMore) this.#unread = new Line(line.takeRest());
        return value;
      },
    });
  }

  /** Reads `count` actions, one at a time. A file may hold more actions, but not fewer. */
  async *actions<Action>(field: Commands<Action>, count: number): AsyncIterable<Action> {
    if (this.atTerminal && count > 0) this.tell(["Actions:", ...field.usages].join("\n  "));
    for (let number = 1; number <= count; number++) {
      yield this.ask(field, this.atTerminal ? `action ${number} of ${count}: ` : "");
    }
    while (!this.atTerminal && (await this.hasMore())) {
      yield this.ask(field);
      this.warnOnce(`the count is ${count}, but more actions follow; they are run too`);
    }
  }

  /** Whether there is another line to read. */
  async hasMore(): Promise<boolean> {
    this.#unread = await this.#nextLine("");
    return this.#unread !== undefined;
  }

  /** Reports bad input if there is another line. */
  async expectEnd(): Promise<void> {
    const line = await this.#nextLine("");
    if (line) throw new InputError("end of input", quote(line.takeAll()));
  }

  /** The next `ask` will read the last line again. */
  putBack(): void {
    this.#unread = new Line(this.#lastText);
  }

  get hasUnreadLine(): boolean {
    return this.#unread !== undefined;
  }

  /** Returns the program's table of notes in the reader's language, or else the English table. */
  translate<Words extends object>(english: Words): Words {
    return (this.#translation ?? english) as Words;
  }

  async #read<Value>(field: Field<Value>, prompt?: string): Promise<Value | typeof END> {
    while (true) {
      const line = await this.#nextLine(prompt ?? `${field.expected}: `);
      if (!line) return END;
      try {
        const value = field.read(line);
        line.expectEnd();
        return value;
      } catch (error) {
        // A person at a terminal can try again. A file cannot.
        if (!(this.atTerminal && error instanceof InputError)) throw error;
        this.tell(error.message);
      }
    }
  }

  /** Returns the next line that is not blank. */
  async #nextLine(prompt: string): Promise<Line | undefined> {
    let line = this.#unread;
    this.#unread = undefined;
    while (!line?.hasMore) {
      const text = await this.input.readLine(prompt);
      this.lineNumber = text === undefined ? 0 : this.input.lineNumber;
      if (text === undefined) return undefined;
      this.#lastText = text;
      line = new Line(text);
    }
    return line;
  }
}
