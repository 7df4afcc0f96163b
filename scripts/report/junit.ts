// The report of `check` as JUnit XML.

import { create } from "xmlbuilder2";
import { visible } from "../base/text.ts";
import type { Result } from "../engine/job.ts";
import { countResults } from "../engine/standing.ts";
import { formatDetails } from "./failure/text.ts";
import { countTotals, listSkipped, type Report } from "./report.ts";
import { sayOnOneLine, type View } from "./view.ts";

/** Makes one suite for each solution. */
export function renderJunit(report: Report, view: View): string {
  const skippedCount = countTotals(report).skipped;
  // Jenkins's schema allows `skipped` on a suite, and not on the root.
  const all = { ...makeSuiteAttributes("kata", report.results, skippedCount), skipped: undefined };
  const root = create({ encoding: "UTF-8" }).ele("testsuites", all);
  for (const standing of report.standings) {
    const { results, solution } = standing;
    const notRun = listSkipped(report, standing);
    const suite = root.ele(
      "testsuite",
      makeSuiteAttributes(solution.label, results, notRun.length),
    );
    // Jenkins would take all before the last dot for a package, and call main.py's class "py".
    const classname = escapeAmpersands(visible(solution.label).replaceAll(".", "_"));
    const add = (name: string, ran: Result[]): typeof suite =>
      suite.ele("testcase", {
        name: escapeAmpersands(visible(name)),
        classname,
        time: sumSeconds(ran),
      });
    for (const result of results) {
      const testcase = add(result.name, [result]);
      const shown = report.shown.get(result);
      if (!shown) continue;
      const message = escapeAmpersands(sayOnOneLine(view.words, ...shown.failure.summary));
      const details = escapeAmpersands(formatDetails(shown, view));
      testcase.ele("failure", { type: result.verdict, message }).txt(details);
    }
    for (const { name } of notRun) add(name, []).ele("skipped");
  }
  // CI may judge by this file alone, so a check that was cut short must not look green.
  if (report.faults.length > 0)
    root
      .att({ tests: report.results.length + skippedCount + 1, errors: 1 })
      .ele("testsuite", { ...makeSuiteAttributes("kata", [], 0), tests: 1, errors: 1 })
      .ele("testcase", { name: "check", classname: "kata", time: sumSeconds([]) })
      .ele("error", { message: escapeAmpersands(sayOnOneLine(view.words, ...report.faults)) });
  return `${root.end({ prettyPrint: true }).replaceAll("##[", "##&#91;")}\n`;
}

/** Escapes each `&`, because xmlbuilder2 skips an `&` that looks like the start of an entity. */
function escapeAmpersands(text: string): string {
  return text.replaceAll("&", "&amp;");
}

function makeSuiteAttributes(name: string, results: readonly Result[], skipped: number): object {
  return {
    name: escapeAmpersands(visible(name)),
    tests: results.length + skipped,
    failures: countResults(results).failed,
    errors: 0,
    skipped,
    time: sumSeconds(results),
  };
}

function sumSeconds(results: readonly Result[]): string {
  return (results.reduce((sum, { ms }) => sum + ms, 0) / 1000).toFixed(3);
}
