import { visible } from "../../exercises/shared/visible.ts";
import type { Difference } from "../engine/attempt.ts";
import { showFailure, showHeading } from "./failure.ts";
import { toJson } from "./json.ts";
import type { Failure } from "./result.ts";
import { type Paint, page } from "./style.ts";

/** What `kata compare` found. A failure without a difference is a solution that does not build. */
export interface ComparisonReport {
  readonly seed: number;
  readonly runs: number;
  readonly difference?: Difference;
  readonly failure?: Failure;
  readonly outOfTime?: boolean;
  /** The input file of the case that `--save` wrote. */
  readonly saved?: string;
}

export function prettyComparison(report: ComparisonReport, paint: Paint): string {
  const { seed, runs, difference, failure, outOfTime, saved } = report;
  const tried = `${runs} ${runs === 1 ? "input" : "inputs"} (seed ${seed})`;
  if (!failure) return page([paint("green", `No difference in ${tried}.`)]);
  return page([
    difference
      ? showHeading("the smallest input found", difference.verdict, paint)
      : showHeading("build", "compile-error", paint),
    ...showFailure(failure, paint),
    "",
    ...(outOfTime ? ["Shrinking ran out of time, so a smaller input may exist."] : []),
    ...(saved ? [`Saved as ${visible(saved)}`] : []),
    paint(
      "red",
      difference ? `A difference after ${tried}.` : `Nothing was compared (seed ${seed}).`,
    ),
  ]);
}

export function jsonComparison({
  seed,
  runs,
  difference,
  failure,
  outOfTime,
  saved,
}: ComparisonReport): string {
  return toJson({
    seed,
    runs,
    difference: difference
      ? {
          input: difference.input,
          expected: String(difference.expected.stdout),
          actual: String(difference.run.stdout),
          verdict: difference.verdict,
          outOfTime,
          saved,
        }
      : null,
    compileError: failure?.compiler?.join("\n"),
  });
}
