import { styleText } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";

type Style = "bold" | "dim" | "inverse" | "red" | "green" | "yellow";
export type Paint = (style: Style, text: string) => string;

export const plain: Paint = (_style, text) => text;

/** One style at a time, because Node 20 colours a list of styles even under NO_COLOR. */
export const colour: Paint = (style, text) =>
  text && styleText(style, text, { validateStream: false });

/** NO_COLOR wins over FORCE_COLOR: the first is a person's wish, and the second a CI default. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return plain;
  if (FORCE_COLOR !== undefined) return ["0", "false"].includes(FORCE_COLOR) ? plain : colour;
  return stream.isTTY && TERM !== "dumb" ? colour : plain;
}

/** The columns that visible text takes up in a terminal. */
export function width(text: string): number {
  const spacing = [...text.replace(/[\p{Mn}\p{Me}]/gu, "")];
  return spacing.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

/** The lines as one text. GitHub obeys `##[` anywhere in a log, so that is spelled out too. */
export function page(lines: readonly string[]): string {
  return `${lines.join("\n").replaceAll("##[", "##<U+005B>")}\n`;
}
