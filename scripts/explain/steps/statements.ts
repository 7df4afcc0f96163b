// Reads source code to find where a statement ends, and whether a test was true.
// The test of an `if` or a `while` was true if the next statement to run is in its body.

import type { Visit } from "./record.ts";

type Position = Pick<Visit, "line" | "column">;

const PYTHON_TEST = /^\s*(if|elif|while)\b/;
const SCRIPT_TEST = /^\s*(?:\}\s*)?(?:else\s+)?(?:if|while)\s*(?=\()/;
const SCRIPT_HEADER = /^\s*(?:\}\s*)?(?:else\s+)?(?:if|while|for(?: await)?|switch|catch)\s*(?=\()/;
/** A line that starts with one of these signs continues the statement above. */
const CONTINUES = /^[.?:&|+*/]$/;
const MOST_STATEMENT_LINES = 40;
/** A comment or a string is one token, so the brackets inside are not counted. */
const SCRIPT_TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|(["'`])(?:\\[\s\S]|(?!\1)[^\\])*\1|\w+|\S/g;

/**
 * Returns whether the test on lines `line` to `last` was true, given the place that ran next.
 * Returns undefined if there is no test, or if its result cannot be known.
 */
export function judgePythonTest(
  lines: readonly string[],
  { line, last }: Readonly<{ line: number; last: number }>,
  next: Position,
): boolean | undefined {
  const header = lines[line - 1] ?? "";
  if (!PYTHON_TEST.test(header)) return undefined;
  const isCode = (text: string): boolean => /^\s*[^\s#]/.test(text);
  const indent = (text: string): number => text.search(/\S/);
  const body = lines.findIndex((text, at) => at >= last && isCode(text));
  // Python reports no step for a body that shares the line of its test.
  if (indent(lines[body] ?? "") <= indent(header)) return undefined;
  const between = lines.slice(body, next.line).filter(isCode);
  return between.length > 0 && between.every((text) => indent(text) > indent(header));
}

/**
 * Does the same for JavaScript and TypeScript.
 * There, columns tell a test from a body on its line.
 */
export function judgeScriptTest(
  lines: readonly string[],
  visit: Position,
  next: Position,
): boolean | undefined {
  const start = SCRIPT_TEST.exec(lines[visit.line - 1] ?? "")?.[0].length;
  if (start === undefined) return undefined;
  const rest = lines.slice(visit.line - 1);
  const text = rest.join("\n");
  const testEnd = findEnd(text, start, /^\)$/);
  if ((visit.column ?? 0) >= testEnd) return undefined;
  const body = findToken(text, testEnd);
  // The test of a `do` has no body after it, and an empty body has no step.
  if (!body || /^(;|\{\s*\})/.test(text.slice(body.index))) return undefined;
  // A block ends at its brace. A single statement may also be visited just after its last sign.
  const bodyEnd =
    body[0] === "{" ? findEnd(text, body.index, /^\}$/) : findEnd(text, body.index, /^[;}]$/) + 1;
  const above = rest.slice(0, Math.max(0, next.line - visit.line));
  const nextOffset = above.reduce((sum, { length }) => sum + length + 1, next.column ?? 0);
  return next.line >= visit.line && nextOffset >= testEnd && nextOffset < bodyEnd;
}

/** Finds the last line of the statement that starts on this line, without any block under it. */
export function findScriptStatementEnd(lines: readonly string[], line: number): number {
  const text = lines.slice(line - 1, line - 1 + MOST_STATEMENT_LINES).join("\n");
  const header = SCRIPT_HEADER.exec(text)?.[0];
  const end = findEnd(text, header?.length ?? 0, header === undefined ? /^;$/ : /^\)$/);
  return line + text.slice(0, end).split("\n").length - 1;
}

/** Finds the next token that is not a comment. */
function findToken(text: string, from: number): RegExpExecArray | undefined {
  const tokens = new RegExp(SCRIPT_TOKEN);
  tokens.lastIndex = from;
  for (let token = tokens.exec(text); token; token = tokens.exec(text))
    if (!/^\/[/*]/.test(token[0])) return token;
  return undefined;
}

/**
 * Returns the offset after the first `closer` outside all brackets, or else the statement's end.
 */
function findEnd(text: string, from: number, closer: RegExp): number {
  let depth = 0;
  let end = from;
  for (let token = findToken(text, end); token; token = findToken(text, end)) {
    const isNewLine = text.slice(end, token.index).includes("\n");
    const isOpen = CONTINUES.test(token[0]) || /[=>?&|]/.test(text.charAt(end - 1));
    if (depth <= 0 && isNewLine && !isOpen) break;
    end = token.index + token[0].length;
    if (/^[([{]$/.test(token[0])) depth++;
    if (/^[)\]}]$/.test(token[0])) depth--;
    if (depth <= 0 && closer.test(token[0])) break;
  }
  return end;
}
