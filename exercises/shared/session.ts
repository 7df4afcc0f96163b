import { InputError } from "./input-error.ts";
import { LineReader } from "./internal/line-reader.ts";
import { type Dialogue, type Flags, Io, type Printer, type Program } from "./io.ts";
import { Line } from "./line.ts";

export const BAD_INPUT = 2;

/** One run of a program, which is handed its input piece by piece. */
export class Session {
  /** What the program is waiting for, or nothing once it has ended. */
  prompt: string | undefined;
  exitCode = 0;
  readonly #io: Io;
  readonly #dialogue: Dialogue;
  readonly #reader = new LineReader();

  constructor(program: Program, io: Io, flags: Flags = {}) {
    this.#io = io;
    this.#dialogue = program.run(io, flags);
    this.#resume(undefined);
  }

  get finished(): boolean {
    return this.prompt === undefined;
  }

  /** Hands over one line. Blank lines never reach the program. */
  answer(text: string): void {
    this.#io.lineNumber++;
    const line = new Line(text);
    if (line.hasMore) this.#resume(line);
  }

  endInput(): void {
    this.#io.lineNumber = 0;
    while (!this.finished) this.#resume(undefined);
  }

  /**
   * Hands over a chunk of a file, or with none, its end. It pauses after each line, so that the
   * caller can wait for a slow reader of the output.
   */
  *feed(chunk?: Buffer): Generator<void> {
    if (this.finished) return;
    try {
      for (const text of this.#reader.read(chunk)) {
        this.answer(text);
        if (this.finished) return;
        yield;
      }
      if (!chunk) this.endInput();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#io.tell(`line ${this.#reader.lineNumber}: ${error.message}`);
      this.prompt = undefined;
      this.exitCode = BAD_INPUT;
    }
  }

  /** Hands over a whole input that is already in memory. */
  feedAll(chunks: readonly (string | Buffer)[]): void {
    for (const chunk of [...chunks.map((chunk) => Buffer.from(chunk)), undefined]) {
      for (const _pause of this.feed(chunk));
    }
  }

  #resume(line: Line | undefined): void {
    const step = this.#dialogue.next(line);
    this.prompt = step.done ? undefined : step.value;
  }
}

export interface Transcript {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** Runs a program on input that is already in memory, whole or in chunks. */
export function runInMemory(program: Program, ...chunks: (string | Buffer)[]): Transcript {
  let [stdout, stderr] = ["", ""];
  const printer: Printer = {
    print(line) {
      stdout += `${line}\n`;
    },
    tell(line) {
      stderr += `${line}\n`;
    },
  };
  const session = new Session(program, new Io(printer, false));
  session.feedAll(chunks);
  return { stdout, stderr, exitCode: session.exitCode };
}
