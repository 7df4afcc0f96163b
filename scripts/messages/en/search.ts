// The search of `why` for the line of a mistake.

type Mended = { mended: number; total: number };

const passes = ({ total }: Mended): string =>
  total === 1 ? "the failing case pass" : "{mended} of the {total} failing cases pass";

export const search = {
  "--show": "show the change too, and not only its line",
  "--for": "how long to try changes for",

  "why-trying": "Trying small changes in a copy: {count} so far, {seconds} s left",
  "why-line": (values: Mended) => `A small change in this line makes ${passes(values)}.`,
  "why-lines": (values: Mended) =>
    `A small change in any one of these lines makes ${passes(values)}.`,
  "why-not-all": "That change is not the whole fix: it leaves {count|failing case}.",
  "why-nothing-fails": "No case fails, so there is no line to look for.",
  "why-build-line": "The program does not build. The error names this line.",
  "why-no-build": "The program does not build. The error names no line of it.",

  "why-no-line": "No line was found. We tried {count|small change} in a copy of your program.",
  "why-tried-operator": "- another operator: {count}",
  "why-tried-number": "- another number: {count}",
  "why-tried-name": "- another name or value: {count}",
  "why-tried-text": "- another printed text: {count}",
  "why-tried-order": "- another order: {count}",
  "why-tried-dropped": "- something taken out: {count}",
  "why-tried-added": "- something small added: {count}",
  "why-cut-by-time": "The time ran out before every change was tried.",
  "why-cut-by-cancel": "The search was stopped before every change was tried.",
  "why-cannot-find":
    "This search cannot find code that is missing, or a mistake that is in several places.",

  "offer-show": "Try to fix it yourself first. To see the change:",
  "offer-whole-error": "To read the error:",
  "offer-longer": "To search for longer:",
  "why-needs-one": "Name one solution to search, or go into a folder that you started.",
  "why-not-a-command":
    "This solution is a command, so we cannot try changes in a copy of it. Name its source file.",
  "why-too-large":
    "The folder {path} is too large to copy, and we try changes only in a copy. Put the program in a folder of its own.",
} as const;
