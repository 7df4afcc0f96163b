// Which of the differences between two visits belong to the step that lies between them.

import type { Part, Visit } from "./record.ts";
import type { Change, Step } from "./steps.ts";
import { findChanges, findLastName, findNames, showValue } from "./values.ts";

const ASSIGNMENT = /^(?:const |let |var )?([\p{L}\d_$]+)(?:: [^=]+)? *[-+*/%]*=(?!=)/u;
/** The names that a line of JavaScript declares. */
const DECLARATION =
  /(?<=^(?:export )?(?:const|let) )[^=]*|(?<=^for (?:await )?\((?:const|let) )[^=]*?(?= (?:of|in) )/;

interface Span {
  readonly start: Visit;
  readonly end: Visit;
  /** Whether the statement has raised an exception, or is still running. */
  readonly isUnfinished?: boolean;
}

/** What a step changed, without what the steps inside it have shown. */
export function findOwnChanges(
  step: Step,
  { start, end, isUnfinished }: Span,
  inner: readonly Step[],
): Change[] {
  // Until its declaration has run, a JavaScript variable may hold its value from a loop's last turn.
  const declared = findNames(DECLARATION.exec(step.text)?.[0] ?? "");
  const before = start.variables.filter(([name]) => !declared.includes(name));
  const named = isUnfinished && declared.length > 0 ? [] : findNames(step.text);
  const known = new Set([...named, ...before.map(([name]) => name)]);
  const after = end.variables.filter(([name]) => known.has(name));

  const shown = inner.flatMap(({ changes }) => changes);
  const changes: Change[] = [];
  // One change can be seen under several names, such as `self.health` and `hero.health`.
  for (const change of findChanges(before, after)) {
    const isPart = /[.[]/.test(change.name);
    const others = isPart ? [...shown, ...changes] : shown.filter(({ before }) => before);
    if (!others.some((other) => isSameChange(change, other))) changes.push(change);
  }
  if (changes.length > 0 || isUnfinished) return changes;
  // An assignment that changed nothing still has a result.
  const target = ASSIGNMENT.exec(step.text)?.[1];
  return end.variables.filter(([name]) => name === target).map(showVariable);
}

export function showVariable([name, value]: Part): Change {
  return { name, after: showValue(value) };
}

function isSameChange(one: Change, other: Change): boolean {
  const index = ({ name }: Change): string | undefined => /(\[[^.]*\])$/.exec(name)?.[1];
  const isSamePlace = findLastName(one) === findLastName(other) && index(one) === index(other);
  return isSamePlace && one.before === other.before && one.after === other.after;
}
