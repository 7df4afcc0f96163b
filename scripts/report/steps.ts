// The words for a program's steps, which a terminal and a page share.

import { visible } from "../base/text.ts";
import type { Fold, Step, Steps } from "../explain/steps/steps.ts";
import type { Message, Text } from "../messages/message.ts";

export function describeStart({ input, caseName }: Steps): Message {
  if (!input) return { kind: "steps-for-case", name: caseName };
  return { kind: input.first < input.last ? "steps-for-lines" : "steps-for-line", ...input };
}

export function describeEnd({ ending, printed, expected }: Steps): readonly Text[] {
  if (ending.length > 0) return ending;
  if (printed === undefined) return [{ kind: "steps-printed-no-more", expected: expected ?? "" }];
  if (expected === undefined) return [{ kind: "steps-printed-extra", printed }];
  // Two lines that read the same differ in their line ends.
  if (printed === expected) return [{ kind: "only-whitespace" }];
  return [{ kind: "steps-printed", printed, expected }];
}

export function describeFold({ count }: Fold): Message {
  return count === undefined ? { kind: "steps-passed-over" } : { kind: "steps-folded", count };
}

/**
 * Lists what a step did. Effects share a line with code, so they look like code in every language.
 */
export function describeEffects({ test, changes, returned }: Step): string[] {
  const effects = changes.map(({ name, before, after }) =>
    before === undefined ? `${name} = ${after}` : `${name}: ${before} → ${after}`,
  );
  if (test !== undefined) effects.unshift(String(test));
  if (returned !== undefined) effects.push(`return ${returned}`);
  return effects.map(visible);
}

export function showCode({ text }: Step): string {
  return visible(text.replaceAll("\t", " "));
}
