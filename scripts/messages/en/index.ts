import { orList } from "../../../exercises/shared/text.ts";
import type { Grammar } from "../grammar.ts";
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

export type Sentences = typeof cases &
  typeof commands &
  typeof comparing &
  typeof failures &
  typeof grading &
  typeof help &
  typeof languages &
  typeof learning &
  typeof pages &
  typeof running &
  typeof search &
  typeof steps;

const grammar: Grammar = {
  counted: (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`,
  some: (names, more) => names.join(", ") + (more > 0 ? ` and ${more} more` : ""),
  or: orList,
};

/**
 * The tables are joined by `Object.assign`, because spreading hundreds of keys slows every start.
 */
export const ENGLISH: Sentences & { lang: string; dir: "ltr" | "rtl"; grammar: Grammar } =
  Object.assign(
    { lang: "en", dir: "ltr", grammar },
    ...[
      cases,
      commands,
      comparing,
      failures,
      grading,
      help,
      languages,
      learning,
      pages,
      running,
      search,
      steps,
    ],
  );
