/**
 * At the start of a line of a hint: `[output line 3]`, `[output lines 2-4, 6]`,
 * `[output line 3 got 8]`, `[got No tunnel]` or `[starter]`.
 */
const TAG = /^\[(output lines? [\d, -]+(?:got [^\]\n]+)?|got [^\]\n]+|starter)\]/m;
const LONGEST_HINT = 2000;

/** What a hint's tags choose by. */
interface Situation {
  /** The first line of the expected output that was not printed rightly. */
  readonly line?: number;
  /** What was printed there, from the first word that differs. */
  readonly got?: string;
  readonly isStarter?: boolean;
  /** Whether only the words of that line are wrong. */
  readonly hasRightNumbers?: boolean;
}

/**
 * The first tagged part of a hint that fits, or else its untagged part. Any lines after its first
 * are code, which the part ends with, indented by four spaces.
 */
export function chooseHint(text: string, situation: Situation): string | undefined {
  const [general = "", ...tagged] = text.split(TAG);
  const at = tagged.findIndex((part, index) => index % 2 === 0 && fits(part, situation));
  const lines = (at < 0 ? general : (tagged[at + 1] ?? "")).trim().split("\n");
  const codeAt = lines.findLastIndex((line) => !/^ {4}\S/.test(line)) + 1;
  // Words are the subject of a part that names what was printed, or that shows what to print.
  const isAboutWords = /\bgot /.test(tagged[at] ?? "") || codeAt < lines.length;
  if (situation.hasRightNumbers && !isAboutWords) return undefined;
  const trimmed = lines.map((line) => line.trim());
  const prose = trimmed.slice(0, codeAt).filter(Boolean).join(" ");
  const hint = [prose, ...trimmed.slice(codeAt)].join("\n");
  return hint.length > LONGEST_HINT ? `${hint.slice(0, LONGEST_HINT)}…` : hint || undefined;
}

function fits(tag: string, { line = 0, got = "", isStarter = false }: Situation): boolean {
  if (tag === "starter") return isStarter;
  const [, ranges, start] = /^(?:output lines? ([\d, -]+))?(?:got (.*))?/.exec(tag) ?? [];
  // The tag's 12 is no part of 120.
  const isPrinted = !start || (got.startsWith(start) && !/^\w/.test(got.slice(start.length)));
  return isPrinted && (!ranges || covers(ranges, line));
}

function covers(ranges: string, line: number): boolean {
  return ranges.split(",").some((range) => {
    const [from = 0, to = from] = range.split("-").map(Number);
    return line >= from && line <= to;
  });
}
