// If a program that does nothing fails too, then the computer or the limits are at fault.

import { write } from "../base/write.ts";
import type { Case } from "../exercise/cases.ts";
import { findPlainStarter } from "../exercise/starter.ts";
import { describeExit } from "../match/verdict.ts";
import type { Text } from "../messages/message.ts";
import { scratchPath } from "../process/scratch.ts";
import type { Language } from "../solution/language.ts";
import { fromPath } from "../solution/solution.ts";
import { type Runner, tryProgram } from "./trial.ts";

/**
 * Runs the language's plain starter on an empty input, under the case's limits. Returns the reasons
 * why the starter fails, or an empty list.
 */
export async function tryBaseline(
  language: Language,
  { name, limits }: Case,
  runner: Runner,
): Promise<Text[]> {
  const empty = scratchPath("empty");
  write(empty, "");
  const files = { inputFile: empty, outputFile: empty, stamps: new Map() };
  const testCase = { ...files, name, limits, exitCode: 0, comparing: {} };
  const reasons: Text[] = [];
  await tryProgram(fromPath(findPlainStarter(language)), [testCase], runner, {
    async onFailure({ attempt }) {
      if (!attempt || (attempt.run.exit === 0 && !attempt.run.stoppedFor)) return;
      reasons.push({ kind: "any-program-fails", language: language.name });
      reasons.push(describeExit(attempt.run, limits));
    },
  });
  return reasons;
}
