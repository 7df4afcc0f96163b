import { type Explain, Io, type Printer, type Program } from "./io.ts";
import { Session } from "./session.ts";

export { runInMemory } from "./session.ts";

/** What a program did in answer to one line of its input. */
export interface Step {
  /** The input's own line number, from 1. It is 0 when the step answers no single line. */
  readonly line: number;
  /** How many lines of standard output the step gave. */
  readonly printed: number;
  /** The notes that `--explain` writes for it, the most useful first. */
  readonly notes: readonly string[];
}

export interface Trace {
  readonly stdout: string;
  /** Warnings and errors, without the notes. */
  readonly stderr: string;
  readonly exitCode: number;
  /** In order. A line that gave neither output nor notes has no step. */
  readonly steps: readonly Step[];
}

/**
 * Runs a program in memory, and keeps which line of input led to which lines of output. The notes
 * are in English unless the program has a translation for `lang`.
 */
export function trace(program: Program, input: string | Buffer, lang = "en"): Trace {
  let [stdout, stderr] = ["", ""];
  const steps: { line: number; printed: number; notes: string[] }[] = [];

  function currentStep(): (typeof steps)[number] {
    const last = steps.at(-1);
    if (last?.line === io.lineNumber) return last;
    const step = { line: io.lineNumber, printed: 0, notes: [] };
    steps.push(step);
    return step;
  }

  const printer: Printer = {
    print(text) {
      stdout += `${text}\n`;
      currentStep().printed += text.split("\n").length;
    },
    tell(text) {
      stderr += `${text}\n`;
    },
  };
  const explain: Explain = (notes) => currentStep().notes.push(...notes);
  const io = new Io(printer, false, explain, program.translations?.[lang]);
  const session = new Session(program, io);
  session.feedAll([input]);
  return { stdout, stderr, exitCode: session.exitCode, steps };
}
