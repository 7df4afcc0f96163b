// Decides how many failures each format shows in detail.

import type { NumberedFailure, Report } from "./report.ts";
import { isScreen, type View } from "./view.ts";

/** GitHub shows at most this many annotations for one step. */
export const MOST_ANNOTATIONS = 10;
export const FAILURES_ON_A_PAGE = 3;

/**
 * Whether to show the failure in detail. A screen shows one. A log shows a few, and each failed
 * build.
 */
export function isDetailed(
  { result, all, cases }: NumberedFailure,
  report: Report,
  view: View,
): boolean {
  if (result.outdated) return true;
  return isScreen(view) ? all === 0 : !result.testCase || cases < (report.isStaged ? 1 : 3);
}
