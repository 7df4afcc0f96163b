import { type Clue, SLIGHTLY } from "../../judge/clues.ts";

export const CLUES: Record<Clue, string> = {
  endless:
    "Likely causes: a loop or a recursion that never ends, or a loop that goes on reading after the end of the input.",
  buffered:
    "If it printed more, you cannot see that: output that is still in a buffer is lost when a program is stopped.",
  "no-input": "The input is empty. If your program reads a line here, it gets none.",
  "early-exit":
    "An early exit, such as Node's process.exit(), drops output that is still on its way. Let the program reach its end.",
  "low-limit": "The expected output is above that limit too. Raise --max-output.",
  notes: "If you print those lines only for yourself, print them on standard error.",
  "two-spaces":
    "There are two spaces in place of one. Some ways of printing add a space between values.",
  "line-ends": "To accept such differences, add --ignore-whitespace.",
  spacing: "To compare only the words, add --tokens.",
  decimals: `Only decimals differ, and only slightly. To accept that, add --tolerance ${SLIGHTLY}, or less.`,
  "utf-16": "A likely cause: the input is saved as UTF-16, and most programs read UTF-8.",
  "byte-order-mark":
    "A likely cause: the input starts with a byte order mark, which is read as part of its first word.",
  "no-line-end":
    "A likely cause: the input has no final line end, and some ways of reading lose such a line.",
  crlf: "A likely cause: the input's lines end in CRLF, and the CR is read as part of each.",
};
