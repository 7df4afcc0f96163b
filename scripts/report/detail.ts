// How many failures each format shows in detail.

import type { Report, Turn } from "./report.ts";
import { isScreen, type View } from "./view.ts";

/** GitHub shows no more than these for one step. */
export const MOST_ANNOTATIONS = 10;
export const FAILURES_ON_A_PAGE = 3;

/** A screen gets one failure. A log gets a few, and each build that fails. */
export function isDetailed({ result, all, cases }: Turn, report: Report, view: View): boolean {
  if (result.outdated) return true;
  return isScreen(view) ? all === 0 : !result.testCase || cases < (report.isStaged ? 1 : 3);
}
