import type { Translation } from "./io.ts";

/**
 * Arabic notes do their arithmetic in words, and give a line of code a note of its own. A terminal
 * would reorder signs and brackets inside a right-to-left sentence.
 */
export function inArabic(words: object): Translation {
  return { words, heading: (line) => (line > 0 ? `ملاحظات عن السطر ${line}:` : "ملاحظات:") };
}
