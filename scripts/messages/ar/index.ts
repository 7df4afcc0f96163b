// The Arabic tables, model-translated. Their terms are in exercises/glossary.ar.md.
// A terminal reorders what shares a line with Arabic. So each sentence starts with an Arabic word,
// and a command or a flag has an indented line of its own.

import type { Grammar } from "../grammar.ts";
import type { Words } from "../message.ts";
import { cases } from "./cases.ts";
import { commands } from "./commands.ts";
import { comparing } from "./comparing.ts";
import { failures } from "./failures.ts";
import { grading } from "./grading.ts";
import { help } from "./help.ts";
import { languages } from "./languages.ts";
import { learning } from "./learning.ts";
import { pages } from "./pages.ts";
import { running } from "./running.ts";
import { search } from "./search.ts";
import { steps } from "./steps.ts";

/**
 * A noun has five forms: for one, for two, after 3 to 10, after 11 to 99, and after 0 or a whole
 * hundred.
 */
const NOUNS: Readonly<Record<string, readonly string[]>> = {
  case: ["حالة واحدة", "حالتان", "حالات", "حالة", "حالة"],
  line: ["سطر واحد", "سطران", "أسطر", "سطرًا", "سطر"],
  solution: ["حل واحد", "حلّان", "حلول", "حلًّا", "حل"],
  input: ["مُدخَل واحد", "مُدخَلان", "مُدخَلات", "مُدخَلًا", "مُدخَل"],
  second: ["ثانية واحدة", "ثانيتان", "ثوانٍ", "ثانية", "ثانية"],
  action: ["إجراء واحد", "إجراءان", "إجراءات", "إجراءً", "إجراء"],
  submission: ["تسليم واحد", "تسليمان", "تسليمات", "تسليمًا", "تسليم"],
  student: ["طالب واحد", "طالبان", "طلاب", "طالبًا", "طالب"],
};
const FORMS = { one: 0, two: 1, few: 2, many: 3, other: 4, zero: 4 };
const RULES = new Intl.PluralRules("ar");

const grammar: Grammar = {
  /**
   * The nouns are in the nominative. A sentence that needs another case puts the count after a
   * colon.
   */
  counted(count, noun) {
    const form = FORMS[RULES.select(count)];
    return `${form > FORMS.two ? `${count} ` : ""}${NOUNS[noun]?.[form]}`;
  },
  some: (names, more) => names.join("، ") + (more > 0 ? `، وغيرها (${more})` : ""),
  or: (names) => names.join(" أو "),
};

const sentences = {
  ...cases,
  ...commands,
  ...comparing,
  ...failures,
  ...grading,
  ...help,
  ...languages,
  ...learning,
  ...pages,
  ...running,
  ...search,
  ...steps,
};
export const WORDS: Words = { lang: "ar", dir: "rtl", grammar, ...sentences };
