// Finds a pattern such as `A + B` in a file's tokens. A pattern is tokens with spaces between them.
// A capital letter is a hole, which matches one kind of phrase. `HOLES` says which kind.

import { groupBy } from "../../../base/lists.ts";
import type { Code, Token } from "../tokens.ts";

/**
 * Returns the index of the token after the phrase, or undefined if no such phrase starts at `at`.
 */
type Hole = (code: Code, at: number) => number | undefined;

const ARITHMETIC = /^([-+*/%]|\/\/|~\/|\*\*)$/;
const COMPARISON = /^([<>]=?|[=!]==?|is|in|eq|ne)$/;
const MEMBER = /^(\??\.|->|::)$/;
const ASSIGNMENT = /^([-+*/%:]?=|\+\+|--)$/;

function textAt({ tokens }: Code, at: number): string {
  return tokens[at]?.text ?? "";
}

/** Whether the token follows a value on its line, so that `-` subtracts and `(` calls. */
function followsValue({ tokens }: Code, at: number): boolean {
  const last = tokens[at - 1];
  if (!last || last.line !== tokens[at]?.line) return false;
  return last.kind === "sign" ? /^[)\]]$/.test(last.text) : last.kind !== "keyword";
}

/**
 * Matches a name, a number, a text or brackets, with the members, calls and indexes that follow.
 */
const operand: Hole = (code, at) => {
  const { kind, text } = code.tokens[at] ?? {};
  const isGroup = (text === "(" || text === "[") && !followsValue(code, at);
  const isStart = kind === "sign" ? isGroup : /^(name|number|text)$/.test(kind ?? "");
  if (!isStart || MEMBER.test(textAt(code, at - 1))) return undefined;
  if (isGroup && /^(for|switch|catch|func)$/.test(textAt(code, at - 1))) return undefined;
  let end = (code.closers.get(at) ?? at) + 1;
  while (true) {
    if (MEMBER.test(textAt(code, end))) end += 2;
    else if (/^[([]$/.test(textAt(code, end)) && followsValue(code, end))
      end = (code.closers.get(end) ?? end) + 1;
    else return end;
  }
};

/** Makes a hole for a whole chain of parts that `sign` joins, such as `a + b - c`. */
function chain(part: Hole, sign: RegExp): Hole {
  return (code, at) => {
    let end = sign.test(textAt(code, at - 1)) ? undefined : part(code, at);
    while (end !== undefined && sign.test(textAt(code, end))) {
      const next = part(code, end + 1);
      if (!next) break;
      end = next;
    }
    return end;
  };
}

const product = chain(operand, /^([*/%]|\/\/|~\/|\*\*)$/);
const sum = chain(operand, ARITHMETIC);
const comparison = chain(sum, COMPARISON);

/**
 * Matches a sum whose value is used, but not an assignment's target, a statement or a condition.
 */
const value: Hole = (code, at) => {
  const end = sum(code, at);
  const isRead = end !== undefined && !ASSIGNMENT.test(textAt(code, end));
  const isAlone = /^(if|while|[;})]|\+\+|--|&)$/.test(textAt(code, at - 1));
  const isText = code.tokens[at]?.kind === "text";
  // In some languages, a function's last line is its result.
  const isStatement =
    startsLine(code, at) &&
    !/^(elm|rust|ruby)$/.test(code.language) &&
    !/^[(,[]$/.test(textAt(code, at - 1));
  return isRead && !isAlone && !isText && !isStatement ? end : undefined;
};

/** Matches a value, unless that value is only a number. */
const variableValue: Hole = (code, at) => {
  const end = value(code, at);
  return code.tokens[at]?.kind === "number" && end === at + 1 ? undefined : end;
};

/** Matches everything up to a comma, the end of the statement, or a closing bracket. */
const anything: Hole = (code, at) => {
  let end = at;
  const goesOn = (): boolean => end === at || code.tokens[end]?.line === code.tokens[end - 1]?.line;
  while (goesOn() && !/^[,;:?)\]{}]?$/.test(textAt(code, end)))
    end = (code.closers.get(end) ?? end) + 1;
  return end > at ? end : undefined;
};

/** Matches a line that is a whole statement. */
export const statement: Hole = (code, at) => {
  const { tokens, closers } = code;
  if (!startsLine(code, at) || /^[,(=[]$/.test(textAt(code, at - 1))) return undefined;
  let end = at + 1;
  while (end < tokens.length && !startsLine(code, end)) end = (closers.get(end) ?? end) + 1;
  const isOpen = /^[,:={([]$/.test(textAt(code, end - 1)) || textAt(code, end) === "{";
  const isOneLine = tokens[end - 1]?.line === tokens[at]?.line;
  return isOneLine && !isOpen && tokens[at]?.kind !== "sign" ? end : undefined;
};

/** Matches a statement that declares no name. A declaration must never be dropped. */
const plainStatement: Hole = (code, at) =>
  code.tokens[at + 1]?.kind === "declared" ? undefined : statement(code, at);

function startsLine({ tokens }: Code, at: number): boolean {
  return tokens[at - 1]?.line !== tokens[at]?.line;
}

/** Makes a hole that matches what `hole` matches, but never a single operand. */
function compound(hole: Hole): Hole {
  return (code, at) => (hole(code, at) === operand(code, at) ? undefined : hole(code, at));
}

function oneToken(kind: Token["kind"]): Hole {
  return ({ tokens }, at) => (tokens[at]?.kind === kind ? at + 1 : undefined);
}

// biome-ignore format: one kind of hole a row
const HOLES: Readonly<Record<string, Hole>> = {
  A: operand, B: operand, C: operand,
  P: product, Q: product,
  V: variableValue,
  S: compound(value),
  T: comparison,
  X: anything, Y: anything,
  L: plainStatement,
  N: oneToken("name"), D: oneToken("declared"), E: oneToken("declared"), K: oneToken("keyword"), W: oneToken("text"),
  START: (code, at) => (startsLine(code, at) ? at : undefined),
};

/**
 * Returns the tokens at which a pattern can start, by the pattern's first part. Tokens are given by
 * their index.
 */
export function findStarts(code: Code, tokens: readonly number[]): ReadonlyMap<string, number[]> {
  const starts = new Map<string, number[]>(groupBy(tokens, (at) => textAt(code, at)));
  for (const [name, hole] of Object.entries(HOLES))
    starts.set(
      name,
      tokens.filter((at) => hole(code, at) !== undefined),
    );
  return starts;
}

/**
 * Matches the pattern at the token `first`. Returns each choice with its holes filled in, and the
 * offset where the replaced code ends. Returns an empty list if the pattern does not match.
 */
export function rewrite(
  code: Code,
  first: number,
  pattern: readonly string[],
  choices: readonly string[],
): { end: number; text: string }[] {
  const filled: Record<string, string> = {};
  let at = first;
  for (const part of pattern) {
    const hole = HOLES[part];
    if (!hole && textAt(code, at) !== part) return [];
    const next = hole ? hole(code, at) : at + 1;
    if (next === undefined) return [];
    if (hole) filled[part] = code.text.slice(code.tokens[at]?.start, code.tokens[next - 1]?.end);
    at = next;
  }
  const end = code.tokens[at - 1]?.end ?? code.text.length;
  return choices.map((into) => ({
    end,
    text: into.replace(/\b[A-Z]\b/g, (name) => filled[name] ?? name),
  }));
}
