/** `[output line 3]` or `[output lines 2-4, 6]`, at the start of a line of a hint. */
const TAG = /^\[output lines? ([\d, -]+)\]/m;
const LONGEST_HINT = 2000;

/**
 * The part of a hint that is about this line of the expected output, or else its untagged part.
 * It is one line, unless it ends with code: a line that is indented by four spaces.
 */
export function hintFor(text: string, line: number | undefined): string | undefined {
  const [general = "", ...tagged] = text.split(TAG);
  const at = tagged.findIndex((part, index) => index % 2 === 0 && covers(part, line ?? 0));
  const part = (at < 0 ? general : (tagged[at + 1] ?? "")).trim();
  const hint = part.replace(/\s*\n\s*/g, (gap, at) =>
    gap.endsWith("\n    ") && !part.includes("\n", at + gap.length) ? "\n" : " ",
  );
  return hint.length > LONGEST_HINT ? `${hint.slice(0, LONGEST_HINT)}…` : hint || undefined;
}

function covers(ranges: string, line: number): boolean {
  return ranges.split(",").some((range) => {
    const [from = 0, to = from] = range.split("-").map(Number);
    return line >= from && line <= to;
  });
}
