// Short forms of a result, a name and a time, which all formats share.

import { listReasons } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import type { Result } from "../engine/job.ts";
import type { Text } from "../messages/message.ts";

const SHORT_VERDICTS = {
  timeout: "in-short-timeout",
  "output-limit": "in-short-flood",
  "memory-limit": "in-short-memory",
  "wrong-exit": "in-short-exit",
} as const;

export function describeBriefly({ name: path, verdict, error, testCase }: Result): Text {
  // The stage already says where the case belongs, so the case's folder is left out.
  const name = testCase?.stage ? path.slice(path.lastIndexOf("/") + 1) : path;
  if (verdict === "compile-error") return { kind: "in-short-no-build" };
  if (verdict === "error") return listReasons(error)[0] ?? verdict;
  return verdict === "pass" || verdict === "wrong-output"
    ? name
    : { kind: SHORT_VERDICTS[verdict], name };
}

/**
 * Makes hidden characters visible, except the joiners and direction signs that Arabic and Persian
 * names need.
 */
export function showName(text: string): string {
  return text.replace(/[^\u200c-\u200f]+/g, visible);
}

export function roundToTenths(ms: number | undefined): number | null {
  return ms === undefined ? null : Math.round(ms * 10) / 10;
}
