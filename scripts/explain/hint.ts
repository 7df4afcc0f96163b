// Chooses the part of a case's hint that fits a failure.

/**
 * A tag starts a line of a hint. Examples are `[output line 3]`, `[output lines 2-4, 6]`,
 * `[output line 3 got 8]`, `[got No tunnel]` and `[starter]`.
 */
const TAG = /^\[(output lines? [\d, -]+(?:got [^\]\n]+)?|got [^\]\n]+|starter)\]/m;
const LONGEST_HINT = 2000;

/** The facts about a failure that a tag can ask for. */
interface Situation {
  /** The first line of the expected output that was not printed rightly. */
  readonly line?: number;
  /** What was printed on that line, from the first word that differs. */
  readonly got?: string;
  readonly isStarter?: boolean;
  /** Whether only the words of that line are wrong. */
  readonly hasRightNumbers?: boolean;
}

interface HintPart {
  /** The tag without its brackets. The text before the first tag has an empty tag. */
  readonly tag: string;
  readonly text: string;
}

/**
 * Returns the first tagged part of a hint that fits, or else the untagged part.
 * The first line of the result is prose.
 * Any later lines are the code that the part ends with, indented by four spaces.
 */
export function chooseHint(hintFile: string, situation: Situation): string | undefined {
  const { tag, text } = choosePart(hintFile, situation);
  const lines = text.trim().split("\n");
  const codeStart = lines.findLastIndex((line) => !/^ {4}\S/.test(line)) + 1;
  // A part is about wording if its tag names what was printed, or if it shows what to print.
  const isAboutWords = /\bgot /.test(tag) || codeStart < lines.length;
  if (situation.hasRightNumbers && !isAboutWords) return undefined;

  const trimmed = lines.map((line) => line.trim());
  const prose = trimmed.slice(0, codeStart).filter(Boolean).join(" ");
  const hint = [prose, ...trimmed.slice(codeStart)].join("\n");
  if (hint === "") return undefined;
  return hint.length > LONGEST_HINT ? `${hint.slice(0, LONGEST_HINT)}…` : hint;
}

function choosePart(hintFile: string, situation: Situation): HintPart {
  // After the untagged text, the pieces take turns: a tag, and then the text for that tag.
  const [untagged = "", ...pieces] = hintFile.split(TAG);
  for (let index = 0; index < pieces.length; index += 2) {
    const [tag = "", text = ""] = pieces.slice(index, index + 2);
    if (fits(tag, situation)) return { tag, text };
  }
  return { tag: "", text: untagged };
}

function fits(tag: string, { line = 0, got = "", isStarter = false }: Situation): boolean {
  if (tag === "starter") return isStarter;
  const [, ranges, start] = /^(?:output lines? ([\d, -]+))?(?:got (.*))?/.exec(tag) ?? [];
  // A tag names whole words, so `got 12` does not fit a printed 120.
  const isPrinted = !start || (got.startsWith(start) && !/^\w/.test(got.slice(start.length)));
  return isPrinted && (!ranges || covers(ranges, line));
}

function covers(ranges: string, line: number): boolean {
  return ranges.split(",").some((range) => {
    const [from = 0, to = from] = range.split("-").map(Number);
    return line >= from && line <= to;
  });
}
