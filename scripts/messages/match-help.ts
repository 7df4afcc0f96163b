// The help for each way to compare. Its languages stand together, so that a new way is one entry.

import type { Lang } from "./languages.ts";

const HELP = {
  "--ignore-whitespace": {
    en: "ignore spaces at line ends, and final blank lines",
    ar: "تجاهل المسافات في نهايات الأسطر، والأسطر الفارغة الأخيرة",
  },
  "--ignore-case": {
    en: "take capital and small letters as the same",
    ar: "لا تفرّق بين الأحرف الكبيرة والصغيرة",
  },
  "--tokens": {
    en: "compare words, with any whitespace between them",
    ar: "قارن الكلمات، مهما كانت الفراغات بينها",
  },
  "--tolerance": {
    en: "as --tokens, and numbers may differ by this much",
    ar: "قارن الكلمات، واسمح للأعداد أن تختلف بهذا المقدار",
  },
} satisfies Record<string, Record<Lang, string>>;

export function matchHelpIn(lang: Lang): Record<keyof typeof HELP, string> {
  const entries = Object.entries(HELP).map(([flag, texts]) => [flag, texts[lang]]);
  return Object.fromEntries(entries);
}
