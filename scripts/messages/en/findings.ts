// What is wrong with a run, and what may have caused it.

import { plural } from "./grammar.ts";

type Signal = { signal: string };

export const findings = {
  "does-not-compile": "It does not compile, so nothing was run.",
  "first-error-first": "Fix the first error first. The mistake may be on the line above it.",

  "timed-out": ({ seconds }: { seconds: number }) =>
    `It was still running after ${seconds} s, and was stopped.`,
  flooded: ({ mib }: { mib: number }) => `It printed ${mib} MiB, and was stopped.`,
  "flooded-stderr": ({ mib }: { mib: number }) =>
    `It printed ${mib} MiB on standard error, and was stopped.`,
  "said-before": ({ cause }: { cause: string }) => `Before that, it said: ${cause}`,
  "crashed-with-status": ({ status, cause }: { status: number; cause: string }) =>
    `It crashed with exit status ${status}: ${cause}`,
  "crashed-with-signal": ({ signal, cause }: Signal & { cause: string }) =>
    `It crashed with the signal ${signal}: ${cause}`,
  "wrong-status": ({ expected, actual }: { expected: number; actual: number }) =>
    `Expected exit status ${expected}, got ${actual}.`,
  "status-means-failure": "Any status but 0 means that a program failed.",
  "right-lines": ({ count }: { count: number }) => `It printed ${plural(count, "right line")}.`,

  "ended-by-signal": ({ signal }: Signal) => `It was ended by the signal ${signal}.`,
  SIGSEGV:
    "It used memory that is not its own. Look for an index out of range, a null pointer, or recursion that never ends.",
  SIGBUS: "It used memory in a way that the system does not allow.",
  SIGABRT: "It stopped itself, as a failed assert or an uncaught exception does.",
  SIGFPE: "It divided a whole number by zero, or the result did not fit.",
  SIGILL: "It reached code that should never run. Look for a function that lacks a return.",
  SIGKILL: "Something ended it by force. The system does that when memory runs out.",
  SIGTERM: "Something asked it to stop.",
  SIGINT: "It was interrupted, as by Ctrl-C.",
  SIGPIPE: "It wrote to a pipe that nobody reads.",
  SIGXCPU: "It used more processor time than the system allows.",
  SIGXFSZ: "It wrote a larger file than the system allows.",

  differs: "The output differs.",
  "stderr-differs": "Standard output is right, but standard error differs.",
  "checker-rejects": "The checker rejects the output.",
  "stops-early": "The output is right so far, but stops early.",
  "nothing-printed": "Your program printed no output at all.",
  "answer-on-stderr": "Standard output is empty: the answer went to standard error.",
  "no-final-line-end": "Only whitespace differs: the final line end is missing.",
  "starts-with-mark": "The output starts with a byte order mark.",
  "only-whitespace": "Only whitespace differs.",
  "only-invisible": "Only invisible characters differ.",
  "only-colour": "Only colour codes differ. Print plain text.",
  "only-case": "Only letter case differs.",
  "first-line-case": "In the first wrong line, only letter case differs.",
  "first-line-spelling": "In the first wrong line, a word is spelled differently.",
  "debugging-lines": "The answer is right, but there are debugging lines in it.",
  "prompt-printed": "A prompt was printed before the answer. Leave it out: all output is checked.",
  "other-lines": "Every expected line is there, but so are other lines.",
  "more-follows": "The answer is right, but more output follows it.",
  "not-utf-8": "The output is not valid UTF-8.",
  "expected-is-program": "The expected file is a compiled program, not text.",

  endless:
    "Likely causes: a loop or a recursion that never ends, or a loop that goes on reading after the end of the input.",
  buffered:
    "If it printed more, you cannot see that: output that is still in a buffer is lost when a program is stopped.",
  "no-input": "The input is empty. If your program reads a line here, it gets none.",
  "early-exit":
    "An early exit, such as Node's process.exit(), drops output that is still on its way. Let the program reach its end.",
  "low-limit": "The expected output is above that limit too. Raise --max-output.",
  "notes-to-stderr": "If you print those lines only for yourself, print them on standard error.",
  "two-spaces":
    "There are two spaces in place of one. Some ways of printing add a space between values.",
  "try-ignore-whitespace": "To accept such differences, add --ignore-whitespace.",
  "try-tokens": "To compare only the words, add --tokens.",
  "try-tolerance": ({ tolerance }: { tolerance: number }) =>
    `Only decimals differ, and only slightly. To accept that, add --tolerance ${tolerance}, or less.`,
  "input-utf-16": "A likely cause: the input is saved as UTF-16, and most programs read UTF-8.",
  "input-has-mark":
    "A likely cause: the input starts with a byte order mark, which is read as part of its first word.",
  "input-no-line-end":
    "A likely cause: the input has no final line end, and some ways of reading lose such a line.",
  "input-crlf":
    "A likely cause: the input's lines end in CRLF, and the CR is read as part of each.",
  "reference-broken": ({ reason }: { reason: string }) => `It does not run: ${reason}`,
};
