// The few words and figures that every format has for a result, a name or a time.

import { listReasons } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import type { Result } from "../engine/job.ts";
import type { Text } from "../messages/message.ts";

const IN_SHORT = {
  timeout: "in-short-timeout",
  "output-limit": "in-short-flood",
  "memory-limit": "in-short-memory",
  "wrong-exit": "in-short-exit",
} as const;

export function inFewWords({ name: path, verdict, error, testCase }: Result): Text {
  // A stage says where the case belongs, so its folder need not.
  const name = testCase?.stage ? path.slice(path.lastIndexOf("/") + 1) : path;
  if (verdict === "compile-error") return { kind: "in-short-no-build" };
  if (verdict === "error") return listReasons(error)[0] ?? verdict;
  return verdict === "pass" || verdict === "wrong-output"
    ? name
    : { kind: IN_SHORT[verdict], name };
}

/** Joiners and direction signs are part of how Arabic and Persian names are spelled. */
export function showName(text: string): string {
  return text.replace(/[^\u200c-\u200f]+/g, visible);
}

export function inTenths(ms: number | undefined): number | null {
  return ms === undefined ? null : Math.round(ms * 10) / 10;
}
