// A failure: what happened, the causes that can be proved for any task, and what `why` finds.

type Mended = { mended: number; total: number };

const passes = ({ total }: Mended): string =>
  total === 1 ? "the failing case pass" : "{mended} of the {total} failing cases pass";

export const failures = {
  "does-not-compile": "It does not compile, so nothing was run.",
  "first-error-first": "Fix the first error first.",
  "timed-out": "It was still running after {seconds} s, and was stopped.",
  flooded: "It printed {mib} MiB, and was stopped.",
  "flooded-stderr": "It printed {mib} MiB on standard error, and was stopped.",
  "out-of-memory-limit": "It used more than {mib} MiB of memory, and was stopped.",
  "said-before": "Before that, it said: {error}",
  crashed: "It crashed with exit status {status}: {error}",
  "ended-by-signal": "It was ended by the signal {signal}.",
  "wrong-status": "Expected exit status {expected}, got {actual}.",
  buffered: "When a program is stopped, any output that is still in its buffer is lost.",
  "low-limit": "The expected output is above that limit too. Raise --max-output.",

  differs: "The output differs.",
  "stderr-differs": "Standard output is right, but standard error differs.",
  "checker-rejects": "The checker rejects the output.",
  "stops-early": "The output is right so far, but stops early.",
  "more-follows": "The output has all the expected lines, and then it has more.",
  "nothing-printed": "Your program printed no output at all.",
  unanswered: "Input line {line} got no answer.",
  "answer-on-stderr": "The output is empty. The expected text is on standard error.",
  "no-final-line-end": "Only whitespace differs: the final line end is missing.",
  "only-whitespace": "Only whitespace differs.",
  "only-invisible": "Only invisible characters differ.",
  "only-colour": "Only colour codes differ.",
  "only-case": "Only letter case differs.",
  "not-utf-8": "The output is not valid UTF-8.",
  "try-flag": "To accept such differences, add {flag}.",
  "reference-broken": "It does not run: {reason}",

  input: "Input",
  output: "Output",
  stderr: "Standard error",
  compiler: "Compiler",
  warnings: "Compiler warnings",
  "checker-says": "The checker says",
  "in-our-solution": "In our solution",
  "your-code": "Your code, at {file}:{line}",
  "for-example": "For example, in {language}:",
  hint: "Hint:",
  rerun: "Rerun:",
  "input-is-empty": "Input is empty.",
  "legend-focus": "the output starts to differ at >",
  "legend-line-end": "↵ is a line end",
  "more-lines": ({ count }: { count: number }) =>
    count === Infinity ? "… more lines" : "… {count|more line}",
  "some-lines": "{shown} of {total|line} shown",
  "output-is-empty": "Output is empty",
  "stderr-is-empty": "Standard error is empty",
  "output-differs-at":
    "Output first differs at line {line}, column {column}: expected {expected}, got {actual}",
  "stderr-differs-at":
    "Standard error first differs at line {line}, column {column}: expected {expected}, got {actual}",
  /** These two stand on a diff's own lines. */
  "expected-label": "expected",
  "actual-label": "actual",
  "the-end": "the end of the output",
  "a-line-end": "a line end",
  "a-double-quote": "a double quote",
  "a-space": "a space",

  "in-short-no-build": "does not compile",
  "in-short-timeout": "timeout: {name}",
  "in-short-flood": "too much output: {name}",
  "in-short-memory": "too much memory: {name}",
  "in-short-exit": "bad exit: {name}",
  "cannot-measure-memory": "--memory works only on Linux: this system cannot measure memory",
  "peak-means": "MiB is the most memory that it held. A dash means that it was not measured.",
  "page-peak": "at most {mib} MiB of memory",

  "fill-in": "The next thing to fill in is {name}. Replace its TODO with your own code.",
  "plain-starter": "The starter prints no answer yet. Replace its loop with your solution.",
  "kept-line-end":
    "The output has input line {line} together with a line end. If you read the line end with the line, remove it.",
  "printed-question":
    "Your program prints a question before it reads. All output is checked, so leave this out: {text}",
  "printed-placeholder":
    "The output has {text} just as your code has it. No value was put in its place.",
  "printed-format": "The output has {text} because a format does not fit its values.",
  "printed-function": "A function was printed. To get its result, call it. It shows as: {text}",
  "printed-promise":
    "A promise of a value was printed. To get the value, await it. It shows as: {text}",
  "printed-object":
    "A whole object was printed. Build the text from its parts. It shows as: {text}",
  "printed-no-value": "The output has {text}, which is your language's word for no value.",
  "printed-nan": 'The output has {text}, which means "not a number".',

  "crash-memory": "This means that a program used memory in a way that is not allowed.",
  "crash-abort": "This means that a program, or a library in it, stopped itself.",
  "crash-arithmetic": "This means a division by zero, or a result that does not fit.",
  "crash-instruction": "This means that a program reached code that cannot run.",
  "error-key": "It looked up a key that is not there.",
  "error-line-end": "It tried to make a number from a text that still has its line end.",
  "error-not-a-number": "It tried to make a number from a text, and could not.",
  "error-no-line": "It tried to read a line, but no line was left.",
  "error-no-file": "It looked for a file that is not there. The input comes on standard input.",
  "error-no-value": "It needed a value, but there was none.",
  "error-text-and-number": "It mixed a text with a number. Convert one of them first.",
  "error-unpack": "It took a value apart into more or fewer parts than the value has.",
  "error-too-early": "It used a variable that has no value there yet.",
  "error-constant": "It tried to change something that cannot be changed.",
  "error-unknown-name": "It used a name that is not known there.",
  "error-unknown-member": "It asked a value for a field or a method that the value does not have.",
  "error-not-a-function": "It called a value that is not a function.",
  "error-arguments": "The arguments of a call do not fit the function's parameters.",
  "error-index": "It asked for a position that the list or the text does not have.",
  "error-zero": "It divided by zero.",
  "error-stack": "It had no room left on the stack, which holds the calls that have not ended.",

  "build-foreign-character":
    "The code has a character that is not allowed there. Type it again on an English keyboard.",
  "build-indentation": "The spaces at the start of a line do not fit the lines before it.",
  "build-not-utf-8":
    "The file is not saved as UTF-8. In your editor, save it again with that encoding.",
  "build-unclosed": "A bracket or a quote has no partner.",
  "build-expected-sign": "The compiler expected a colon or a semicolon, and found something else.",
  "build-unknown-name": "The code uses a name that is not known there.",
  "build-wrong-type": "A value does not have the type that is needed there.",
  "build-unused": "Something is declared or imported, but never used. Use it, or remove it.",
  "build-no-result": "A function must return a value, but it can end without one.",

  "help-why": "find the line of a mistake, by trying small changes in a copy",
  "--show": "show the change too, and not only its line",
  "--for": "how long to try changes for",

  "why-trying": "Trying small changes in a copy: {count} so far, {seconds} s left",
  "why-line": (values: Mended) => `A small change in this line makes ${passes(values)}.`,
  "why-lines": (values: Mended) =>
    `A small change in any one of these lines makes ${passes(values)}.`,
  "why-not-all": "That change is not the whole fix: it leaves {count|failing case}.",
  "why-nothing-fails": "No case fails, so there is no line to look for.",
  "why-build-line": "The program does not build. The error names this line.",
  "why-no-build": "The program does not build. The error names no line of it.",

  "why-no-line": "No line was found. We tried {count|small change} in a copy of your program.",
  "why-tried-operator": "- another operator: {count}",
  "why-tried-number": "- another number: {count}",
  "why-tried-name": "- another name or value: {count}",
  "why-tried-text": "- another printed text: {count}",
  "why-tried-order": "- another order: {count}",
  "why-tried-dropped": "- something taken out: {count}",
  "why-tried-added": "- something small added: {count}",
  "why-cut-by-time": "The time ran out before every change was tried.",
  "why-cut-by-cancel": "The search was stopped before every change was tried.",
  "why-cannot-find":
    "This search cannot find code that is missing, or a mistake that is in several places.",

  "offer-why": "To look for the line with the mistake:",
  "offer-show": "Try to fix it yourself first. To see the change:",
  "offer-whole-error": "To read the error:",
  "offer-longer": "To search for longer:",
  "why-needs-one": "Name one solution to search, or go into a folder that you started.",
  "why-not-a-command":
    "This solution is a command, so we cannot try changes in a copy of it. Name its source file.",
  "why-too-large":
    "The folder {path} is too large to copy, and we try changes only in a copy. Put the program in a folder of its own.",
} as const;
