import { isRefusal, Refusal, reasonsOf } from "../base/refusal.ts";
import { writeGolden } from "../catalog/golden-file.ts";
import type { Evidence } from "../judge/judge.ts";
import type { Text } from "../messages/message.ts";
import type { Task } from "./plan.ts";
import { type Result, unjudged } from "./result.ts";

/** Makes a sound run's output the expected one, where that is missing or does not match. */
export function updateCase(result: Result & Task, { run, stdout, stderr }: Evidence): Result {
  const { solution, testCase, ms } = result;
  const { outputFile, errorFile, stamps } = testCase;
  const stale = new Map<string, Buffer>();
  if (stdout || !stamps.get(outputFile)) stale.set(outputFile, run.stdout);
  if (stderr && errorFile) stale.set(errorFile, run.stderr);

  const [updated, reasons]: [string[], Text[]] = [[], []];
  for (const [file, bytes] of stale) {
    try {
      writeGolden(file, bytes);
      updated.push(file);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      reasons.push(`Not updated: ${new Refusal(...reasonsOf(error)).message}.`);
    }
  }
  if (reasons.length === 0) return { ...result, verdict: "pass", updated };
  return { ...unjudged(solution, testCase, new Refusal(...reasons)), ms, updated };
}
