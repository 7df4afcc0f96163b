import xmlbuilder from "xmlbuilder";
import { visible } from "../../exercises/shared/visible.ts";
import { showFailure } from "./failure.ts";
import { count, type Report, type Result, seconds } from "./result.ts";
import { plain } from "./style.ts";

/** One suite for each solution. XML cannot hold most control characters, even escaped. */
export function junit({ results, solutions }: Report): string {
  const root = xmlbuilder
    .create("testsuites", { encoding: "UTF-8" })
    .attribute(figures("kata", results));
  for (const solution of solutions) {
    const own = results.filter((result) => result.solution === solution);
    const suite = root.element("testsuite", figures(solution, own));
    for (const result of own) {
      const { name, verdict, failure } = result;
      const testcase = suite.element("testcase", {
        name: visible(name),
        classname: visible(solution),
        time: time([result]),
      });
      if (!failure) continue;
      const details = showFailure(failure, plain).join("\n");
      testcase.element("failure", { type: verdict, message: failure.summary }, details);
    }
  }
  return `${root.end({ pretty: true }).replaceAll("##[", "##&#91;")}\n`;
}

function figures(name: string, results: readonly Result[]): object {
  return {
    name: visible(name),
    tests: results.length,
    failures: count(results).failed,
    errors: 0,
    time: time(results),
  };
}

function time(results: readonly Result[]): string {
  return seconds(results).toFixed(3);
}
