import { visible } from "../../../exercises/shared/visible.ts";
import { someOf } from "../../base/words.ts";
import type { Result } from "../../engine/result.ts";
import { cutEnd, rowsOf } from "../layout.ts";
import { count, hasSeveral, lastLine, type Report } from "../report.ts";
import { firstFailure, inFewWords, isDone, standingsOf } from "../standings.ts";
import { isScreen, page, type View } from "../view.ts";
import { showFailure, showHeading } from "./failure.ts";
import { paragraphs, showOffers, showSentences, showUpdates } from "./notes.ts";
import { hasFinished, showProgress } from "./progress.ts";
import { type Cell, shortNames, showTable } from "./table.ts";

const MOST_DETAILED = 3;
/** For the heading, and for a note or a list of other failures that only the end can bring. */
const SPARE_ROWS = 3;

/** The report of `check` for a person, told as the results come. */
export class Narrator {
  readonly #report: Report;
  readonly #view: View;
  readonly #failing = new Set<string>();
  #detailed = 0;
  #endsInList = false;

  constructor(report: Report, view: View) {
    this.#report = report;
    this.#view = view;
  }

  /** What there is to say of the latest result. A screen gets one failure, and a log gets all. */
  tell(result: Result): string {
    const { name, solution, verdict, failure, testCase } = result;
    if (!failure) return "";
    const [report, view] = [this.#report, this.#view];
    const isFirst = this.#failing.size === 0;
    const isFirstOfSolution = !this.#failing.has(solution.label);
    this.#failing.add(solution.label);
    if (isScreen(view) && !isFirst) return "";

    const several = hasSeveral(report);
    const heading = showHeading(
      several || !testCase ? `${name} (${solution.label})` : name,
      verdict,
      view,
    );
    // However many solutions do not build, each one's reason is shown.
    if (testCase && this.#detailed++ >= MOST_DETAILED) {
      if (several && !isFirstOfSolution) return "";
      this.#endsInList = true;
      return page([heading]);
    }
    const ending = several || !isScreen(view) ? 0 : rowsOf(this.#ending(), view.columns);
    const rows = view.rows - SPARE_ROWS - ending + (report.isGuided ? 1 : 0);
    const details = showFailure(failure, { ...view, rows: rows - 1 }, report.rerun(result));
    return page([heading, ...details, ""]);
  }

  end(): string {
    return page([...(this.#endsInList ? [""] : []), ...this.#otherFailures(), ...this.#ending()]);
  }

  #otherFailures(): string[] {
    const [report, view] = [this.#report, this.#view];
    if (!isScreen(view) || report.isGuided || hasSeveral(report)) return [];
    const names = report.results
      .filter(({ failure }) => failure)
      .map(({ name }) => name)
      .slice(1);
    if (names.length === 0) return [];
    return [cutEnd(visible(`${names.length} more failed: ${someOf(names, 10)}`), view.columns)];
  }

  #ending(): string[] {
    const [report, view] = [this.#report, this.#view];
    const [standing] = hasSeveral(report) ? [] : standingsOf(report);
    const isLearners = standing && standing.solution.kind !== "reference";
    const isGreen = count(report.results).failed === 0 && report.faults.length === 0;
    const progress = isLearners ? showProgress(standing, report.stages, view) : [];
    const notes = showSentences(report.notes, view);
    const offers = showOffers(report.offers, view);
    const last = view.paint(isGreen ? "green" : "red", lastLine(report));
    if (!standing) return paragraphs(showClass(report, view), [...notes, ...offers], [last]);
    if (!isGreen || (!isLearners && offers.length > 0))
      return paragraphs(showUpdates(report), [...notes, ...progress, ...offers, last]);
    return paragraphs(progress, offers, [...showUpdates(report), ...notes], [last]);
  }
}

function showClass(report: Report, view: View): string[] {
  const standings = standingsOf(report);
  const names = shortNames(standings.map(({ solution }) => visible(solution.label)));
  const hasStages = report.stages.length > 0;
  const rows = standings.map((standing, at): Cell[] => {
    const { passed, total, stage = "-" } = standing;
    const failure = firstFailure(standing);
    return [
      names[at] as string,
      [
        isDone(standing) ? "green" : "red",
        `${String(passed).padStart(String(total).length)}/${total}`,
      ],
      ...(hasStages ? [hasFinished(standing) ? "done" : `${stage}/${report.stages.length}`] : []),
      failure ? visible(inFewWords(failure)) : "",
    ];
  });
  return showTable(
    ["solution", "passed", ...(hasStages ? ["stage"] : []), "first failure"],
    rows,
    view,
  );
}

export function prettyCheck(report: Report, view: View): string {
  const narrator = new Narrator(report, view);
  return report.results.map((result) => narrator.tell(result)).join("") + narrator.end();
}
