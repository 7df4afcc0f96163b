// How `kata` runs an exercise's `main.ts` inside its own process. No `main.ts` reaches this folder.

import { Io, type Options } from "../io.ts";
import { type Program, runAsProcess, runMain } from "../run.ts";
import { FileInput, type Printer } from "../streams.ts";

export { holdProgram } from "../run.ts";

export interface Transcript {
  readonly stdout: string;
  /** Warnings and errors, without the notes. */
  readonly stderr: string;
  readonly exitCode: number;
}

/** What a program did in answer to one line of its input. */
export interface Step {
  /** The input's own line number, from 1. It is 0 when the step answers no single line. */
  readonly line: number;
  /** How many lines of standard output the step gave. */
  printed: number;
  /** The notes that `--explain` writes for the step, the most useful first. */
  readonly notes: string[];
}

type Chunk = string | Buffer;

/** What `--explain` writes above the notes on a line, by language. Model-translated. */
const HEADINGS: Record<string, (line: number) => string> = {
  ar: (line) => (line > 0 ? `ملاحظات عن السطر ${line}:` : "ملاحظات:"),
};

/** Runs a program on input that is already in memory, whole or in chunks. */
export function runInMemory(program: Program, ...chunks: Chunk[]): Promise<Transcript> {
  return new Recording(chunks).run(program);
}

/** Runs a program in memory, and records the output and the notes that each input line led to. */
export async function trace(
  program: Program,
  input: Chunk,
  translation?: object,
): Promise<Transcript & { readonly steps: readonly Step[] }> {
  const recording: Recording = new Recording([input], {
    explain: (notes) => recording.step.notes.push(...notes),
    translation,
  });
  return { ...(await recording.run(program)), steps: recording.steps };
}

/** Runs a program as `tsx` would, but with its notes in this language if it has the translation. */
export function runTranslated(
  program: Program,
  args: readonly string[],
  lang: string,
  translation?: object,
): Promise<void> {
  const heading = HEADINGS[lang];
  if (!translation || !heading) return runAsProcess(program, args);
  // A note may be a line of code, which right-to-left text beside it would reorder.
  return runAsProcess(program, args, {
    translation,
    show: (notes, line) => [heading(line), ...notes.map((note) => `  ${note}`)],
  });
}

class Recording implements Printer {
  /** The steps are in the input's order. A line that gave neither output nor notes has no step. */
  readonly steps: Step[] = [];
  readonly #io: Io;
  #stdout = "";
  #stderr = "";

  constructor(chunks: readonly Chunk[], options?: Options) {
    const input = new FileInput(chunks.map((chunk) => Buffer.from(chunk)).values());
    this.#io = new Io(input, this, options);
  }

  async run({ main }: Program): Promise<Transcript> {
    const exitCode = await runMain(main, this.#io);
    return { stdout: this.#stdout, stderr: this.#stderr, exitCode };
  }

  print(text: string): void {
    this.#stdout += `${text}\n`;
    if (this.#io.explain) this.step.printed += text.split("\n").length;
  }

  tell(text: string): void {
    this.#stderr += `${text}\n`;
  }

  /** The step of the line that is being answered. */
  get step(): Step {
    const line = this.#io.lineNumber;
    if (this.steps.at(-1)?.line !== line) this.steps.push({ line, printed: 0, notes: [] });
    return this.steps.at(-1) as Step;
  }
}
