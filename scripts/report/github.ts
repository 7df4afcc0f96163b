import { visible } from "../../exercises/shared/visible.ts";
import { showFailure } from "./failure.ts";
import { showNotes } from "./pretty.ts";
import { type Report, totals } from "./result.ts";
import { page, plain } from "./style.ts";

/** One GitHub Actions annotation for each failure. */
export function github(report: Report): string {
  const annotations = report.results.flatMap(({ name, solution, verdict, file, failure }) => {
    if (!failure) return [];
    const title = `${name} (${solution}): ${verdict}`;
    const message = showFailure(failure, plain).join("\n").trimStart();
    return `::error file=${property(file)},title=${property(title)}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
  });
  return page([...annotations, ...showNotes(report), totals(report.results)]);
}

function property(text: string): string {
  return visible(text).replace(/[%:,]/g, encodeURIComponent);
}
