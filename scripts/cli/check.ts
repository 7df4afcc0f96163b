import { EXIT } from "../base/refusal.ts";
import { findSuites, plan } from "../engine/plan.ts";
import { runPlan } from "../engine/run-plan.ts";
import { REPORTERS } from "../report/reporters.ts";
import { count } from "../report/result.ts";
import type { CheckOptions } from "./options.ts";
import { print } from "./print.ts";

export async function check(args: readonly string[], options: CheckOptions): Promise<number> {
  const report = await runPlan(plan(findSuites(args, options), options), options);
  print(await REPORTERS[options.reporter](report));
  return count(report.results).failed > 0 ? EXIT.failed : EXIT.passed;
}
