/** An input with this header, the count, and that many actions, which go round the cycle. */
export function repeatActions(
  header: readonly string[],
  cycle: readonly string[],
  count: number,
): string {
  const actions = Array.from({ length: count }, (_, at) => cycle[at % cycle.length]);
  return `${[...header, count, ...actions].join("\n")}\n`;
}
