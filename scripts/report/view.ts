import { styleText } from "node:util";

export type Style = "bold" | "dim" | "inverse" | "red" | "green" | "yellow";
export type Paint = (style: Style, text: string) => string;

/** What a report is shown on. A log has endless rows and columns. */
export interface View {
  readonly paint: Paint;
  readonly columns: number;
  readonly rows: number;
}

export const plain: Paint = (_style, text) => text;

/** One style at a time, because Node 20 colours a list of styles even under NO_COLOR. */
export const colour: Paint = (style, text) =>
  text && styleText(style, text, { validateStream: false });

export const LOG: View = { paint: plain, columns: Infinity, rows: Infinity };

export function isScreen({ rows }: View): boolean {
  return rows !== Infinity;
}

/** The lines as one text. GitHub obeys `##[` anywhere in a log, so that is spelled out too. */
export function page(lines: readonly string[]): string {
  return lines.map((line) => `${line.replaceAll("##[", "##<U+005B>")}\n`).join("");
}
