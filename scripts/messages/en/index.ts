import { orList } from "../../../exercises/shared/text.ts";
import type { Grammar, Words } from "../message.ts";
import { cases } from "./cases.ts";
import { commands } from "./commands.ts";
import { failures } from "./failures.ts";
import { help } from "./help.ts";
import { pages } from "./pages.ts";
import { programs } from "./programs.ts";

export type Sentences = typeof cases &
  typeof commands &
  typeof failures &
  typeof help &
  typeof pages &
  typeof programs;

const grammar: Grammar = {
  counted: (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`,
  some: (names, more) => names.join(", ") + (more > 0 ? ` and ${more} more` : ""),
  or: orList,
};

/** With hundreds of keys, spreading the tables would slow every start. */
export const ENGLISH: Words = Object.assign(
  { lang: "en", dir: "ltr", grammar },
  ...[cases, commands, failures, help, pages, programs],
);
