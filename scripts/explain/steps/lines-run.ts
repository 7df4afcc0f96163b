// The lines that a failing case ran. An edit to any other line cannot mend that case.

import type { Result } from "../../engine/job.ts";
import type { Entry } from "./record.ts";
import { isTraceable, readOwnFiles, traceCase } from "./trace.ts";

/** With no budget, a tracer records each line's first visit, and then lets the line run freely. */
const FIRST_VISITS = {
  earlier: 0,
  from: 0,
  until: Number.MAX_SAFE_INTEGER,
  budget: 0,
  hasValues: false,
};

/**
 * Returns the numbers of the lines that ran, by each file's full path, or undefined if the case
 * cannot be traced. A line that holds no statement of its own, such as an `else`, counts as run.
 * The result must still have its attempt and its build.
 */
export async function findLinesRun(
  result: Result,
  cancel?: AbortSignal,
): Promise<ReadonlyMap<string, ReadonlySet<number>> | undefined> {
  if (!isTraceable(result)) return undefined;
  const files = readOwnFiles(result);
  const trace = await traceCase(result, files, FIRST_VISITS, cancel);
  if (!trace?.entries.some(({ kind }) => kind === "line")) return undefined;
  return new Map(
    files.map(({ path, text }, file) => {
      const entries = trace.entries.filter((entry) => "file" in entry && entry.file === file);
      return [path, findInFile(entries, text.split("\n").length)];
    }),
  );
}

function findInFile(entries: readonly Entry[], lineCount: number): Set<number> {
  const visited = new Set(
    entries.flatMap((entry) => ("frame" in entry ? [entry.line, entry.header] : [])),
  );
  const lines = new Set(Array.from({ length: lineCount }, (_, at) => at + 1));
  for (const entry of entries) {
    if (entry.kind !== "file") continue;
    for (const [first, last] of entry.statements) {
      if (visited.has(first)) continue;
      for (let line = first; line <= last; line++) lines.delete(line);
    }
  }
  return lines;
}
