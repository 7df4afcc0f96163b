import { shortPath } from "../base/paths.ts";
import { isRefusal } from "../base/refusal.ts";
import { excerptErrors } from "../judge/excerpt.ts";
import type { Failure } from "../judge/explain.ts";
import type { Builds } from "../solutions/build.ts";
import { CompileError } from "../solutions/language.ts";
import type { Solution } from "../solutions/solution.ts";
import { isOneOfSeveral } from "../solutions/sources.ts";
import { type Result, unjudged } from "./result.ts";

/**
 * Builds the solution, and gives a result only if that fails. A solution that is checked among
 * others cannot refuse the whole job.
 */
export async function tryToBuild(
  solution: Solution,
  builds: Builds,
  isAlone: boolean,
): Promise<Result | undefined> {
  try {
    const built = await builds.of(solution);
    if (!(built instanceof CompileError)) return undefined;
    const failure = explainBuild(solution, built);
    return { name: "build", solution, verdict: "compile-error", ms: 0, failure };
  } catch (error) {
    if (isAlone || !isRefusal(error)) throw error;
    return unjudged(solution, undefined, error);
  }
}

function explainBuild(solution: Solution, error: CompileError): Failure {
  const { source, language } = "source" in solution ? solution : {};
  return {
    summary: [{ kind: "does-not-compile" }],
    advice: [
      source && language && isOneOfSeveral(source, language)
        ? { kind: "only-one-file-built", folder: shortPath(source.root) }
        : { kind: "first-error-first" },
    ],
    compiler: excerptErrors(error.message, source?.root),
  };
}
