/** The languages that `kata` speaks. Each has a folder of tables here, whose index exports `WORDS`. */
export const LANGS = ["en", "ar"] as const;
export type Lang = (typeof LANGS)[number];

/** A translation is a bundle of its own, so that English starts no later for it. */
export function tablesOf(lang: string): string {
  return `scripts/messages/${lang}/index.ts`;
}
