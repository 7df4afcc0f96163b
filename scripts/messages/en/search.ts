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

  "why-no-line": "We found no small change that fixes your program.",
  "why-no-line-by-time": "The time ran out before we found a small change that fixes your program.",
  "why-no-line-by-cancel": "The search was stopped before it found a line.",
  "why-unrepeatable":
    "Your program gives different results for the same input, so we name no line.",
  "why-may-vary":
    "Look for the order of a set or a map, a random number, the time, or a variable that has no value yet.",
  "why-no-tracer": "We can show the steps only of Python, TypeScript and JavaScript.",

  "why-only-harmless":
    "Without a sandbox, we try changes only in a program that just reads its input and prints.",
  "why-reaches": "{file}:{line} may do more than that, because it uses {word:quoted}:",
  "why-may-reach": "We cannot tell whether {file}:{line} does more than that:",
  "why-offer-trust":
    "A changed program could harm your files. If you are sure that it cannot, add --trust.",

  "offer-run-case": "To see all that it prints for the first failing case:",
  "offer-show": "Try to fix it yourself first. To see the change:",
  "offer-whole-error": "To read the error:",
  "offer-longer": "To search for longer:",
  "why-needs-one": "Name one solution to search, or go into a folder that you started.",
  "why-not-a-command":
    "This solution is a command, so we cannot try changes in a copy of it. Name its source file.",
  "why-too-large":
    "The folder {path} is too large to copy, and we try changes only in a copy. Put the program in a folder of its own.",
} as const;
