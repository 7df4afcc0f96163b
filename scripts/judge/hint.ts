/** `[output line 3]`, `[output lines 2-4, 6]` or `[starter]`, at the start of a line of a hint. */
const TAG = /^\[(?:output lines? )?((?<!\[)[\d, -]+|starter)\]/m;
const LONGEST_HINT = 2000;

/**
 * The part of a hint that is about this line of the expected output, or else its untagged part.
 * `isStarter` asks first for the part that tells how to begin. The lines after its first are code,
 * which is indented by four spaces at the part's end.
 */
export function hintFor(
  text: string,
  line: number | undefined,
  isStarter = false,
): string | undefined {
  const [general = "", ...tagged] = text.split(TAG);
  const find = (fits: (tag: string) => boolean): number =>
    tagged.findIndex((part, index) => index % 2 === 0 && fits(part));
  const opening = find((tag) => isStarter && tag === "starter");
  const at = opening < 0 ? find((tag) => covers(tag, line ?? 0)) : opening;
  const part = (at < 0 ? general : (tagged[at + 1] ?? "")).trim();
  const lines = part.split("\n");
  const codeAt = lines.findLastIndex((line) => !/^ {4}\S/.test(line)) + 1;
  const trimmed = lines.map((line) => line.trim());
  const prose = trimmed.slice(0, codeAt).filter(Boolean).join(" ");
  const hint = [prose, ...trimmed.slice(codeAt)].join("\n");
  return hint.length > LONGEST_HINT ? `${hint.slice(0, LONGEST_HINT)}…` : hint || undefined;
}

function covers(ranges: string, line: number): boolean {
  return ranges.split(",").some((range) => {
    const [from = 0, to = from] = range.split("-").map(Number);
    return line >= from && line <= to;
  });
}
