// Compares the variables before and after a step, and finds the changes that the step itself made.

import type { Part, Visit } from "./record.ts";
import type { Change, Step } from "./steps.ts";
import { findChanges, findLastName, findNames, showValue } from "./values.ts";

const ASSIGNMENT = /^(?:const |let |var )?([\p{L}\d_$]+)(?:: [^=]+)? *[-+*/%]*=(?!=)/u;
/** Matches the names that a line of JavaScript declares. */
const DECLARATION =
  /(?<=^(?:export )?(?:const|let) )[^=]*|(?<=^for (?:await )?\((?:const|let) )[^=]*?(?= (?:of|in) )/;

/** The tracer's visits just before a statement and just after it. */
interface Span {
  readonly start: Visit;
  readonly end: Visit;
  /** Whether the statement has raised an exception, or is still running. */
  readonly isUnfinished?: boolean;
}

/** Lists a step's changes, without those that are already shown by the steps of its inner calls. */
export function findOwnChanges(
  step: Step,
  { start, end, isUnfinished }: Span,
  inner: readonly Step[],
): Change[] {
  // Until its declaration has run, a JavaScript variable may hold its value from a loop's last
  // turn.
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
  const findIndex = ({ name }: Change): string | undefined => /(\[[^.]*\])$/.exec(name)?.[1];
  const isSamePlace =
    findLastName(one) === findLastName(other) && findIndex(one) === findIndex(other);
  return isSamePlace && one.before === other.before && one.after === other.after;
}
