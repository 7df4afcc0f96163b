// The causes that an output proves, whatever the task is, and what is known of a difference.

import { isUtf8 } from "node:buffer";
import { findPlainStarter, isUnchangedStarter } from "../exercise/starter.ts";
import { findMismatch, type Matching, type Mismatch } from "../match/match.ts";
import type { Message, Phrase } from "../messages/message.ts";
import { readFolder, type SourceFile } from "../solution/code.ts";
import type { Language } from "../solution/language.ts";
import { getLanguageId } from "../solution/languages.ts";
import type { Place } from "./excerpt.ts";
import { firstLine } from "./lines.ts";

export interface Cause {
  readonly says: Message;
  readonly examples?: Readonly<Record<string, string>>;
  readonly place?: Place;
}

/** The texts that a proof may draw on. */
export interface Facts {
  readonly language?: Language;
  readonly code: readonly SourceFile[];
  readonly starters?: ReadonlyMap<string, string>;
  readonly input: string;
  readonly expected: string;
  /** Each output from the start of the first wrong line. */
  readonly wanted: string;
  readonly printed: string;
  /** That line, from the first word that differs. */
  readonly got?: string;
  readonly isExtraLine?: boolean;
  readonly hasOnlyWrongLabel?: boolean;
}

const NODE = "JavaScript TypeScript";
const STRING = /"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g;
/** A longer output is not worth copying only to describe its difference. */
const MOST_BYTES = 1 << 21;
/** A number that was printed with too few decimals is usually within this tolerance. */
const SMALL_TOLERANCE = 1e-3;

/** What a language prints by itself for a value that is no text. The first that fits is named. */
// biome-ignore format: one form a row
const FORMS: [languages: string, form: RegExp, kind: `printed-${"format" | "function" | "promise" | "object" | "no-value" | "nan"}`][] = [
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

/** How each language mends a cause, by its name. One with no entry gets no example. */
const TRIM = {
  ...onNode("line = line.trim();"),
  Python: "line = line.strip()",
  Go: "line = strings.TrimSpace(line)",
  Rust: "let line = line.trim();",
  C: "line[strcspn(line, \"\\r\\n\")] = '\\0';",
  Perl: "chomp $line;",
  Ruby: "line = line.chomp",
};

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

export function findCause(facts: Facts): Cause | undefined {
  const cause = findKeptLineEnd(facts) ?? findQuestion(facts);
  // An extra line would be wrong whatever it held, so its text is no cause.
  return facts.isExtraLine ? cause : (cause ?? findLanguageForm(facts) ?? findPlaceholder(facts));
}

/** What is left of a starter: a TODO that is printed or raised, or all of the plain one. */
export function findStarter(facts: Facts, isSilent: boolean, error = ""): Cause | undefined {
  const { language, code, starters, printed } = facts;
  if (!language || code.length === 0) return undefined;
  if (isSilent && language.starter && isUnchangedStarter(code, findPlainStarter(language)))
    return { says: { kind: "plain-starter" } };

  const [todo, name] = /TODO: ([\w.]*\w)/.exec(`${firstLine(printed)} ${error}`) ?? [];
  const starter = starters?.get(getLanguageId(language));
  // `TODO: move` is no part of `TODO: moveWumpus`.
  const has = (text: string): boolean => text.includes(`${todo}"`) || text.includes(`${todo}'`);
  if (!name || !starter || !readFolder(starter).some(({ text }) => has(text))) return undefined;
  return { says: { kind: "fill-in", name }, place: findOnlyPlace(code, has) };
}

function findOnlyPlace(
  code: readonly SourceFile[],
  has: (line: string) => boolean,
): Place | undefined {
  const places = code.flatMap(({ name: file, text }) =>
    text
      .split("\n")
      .flatMap((text, at) => (has(text) ? { file, line: at + 1, text: text.trim() } : [])),
  );
  return places.length === 1 ? places[0] : undefined;
}

/** What the input or the expected output has, in any letter case, may be meant as an answer. */
function isStray(text: string, { input, expected }: Facts): boolean {
  return ![input, expected].some((data) => data.toLowerCase().includes(text.toLowerCase()));
}

function countInCode({ code }: Facts, sought: string | RegExp): number {
  return code.reduce((sum, { text }) => sum + text.split(sought).length - 1, 0);
}

/** The wrong line is the right one, with a line end after a whole line of the input. */
function findKeptLineEnd({ input, wanted, printed }: Facts): Cause | undefined {
  const right = firstLine(wanted);
  const lines = input.split(/\r?\n/, 100);
  // A number may be the result of anything, and a line end after it may be the program's own.
  const at = lines.findIndex((value) => {
    if (!/\p{L}/u.test(value) || !right.includes(value) || right.endsWith(value)) return false;
    const kept = ["\n", "\r", "\\n", "\\r\\n"].map((end) => right.split(value).join(value + end));
    return kept.some((line) => `${printed}\n`.startsWith(`${line}\n`));
  });
  return at < 0 ? undefined : { says: { kind: "kept-line-end", line: at + 1 }, examples: TRIM };
}

/** The wrong line has a text that the code has only once: in a call that prints it, and then reads. */
function findQuestion(facts: Facts): Cause | undefined {
  const { code, printed, wanted } = facts;
  const asks = /(?:(?<![\w.])input|\.question)\(\s*(["'])([^"'\\\n]{3,})\1/g;
  const text = code
    .flatMap((file) => [...file.text.matchAll(asks)].map(([, , text = ""]) => text))
    .filter((text) => printed.startsWith(text) && !wanted.startsWith(text))
    .find((text) => countInCode(facts, text) === 1 && !facts.input.includes(text));
  if (text === undefined) return undefined;
  const place = findOnlyPlace(facts.code, (line) => line.includes(text));
  return { says: { kind: "printed-question", text }, place };
}

/** The wrong line has a text that the language prints by itself, and no input or string holds it. */
function findLanguageForm(facts: Facts): Cause | undefined {
  const { language, code, printed, wanted } = facts;
  for (const [languages, form, kind] of FORMS) {
    const text = form.exec(firstLine(printed))?.[0];
    if (!text || !languages.split(" ").includes(language?.name ?? "")) continue;
    const isWritten = code.some((file) => file.text.match(STRING)?.join().includes(text));
    if (!isWritten && isStray(text, facts) && !form.test(wanted))
      return { says: { kind, text }, examples: kind === "printed-object" ? FILL_IN : undefined };
  }
  return undefined;
}

/** The wrong line has a `{name}` just as the code has it, and the code uses that name elsewhere too. */
function findPlaceholder(facts: Facts): Cause | undefined {
  const placeholder = /[$#]?\{([a-z_]\w*)[^{}=]{0,60}\}/i;
  const [text, name] = placeholder.exec(firstLine(facts.printed)) ?? [];
  if (!text || !isStray(text, facts) || placeholder.test(facts.wanted + facts.input))
    return undefined;
  const times = countInCode(facts, text);
  if (times === 0 || countInCode(facts, new RegExp(`\\b${name}\\b`)) <= times) return undefined;
  const place = findOnlyPlace(facts.code, (line) => line.includes(text));
  return { says: { kind: "printed-placeholder", text }, examples: FILL_IN, place };
}

/** Describes the whole difference. A description names no cause, so the hint still follows. */
export function describeDifference(mismatch: Mismatch, stderr: Buffer): Phrase {
  if (mismatch.remarks) return "checker-rejects";
  if (mismatch.actual.length === 0)
    return findMismatch(mismatch.expected, stderr, {}) ? "nothing-printed" : "answer-on-stderr";
  if (!isUtf8(mismatch.expected)) return "differs";
  if (!isUtf8(mismatch.actual)) return "not-utf-8";
  if (Math.max(mismatch.expected.length, mismatch.actual.length) > MOST_BYTES) return "differs";

  const toText = (bytes: Buffer): string => String(bytes).replaceAll("\r\n", "\n");
  const expected = toText(mismatch.expected);
  const actual = toText(mismatch.actual);
  const differsOnlyIn = (noise: RegExp): boolean =>
    expected.replace(noise, "") === actual.replace(noise, "");
  if (expected === `${actual}\n` && !actual.endsWith("\n")) return "no-final-line-end";
  if (differsOnlyIn(/\p{Cf}/gu)) return "only-invisible";
  // 12 and 1 2 are other numbers.
  const squeezed = (text: string): string =>
    text.replace(/\s+/g, " ").replace(/(?<!\d) | (?!\d)/g, "");
  if (squeezed(expected) === squeezed(actual)) return "only-whitespace";
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
  if (differsOnlyIn(/\x1b\[[\d;]*m/g)) return "only-colour";
  if (expected.toLowerCase() === actual.toLowerCase()) return "only-case";
  if (actual.endsWith("\n") && expected.startsWith(actual)) return "stops-early";
  return expected.endsWith("\n") && actual.startsWith(expected) ? "more-follows" : "differs";
}

/** The strictest flag with which the output would match. An exercise's digits and words are its rules. */
export function findLooserFlag(
  { expected, actual, remarks }: Mismatch,
  comparing: Matching,
  isExercise: boolean,
): string | undefined {
  if (remarks || comparing.kattis) return undefined;
  const flags: [flag: string, rule: Matching][] = [
    ["--ignore-whitespace", { ignoreWhitespace: true }],
    ["--tokens", { tokens: true }],
  ];
  // Whole numbers that are merely close are wrong.
  const at = findMismatch(expected, actual, { tokens: true })?.at?.expected ?? 0;
  if (/^[-+]?\d*\.\d/.test(expected.toString("latin1", at, at + 50)) && !comparing.tolerance)
    flags.push([`--tolerance ${SMALL_TOLERANCE}`, { tolerance: SMALL_TOLERANCE }]);
  return flags
    .slice(0, isExercise ? 1 : undefined)
    .find(([, rule]) => !findMismatch(expected, actual, { ...comparing, ...rule }))?.[0];
}
