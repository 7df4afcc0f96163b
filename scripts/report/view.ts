import { styleText } from "node:util";
import { type Phrase, say, type Text, type Words } from "../messages/message.ts";

export type Style = "bold" | "dim" | "inverse" | "red" | "green" | "yellow";
export type Paint = (style: Style, text: string) => string;

/** The place where a report is shown, and its language. A log has endless rows and columns. */
export interface View {
  readonly words: Words;
  readonly paint: Paint;
  readonly columns: number;
  readonly rows: number;
}

export const plain: Paint = (_style, text) => text;

/** Applies one style at a time, because Node 20 colours a list of styles even under NO_COLOR. */
export const colour: Paint = (style, text) =>
  text && styleText(style, text, { validateStream: false });

export function createLogView(words: Words): View {
  return { words, paint: plain, columns: Infinity, rows: Infinity };
}

export function isScreen({ rows }: View): boolean {
  return rows !== Infinity;
}

/** Says the texts on one line, for a cell or a field. */
export function sayOnOneLine(words: Words, ...texts: readonly Text[]): string {
  return texts.map((text) => say(words, text).replace(/\n */g, " ")).join(" ");
}

export function sayPhrases({ words }: View, ...kinds: readonly Phrase[]): string[] {
  return kinds.map((kind) => words[kind]);
}

/**
 * Joins the lines into one text. GitHub obeys `##[` anywhere in a log, so its bracket is escaped.
 */
export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line.replaceAll("##[", "##<U+005B>")}\n`).join("");
}
