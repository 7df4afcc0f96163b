// Finds the error that a runtime or a compiler reports: its place in the code, and its meaning.
// A meaning only says the error again in plain words, so the meaning is true for any program.

import { basename } from "node:path";
import type { Run } from "../base/run.ts";
import type { Phrase } from "../messages/message.ts";
import type { SourceFile } from "../solution/code.ts";
import {
  type Excerpt,
  type ExcerptLine,
  excerptAround,
  excerptStart,
  type Place,
} from "./excerpt.ts";
import { firstLine, LF, textAt } from "./lines.ts";

/** A program's standard error, and the error in that text that ended the program. */
export interface RuntimeError {
  readonly stderr: Excerpt;
  /** The line that names the error, such as `KeyError: 'mana'`. */
  readonly words?: string;
  readonly meaning?: Phrase;
  readonly place?: Place;
}

/** How runtimes name the error that ends a program. Each match ends where the name starts. */
const ERROR_STARTS: readonly RegExp[] = [
  /^(?=(?:fatal error|panic): )/gm, // Go
  /^Exception in thread "[^"\n]{0,100}" /gm, // Java
  /^Unhandled exception:\r?\n/gm, // Dart
  /^thread '.{0,300}panicked at .{0,300}:\r?\n/gm, // Rust
  /^(?=thread '.{0,100}(?:panicked|has overflowed))/gm,
  /^ {2}what\(\): +/gm, // C++, with libstdc++
  /^(?:libc\+\+abi(?:\.dylib)?: )?terminating (?:due to|with) uncaught exception of type /gm, // libc++
  /^(?=terminate called|libc\+\+abi|.{0,400}Assertion (?:.{0,300})?failed|\*\*\* .{0,60} \*\*\*: )/gm,
  /^(?=[\w.$]{0,100}(?:Error|Exception|StopIteration)(?: \[\w+\])?(?::|\r?$))/gm, // Python, Node
  /^\S.{0,300}:\d+:in [`'][^'\n]{0,200}': /gm, // Ruby
  /^(?=\S.{0,400} at .{1,300} line \d+)/gm, // Perl
];
/** Only the end of standard error is searched. That part must be large enough for a long stack. */
const SEARCHED_BYTES = 1 << 20;

// biome-ignore format: one error a row
const RUNTIME_ERRORS: [error: RegExp, meaning: Phrase][] = [
  [/^KeyError\b|\bmap::at\b|^key not found: |^no entry found for key/, "error-key"],
  [/^panic: .*strconv\.\w+: parsing "-?[\d.]+(\\r)?\\n"/, "error-line-end"],
  [/^ValueError: (invalid literal for int|could not convert string to float)|^java\.lang\.NumberFormatException|^FormatException: Invalid (radix|double|number)|strconv\.(Atoi|ParseU?[Ii]nt|ParseFloat): parsing|Parse(Int|Float)Error \{|(^|: )sto(i|u?ll?|l?d|f)($|: )|^invalid value for (Integer|Float)\(/, "error-not-a-number"],
  [/^EOFError: EOF when reading a line|NoSuchElementException: No line found|^end of file reached \(EOFError/, "error-no-line"],
  [/^FileNotFoundError|^java\.nio\.file\.NoSuchFileException|^PathNotFoundException|^Error: ENOENT: no such file|\(Errno::ENOENT\)$/, "error-no-file"],
  [/^(Type|Attribute)Error: ('NoneType' object|cannot unpack non-iterable NoneType|unsupported operand.*'NoneType'|.* not supported between .*'NoneType')|^java\.lang\.NullPointerException|^Null check operator used|nil pointer dereference|^TypeError: Cannot \w+ propert\w+ .*of (undefined|null)|^undefined method .* for nil\b|Option::unwrap\(\)` on a `None`/, "error-no-value"],
  [/^TypeError: (can only concatenate str \(not "(int|float)"\)|.*('str' and '(int|float)'|'(int|float)' and 'str')$|'str' object cannot be interpreted as an integer)|^String can't be coerced into|^no implicit conversion of Integer into String|^comparison of (String with -?\d|Integer with String)/, "error-text-and-number"],
  [/^ValueError: (too many|not enough) values to unpack/, "error-unpack"],
  [/^UnboundLocalError|^ReferenceError: Cannot access .* before initialization|^LateInitializationError: .* not been initialized/, "error-too-early"],
  [/^(dataclasses\.)?FrozenInstanceError|^TypeError: (Assignment to constant|'(str|tuple)' object does not support item assignment)/, "error-constant"],
  [/^NameError: name .* is not defined|^ReferenceError: \S+ is not defined|^Undefined subroutine &|^undefined local variable or method/, "error-unknown-name"],
  [/^AttributeError: .* has no attribute|^undefined method .* for |^NoSuchMethodError: Class .* has no instance|^Can't locate object method/, "error-unknown-member"],
  [/^TypeError: .*( object is not callable| is not a function)$/, "error-not-a-function"],
  [/^TypeError: \S+\(\) (missing \d+ required|takes .*argument|got an unexpected keyword)|^wrong number of arguments \(given/, "error-arguments"],
  [/^IndexError: \w+ (assignment )?index out of range|^java\.lang\.\w*IndexOutOfBoundsException|runtime error: index out of range|^index out of bounds: |^RangeError \((index|length)\)|::_M_range_check|^std::out_of_range: (vector|array::at|deque)$/, "error-index"],
  [/^ZeroDivisionError: .*by zero|^IntegerDivisionByZero|ArithmeticException: \/ by zero|runtime error: integer divide by zero|^attempt to divide by zero|^divided by 0 \(|^Illegal (division by|modulus) zero at /, "error-zero"],
  [/^RecursionError|^java\.lang\.StackOverflowError|^fatal error: stack overflow|^Stack Overflow$|has overflowed its stack|^RangeError: Maximum call stack size|^stack level too deep/, "error-stack"],
];

/** The meaning of each signal. Windows has no signals, and uses the numbered statuses instead. */
const CRASHES: Record<string, Phrase> = {
  SIGSEGV: "crash-memory",
  SIGBUS: "crash-memory",
  SIGABRT: "crash-abort",
  SIGFPE: "crash-arithmetic",
  SIGILL: "crash-instruction",
  3221225477: "crash-memory",
  3221225620: "crash-arithmetic",
  3221225501: "crash-instruction",
  3221225725: "error-stack",
};

// biome-ignore format: one error a row
const BUILD_ERRORS: [error: RegExp, meaning: Phrase][] = [
  [/non-ASCII character|invalid character .*U\+|illegal character: '\\u|extended character|Unrecognized character \\x|stray .\\\d{3}|unknown start of token: \\u|Unexpected "\P{ASCII}|cannot begin with digit U\+/u, "build-foreign-character"],
  [/Non-UTF-8 code|'utf-8' codec can't decode|(invalid|illegal) UTF-8 encoding|did not contain valid UTF-8/, "build-not-utf-8"],
  [/IndentationError|TabError/, "build-indentation"],
  [/was never closed|unterminated (string|triple)|unclosed (string|delimiter)|string (literal )?not terminated|missing terminating|Can't find '.' to match|Missing right curly|unmatched '/i, "build-unclosed"],
  [/: expected ['\u2018"`]:['\u2019"`](?!,| or )|: ':' expected/i, "build-expected-colon"],
  [/: expected ['\u2018"`];['\u2019"`](?!,| or )|: ';' expected/i, "build-expected-semicolon"],
  [/Undefined name|: undefined: |cannot find (symbol|value|function)|not declared in this scope|undeclared (\(first use|identifier|here)|Method not found|requires explicit package name/, "build-unknown-name"],
  [/can't be (assigned to a|returned from)|cannot use .* as |mismatched types|incompatible types|^-- TYPE MISMATCH|: (cannot convert|invalid conversion from) /, "build-wrong-type"],
  [/declared (and|but) not used|imported and not used/, "build-unused"],
  [/: missing return|non-null value must be returned/, "build-no-result"],
];

/** Matches a compiler's label, but not in quoted source, which is indented or follows a bar. */
const WARNING = /^(\S[^|\n]{0,400}: )?warning\b/im;
/** A linker's error names no line, and does not match. So the warnings that explain it are kept. */
const ERROR = /^(\S[^|\n]{0,400}:\d+: )?(fatal |syntax )?error[:[,]/im;
/** Matches the errors of Go, Python, Elm and Perl, which have no `error:` label. */
const UNLABELLED_ERROR =
  /^(\S+:\d+:\d+: (?!warning|note)|\w+Error: |-- [A-Z]|\S.* at \S+ line \d)/m;
/**
 * Matches a file and a line: `main.go:12`, `"main.py", line 12`, `main.pl line 12`, or Elm's `12|`.
 */
const FRAME =
  /([^\s/\\"'(]{1,100}\.\w{1,4})(?::|", line | line |\n[^|]{0,500}?\n *(?=\d+\|))(\d+)/g;
const LIBRARY_PATH =
  /\bnode:|\bdart:|java\.base\/|\/runtime\/|[\\/]lib[\\/]|\/rustc\/|<internal:|node_modules/i;

/** Finds the error that ended a run. The paths of `folders` are left out of the excerpt. */
export function readError(
  { stderr: bytes, exit, stoppedFor }: Run,
  isCrash: boolean,
  code: readonly SourceFile[],
  folders: readonly string[],
): RuntimeError {
  // A limit may strike while a runtime prints its report, and then the last line is only a part.
  const end = stoppedFor ? bytes.lastIndexOf(LF) + 1 : bytes.length;
  const at = isCrash ? findError(bytes.subarray(0, end)) : undefined;
  const stderr = excerptAround(bytes, at ?? bytes.length, folders);
  if (at === undefined)
    return { stderr, meaning: isCrash && !stoppedFor ? CRASHES[exit] : undefined };
  const words = excerptStart(firstLine(textAt(bytes, at)), folders).lines[0]?.text ?? "";
  // If a limit stopped the program, the error before that may have been only a warning.
  if (stoppedFor) return { stderr, words };
  const meaning = RUNTIME_ERRORS.find(([error]) => error.test(words))?.[1] ?? CRASHES[exit];
  return { stderr, words, meaning, place: findPlaceOfError(stderr, code) };
}

/** Returns the offset of the words that name the error. */
function findError(stderr: Buffer): number | undefined {
  const from = Math.max(0, stderr.length - SEARCHED_BYTES);
  const text = stderr.toString("latin1", from);
  for (const pattern of ERROR_STARTS) {
    const last = [...text.matchAll(pattern)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  return undefined;
}

/** Returns the innermost call in the error's stack that is in the learner's code. */
function findPlaceOfError(stderr: Excerpt, code: readonly SourceFile[]): Place | undefined {
  return listStackLines(stderr)
    .filter(({ text }) => !LIBRARY_PATH.test(text))
    .flatMap(({ text }) => findPlacesInError(text, code))
    .find(({ text }) => text !== "");
}

/**
 * Returns the lines of the stack, the innermost call first.
 * The error is at the excerpt's focus.
 */
function listStackLines({ lines, focus = 0 }: Excerpt): ExcerptLine[] {
  // Python prints its calls before the error, with the innermost call last.
  const isPython = lines.some(({ text }) => /^ +File ".*", line \d+, in /.test(text));
  if (isPython) return lines.filter(({ number }) => number < focus).reverse();
  // Rust names the place on the line above the error.
  return lines.filter(
    ({ number, text }) =>
      number >= focus || (number === focus - 1 && text.includes(" panicked at ")),
  );
}

/** Lists the lines of this code that an error names. A name that fits two files is passed over. */
export function findPlacesInError(error: string, code: readonly SourceFile[]): Place[] {
  return [...error.matchAll(FRAME)].flatMap(([, name, number]) => {
    const [file, ...namesakes] = code.filter((file) => basename(file.name) === name);
    if (!file || namesakes.length > 0) return [];
    const line = Number(number);
    return { file: file.name, line, text: file.text.split("\n")[line - 1]?.trim() ?? "" };
  });
}

/** Drops the warnings that come before the first error in a compiler's output. */
export function skipToFirstError(output: string): string {
  const warning = output.search(WARNING);
  const error = output.search(ERROR);
  return warning >= 0 && error > warning ? output.slice(error) : output;
}

/**
 * Returns the meaning of a compiler's first error.
 * Later errors often only follow from the first.
 */
export function explainFirstError(output: string): Phrase | undefined {
  const lines = output.split("\n", 500);
  const first =
    lines.find((line) => ERROR.test(line)) ?? lines.find((line) => UNLABELLED_ERROR.test(line));
  return BUILD_ERRORS.find(([pattern]) => pattern.test(first ?? ""))?.[1];
}
