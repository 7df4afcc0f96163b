// Why a program ended badly.

import type { Limits, Run } from "../base/run.ts";

/** How runtimes name the error that ends a program. Each match ends where the name starts. */
const CAUSES: readonly RegExp[] = [
  /^(?=(?:fatal error|panic): )/gm, // Go
  /^Exception in thread "[^"\n]{0,100}" /gm, // Java
  /^Unhandled exception:\r?\n/gm, // Dart
  /^thread '.{0,300}panicked at .{0,300}:\r?\n/gm, // Rust
  /^(?=thread '.{0,100}(?:panicked|has overflowed))/gm,
  /^ {2}what\(\): +/gm, // C++
  /^(?=terminate called|.{0,400}Assertion .{0,300}failed)/gm,
  /^(?=[\w.$]{0,100}(?:Error|Exception|StopIteration)(?: \[\w+\])?(?::|\r?$))/gm, // Python, Node
  /^\S.{0,300}:\d+:in [`'][^'\n]{0,200}': /gm, // Ruby
  /^(?=\S.{0,400} at .{1,300} line \d+)/gm, // Perl
];
/** A runtime's report is at the end, though its stack may be long. */
const SEARCHED_BYTES = 1 << 20;

const SIGNALS: Record<string, string> = {
  SIGSEGV:
    "it used memory that is not its own. Look for an index out of range, a null pointer, or recursion that never ends",
  SIGBUS: "it used memory in a way that the system does not allow",
  SIGABRT: "it stopped itself, as a failed assert or an uncaught exception does",
  SIGFPE: "it divided a whole number by zero, or the result did not fit",
  SIGILL: "it reached code that should never run. Look for a function that lacks a return",
  SIGTRAP: "it reached code that should never run. Look for a function that lacks a return",
  SIGKILL: "something ended it by force. The system does that when memory runs out",
  SIGTERM: "something asked it to stop",
  SIGINT: "it was interrupted, as by Ctrl-C",
  SIGPIPE: "it wrote to a pipe that nobody reads",
  SIGXCPU: "it used more processor time than the system allows",
  SIGXFSZ: "it wrote a larger file than the system allows",
};

/** Windows has no signals, and ends a program that crashes with one of these. */
const WINDOWS_STATUSES: Record<number, string> = {
  3221225477: "SIGSEGV",
  3221225725: "SIGSEGV",
  3221225620: "SIGFPE",
  3221225501: "SIGILL",
};

/** What runtimes say when a program uses a line that it never got. */
const NO_LINE =
  /\bEOF|null|\bnil|None|of undefined|empty|parse|format|invalid|\bsto[ild]|NoSuchElement|index|StopIteration|unpack/i;

/** With no cause named, any is possible. */
export function fitsEmptyInput(cause: string | undefined): boolean {
  return cause === undefined || NO_LINE.test(cause);
}

/** The offset in standard error of the words that name the error. */
export function findCause(stderr: Buffer): number | undefined {
  const from = Math.max(0, stderr.length - SEARCHED_BYTES);
  const text = stderr.toString("latin1", from);
  for (const pattern of CAUSES) {
    const last = [...text.matchAll(pattern)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  return undefined;
}

export function describeEnding(run: Run, exitCode: number, limits: Limits, cause?: string): string {
  if (run.stoppedFor) {
    const where = run.stderr.length > run.stdout.length ? " on standard error" : "";
    const why =
      run.stoppedFor === "timeout"
        ? `was still running after ${limits.timeout} s`
        : `printed ${limits.maxOutput} MiB${where}`;
    return `It ${why}, and was stopped.${cause ? ` Before that, it said: ${cause}` : ""}`;
  }

  const { exit } = run;
  const how = typeof exit === "string" ? `the signal ${exit}` : `exit status ${exit}`;
  if (cause) return `It crashed with ${how}: ${cause}`;
  const meaning = SIGNALS[typeof exit === "string" ? exit : (WINDOWS_STATUSES[exit] ?? "")];
  if (meaning) return `It was ended by ${how}: ${meaning}.`;
  if (typeof exit === "string") return `It was ended by ${how}.`;
  const meant = exitCode === 0 ? " Any status but 0 means that a program failed." : "";
  return `Expected exit status ${exitCode}, got ${exit}.${meant}`;
}
