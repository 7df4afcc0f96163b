import { visible } from "../../base/text.ts";
import { someOf } from "../../base/words.ts";
import type { Result } from "../../engine/result.ts";
import { cutEnd, rowsOf } from "../layout.ts";
import { count, hasSeveral, isOurReference, lastLine, type Report } from "../report.ts";
import { firstFailure, inFewWords, isDone, standingsOf } from "../standings.ts";
import { isScreen, page, type View } from "../view.ts";
import { showFailure, showHeading } from "./failure.ts";
import { paragraphs, showOffers, showSentences, showUpdates } from "./notes.ts";
import { hasFinished, showPraise, showProgress } from "./progress.ts";
import { type Cell, shortNames, showTable } from "./table.ts";

const MOST_DETAILED = 3;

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
    // A learner fixes one thing at a time. However many solutions do not build, each reason is shown.
    if (testCase && this.#detailed++ >= (report.isGuided ? 1 : MOST_DETAILED)) {
      if (several && !isFirstOfSolution) return "";
      this.#endsInList = true;
      return page([heading]);
    }
    // Good news comes first, or it would be lost under the failure.
    const praise = isFirst && testCase ? this.#aboutStages(showPraise) : [];
    const around = [...praise, heading, "", ...(several || !isScreen(view) ? [] : this.#ending())];
    // The end may still bring a note, and without stages, a list of the other failures.
    const rows = view.rows - rowsOf(around, view.columns) - (report.isGuided ? 1 : 2);
    const details = showFailure(failure, { ...view, rows }, report.rerun(result));
    return page([...praise, heading, ...details, ""]);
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

  /** Stages are for one learner's solution. */
  #aboutStages(show: typeof showProgress): string[] {
    const report = this.#report;
    const [standing] = hasSeveral(report) || isOurReference(report) ? [] : standingsOf(report);
    return standing ? show(standing, report.stages, this.#view) : [];
  }

  #ending(): string[] {
    const [report, view] = [this.#report, this.#view];
    const isGreen = count(report.results).failed === 0 && report.faults.length === 0;
    const progress = this.#aboutStages(showProgress);
    const [updates, notes] = [showUpdates(report), showSentences(report.notes, view)];
    const offers = showOffers(report.offers, view);
    const last = view.paint(isGreen ? "green" : "red", lastLine(report));
    if (hasSeveral(report))
      return paragraphs(showClass(report, view), [...notes, ...offers], [last]);
    if (!isGreen) return paragraphs(updates, [...notes, ...progress, ...offers, last]);
    if (isOurReference(report) && offers.length > 0)
      return [...notes, ...offers.map((line) => view.paint("yellow", line)), last];
    return paragraphs(
      [...progress, ...this.#aboutStages(showPraise)],
      offers,
      [...updates, ...notes],
      [last],
    );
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
