import { shortPath } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { excerptErrors } from "../judge/excerpt.ts";
import type { Builds } from "../solutions/build.ts";
import { CompileError } from "../solutions/language.ts";
import type { Solution } from "../solutions/solution.ts";
import { isOneOfSeveral } from "../solutions/sources.ts";
import { type Failure, type Result, unjudged } from "./result.ts";
import type { Runner } from "./trial.ts";

/**
 * Builds the solution, or gives the result that says why not. A solution that is checked among
 * others cannot refuse the whole job.
 */
export async function prepare(
  solution: Solution,
  builds: Builds,
  isAlone: boolean,
): Promise<Runner | Result> {
  const base = { name: "build", solution, ms: 0 };
  try {
    const built = await builds.of(solution);
    if (!(built instanceof CompileError)) return { solution, built };
    return { ...base, verdict: "compile-error", failure: compileFailure(solution, built) };
  } catch (error) {
    if (isAlone || !(error instanceof Refusal)) throw error;
    return unjudged(base, error.reasons);
  }
}

function compileFailure(solution: Solution, error: CompileError): Failure {
  const { source, language } = "source" in solution ? solution : {};
  return {
    summary: "It does not compile, so nothing was run.",
    advice:
      source && language && isOneOfSeveral(source, language)
        ? [
            `Only this file was built. To build those beside it too, name the folder: ${shortPath(source.root)}`,
          ]
        : ["Fix the first error first. The mistake may be on the line above it."],
    compiler: excerptErrors(error.message, source?.root),
  };
}
