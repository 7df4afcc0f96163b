import { findSuites, plan } from "../check/plan.ts";
import { runPlan } from "../check/run-plan.ts";
import { EXIT } from "../project/refusal.ts";
import { print } from "../report/print.ts";
import { REPORTERS } from "../report/reporters.ts";
import { count } from "../report/result.ts";
import type { CheckOptions } from "./options.ts";

export async function check(args: readonly string[], options: CheckOptions): Promise<number> {
  const report = await runPlan(plan(findSuites(args, options), options), options);
  print(await REPORTERS[options.reporter](report));
  return count(report.results).failed > 0 ? EXIT.failed : EXIT.passed;
}
