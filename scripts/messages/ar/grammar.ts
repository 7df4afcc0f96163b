// A terminal reorders what shares a line with Arabic. So each sentence starts with an Arabic word,
// and a command or a flag has an indented line of its own.

export { quote } from "../en/grammar.ts";

/** A noun for one, for two, after 3 to 10, after 11 to 99, and after 0 or a whole hundred. */
type Forms = readonly [one: string, two: string, few: string, many: string, other: string];

const RULES = new Intl.PluralRules("ar");

/** In the nominative. A sentence that needs another case puts the count after a colon. */
export function counted(count: number, [one, two, few, many, other]: Forms): string {
  const form = RULES.select(count);
  if (form === "one") return one;
  if (form === "two") return two;
  return `${count} ${form === "few" ? few : form === "many" ? many : other}`;
}

export const CASES: Forms = ["حالة واحدة", "حالتان", "حالات", "حالة", "حالة"];
export const LINES: Forms = ["سطر واحد", "سطران", "أسطر", "سطرًا", "سطر"];
export const SOLUTIONS: Forms = ["حل واحد", "حلّان", "حلول", "حلًّا", "حل"];
export const INPUTS: Forms = ["مُدخَل واحد", "مُدخَلان", "مُدخَلات", "مُدخَلًا", "مُدخَل"];
export const SECONDS: Forms = ["ثانية واحدة", "ثانيتان", "ثوانٍ", "ثانية", "ثانية"];
export const ACTIONS: Forms = ["إجراء واحد", "إجراءان", "إجراءات", "إجراءً", "إجراء"];

/** The first few, and how many more there are. */
export function someOf(names: readonly string[], most = 6): string {
  const more = names.length > most ? `، وغيرها (${names.length - most})` : "";
  return names.slice(0, most).join("، ") + more;
}

export function orList(names: readonly string[]): string {
  return names.join(" أو ");
}

/** Lines that must keep their order, to follow a sentence. */
export function apart(...lines: readonly string[]): string {
  return lines.map((line) => `\n  ${line}`).join("");
}
