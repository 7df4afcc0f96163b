// The causes of a failure that the output itself proves, whatever the task is.

import { findPlainStarter, isUnchangedStarter } from "../exercise/starter.ts";
import type { Message } from "../messages/message.ts";
import { readFolder, type SourceFile } from "../solution/code.ts";
import type { Language } from "../solution/language.ts";
import { getLanguageId } from "../solution/languages.ts";
import type { Place } from "./excerpt.ts";
import { firstLine } from "./lines.ts";

export interface Cause {
  readonly message: Message;
  /** A line of code that shows the fix, by the name of each language that has an example. */
  readonly examples?: Readonly<Record<string, string>>;
  readonly place?: Place;
}

/** What is known of a failed run. A cause must follow from these facts alone. */
export interface Facts {
  readonly language?: Language;
  readonly code: readonly SourceFile[];
  /** The folder of each of the exercise's starters, by language. */
  readonly starters?: ReadonlyMap<string, string>;
  readonly input: string;
  readonly expected: string;
  /** The expected output, from the start of the first wrong line. */
  readonly wanted: string;
  /** The actual output, from the start of the first wrong line. */
  readonly printed: string;
  /** The first wrong line of the actual output, from the first word that differs. */
  readonly got?: string;
  readonly isExtraLine?: boolean;
  readonly hasOnlyWrongLabel?: boolean;
}

type DefaultTextKind =
  `printed-${"format" | "function" | "promise" | "object" | "no-value" | "nan"}`;

const NODE = "JavaScript TypeScript";
const STRING = /"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g;
/** Matches a call that prints a question and then reads, such as `input("Name: ")`. */
const PROMPT_CALL = /(?:(?<![\w.])input|\.question)\(\s*(["'])([^"'\\\n]{3,})\1/g;
/** Matches a slot in a string, such as `{name}` or `#{name}`. */
const PLACEHOLDER = /[$#]?\{([a-z_]\w*)[^{}=]{0,60}\}/i;
const MOST_INPUT_LINES = 100;

/** What each language prints for a value that is not a text. The first row that matches is used. */
// biome-ignore format: one pattern a row
const DEFAULT_TEXTS: [languages: string, pattern: RegExp, kind: DefaultTextKind][] = [
  ["Go", /%!\w?\([^)]*\)+/, "printed-format"],
  ["Python", /<(bound method|function|built-in (function|method)) [\w.]+/, "printed-function"],
  [NODE, /\[Function(: \w+| \(anonymous\))\]/, "printed-function"],
  ["Dart", /Closure: \(.*/, "printed-function"],
  ["Perl Ruby Elm", /CODE\(0x\w+\)|#<(Method|Proc):|<function>/, "printed-function"],
  [`${NODE} Dart`, /\[object Promise\]|Promise \{ <pending> \}|Instance of '_?Future\S*'/, "printed-promise"],
  [NODE, /\[object \w+\]/, "printed-object"],
  ["Python", /<[\w.]+ object at 0x\w+>/, "printed-object"],
  ["Dart", /Instance of '\w+'/, "printed-object"],
  ["Java", /(\b[A-Z][\w$]*|\[[A-Z][\w.;]*)@[\da-f]{6,8}\b/, "printed-object"],
  ["Perl Ruby", /(HASH|ARRAY)\(0x\w+\)|#<[\w:]+:0x\w+/, "printed-object"],
  ["Python", /\bNone\b/, "printed-no-value"],
  [`${NODE} Dart Java Go`, /\b(undefined|null)\b|<nil>/, "printed-no-value"],
  [NODE, /\bNaN\b/, "printed-nan"],
];

const onNode = (code: string): Record<string, string> => ({ JavaScript: code, TypeScript: code });

/** How each language removes the line end from a line that it has read. */
const TRIM = {
  ...onNode("line = line.trim();"),
  Python: "line = line.strip()",
  Go: "line = strings.TrimSpace(line)",
  Rust: "let line = line.trim();",
  C: "line[strcspn(line, \"\\r\\n\")] = '\\0';",
  Perl: "chomp $line;",
  Ruby: "line = line.chomp",
};

/** How each language puts a value into a text. */
const FILL_IN = {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is code to show
  ...onNode("`Hello, ${user.name}`"),
  Python: 'f"Hello, {user.name}"',
  Go: 'fmt.Sprintf("%s is %d", user.Name, user.Age)',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is code to show
  Dart: "'Hello, ${user.name}'",
  Elm: '"Hello, " ++ user.name',
  Rust: 'format!("Hello, {}", user.name)',
  C: 'printf("Hello, %s\\n", user.name);',
  "C++": 'std::cout << "Hello, " << user.name;',
  Java: '"Hello, " + user.name',
  Perl: '"Hello, $user->{name}"',
  Ruby: '"Hello, #{user.name}"',
};

/** Returns the cause that the first wrong line proves, or undefined if that line proves none. */
export function findCause(facts: Facts): Cause | undefined {
  const cause = findKeptLineEnd(facts) ?? findPrintedPrompt(facts);
  // An extra line would be wrong whatever it held, so its text is not the cause.
  if (facts.isExtraLine) return cause;
  return cause ?? findDefaultText(facts) ?? findPlaceholder(facts);
}

/**
 * Finds the part of a starter that the learner has not written yet. That is a TODO which the
 * program prints or raises, or the whole plain starter. `isSilent` means no output and no crash.
 */
export function findUnwrittenPart(facts: Facts, isSilent: boolean, error = ""): Cause | undefined {
  const { language, code, starters, printed } = facts;
  if (!language || code.length === 0) return undefined;
  if (isSilent && language.starter && isUnchangedStarter(code, findPlainStarter(language)))
    return { message: { kind: "plain-starter" } };

  const [todo, name] = /TODO: ([\w.]*\w)/.exec(`${firstLine(printed)} ${error}`) ?? [];
  const starter = starters?.get(getLanguageId(language));
  // With the closing quote, `TODO: move` is not found inside `TODO: moveWumpus`.
  const holdsTodo = (text: string): boolean =>
    text.includes(`${todo}"`) || text.includes(`${todo}'`);
  if (!name || !starter || !readFolder(starter).some(({ text }) => holdsTodo(text)))
    return undefined;
  return { message: { kind: "fill-in", name }, place: findOnlyPlace(code, holdsTodo) };
}

/** Returns the line of code that passes the test, or undefined unless exactly one line does. */
function findOnlyPlace(
  code: readonly SourceFile[],
  test: (line: string) => boolean,
): Place | undefined {
  const places = code.flatMap(({ name: file, text }) =>
    text
      .split("\n")
      .flatMap((text, index) => (test(text) ? { file, line: index + 1, text: text.trim() } : [])),
  );
  return places.length === 1 ? places[0] : undefined;
}

/**
 * Whether the input or the expected output has this text.
 * If so, the text may be printed on purpose.
 */
function isInCase(text: string, { input, expected }: Facts): boolean {
  return [input, expected].some((data) => data.toLowerCase().includes(text.toLowerCase()));
}

function countInCode({ code }: Facts, sought: string | RegExp): number {
  return code.reduce((sum, { text }) => sum + text.split(sought).length - 1, 0);
}

/** Finds an input line that was printed together with its line end, in an otherwise right line. */
function findKeptLineEnd({ input, wanted, printed }: Facts): Cause | undefined {
  const rightLine = firstLine(wanted);
  const index = input.split(/\r?\n/, MOST_INPUT_LINES).findIndex((value) => {
    // A number may come from a calculation, and the last line end may be the program's own.
    if (!/\p{L}/u.test(value) || !rightLine.includes(value) || rightLine.endsWith(value))
      return false;
    return ["\n", "\r", "\\n", "\\r\\n"]
      .map((lineEnd) => rightLine.split(value).join(value + lineEnd))
      .some((line) => `${printed}\n`.startsWith(`${line}\n`));
  });
  if (index < 0) return undefined;
  return { message: { kind: "kept-line-end", line: index + 1 }, examples: TRIM };
}

/**
 * Finds a prompt at the start of the wrong line.
 * The code must hold that text only in the prompt.
 */
function findPrintedPrompt(facts: Facts): Cause | undefined {
  const { code, printed, wanted } = facts;
  const text = code
    .flatMap((file) => [...file.text.matchAll(PROMPT_CALL)].map((match) => match[2] ?? ""))
    .filter((text) => printed.startsWith(text) && !wanted.startsWith(text))
    .find((text) => countInCode(facts, text) === 1 && !facts.input.includes(text));
  if (text === undefined) return undefined;
  const place = findOnlyPlace(code, (line) => line.includes(text));
  return { message: { kind: "printed-question", text }, place };
}

/**
 * Finds a text such as `[object Object]` in the wrong line, unless the case or a string holds it.
 */
function findDefaultText(facts: Facts): Cause | undefined {
  const { language, code, printed, wanted } = facts;
  for (const [languages, pattern, kind] of DEFAULT_TEXTS) {
    const text = pattern.exec(firstLine(printed))?.[0];
    if (!text || !languages.split(" ").includes(language?.name ?? "")) continue;
    const isInString = code.some((file) => file.text.match(STRING)?.join().includes(text));
    if (!isInString && !isInCase(text, facts) && !pattern.test(wanted))
      return { message: { kind, text }, examples: kind === "printed-object" ? FILL_IN : undefined };
  }
  return undefined;
}

/**
 * Finds a `{name}` that was printed as the code has it, and was not replaced by the name's value.
 */
function findPlaceholder(facts: Facts): Cause | undefined {
  const [text, name] = PLACEHOLDER.exec(firstLine(facts.printed)) ?? [];
  if (!text || isInCase(text, facts) || PLACEHOLDER.test(facts.wanted + facts.input))
    return undefined;
  // The name is a variable only if the code also uses the name outside the placeholders.
  const count = countInCode(facts, text);
  if (count === 0 || countInCode(facts, new RegExp(`\\b${name}\\b`)) <= count) return undefined;
  const place = findOnlyPlace(facts.code, (line) => line.includes(text));
  return { message: { kind: "printed-placeholder", text }, examples: FILL_IN, place };
}
