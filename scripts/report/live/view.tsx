// The live page's interface for `kata open`. The command reports events, and the page shows them.

import { tryOrUndefined } from "../../base/refusal.ts";
import { chooseTask, type Exercise, type Page } from "../../exercise/exercise.ts";
import type { Why } from "../../explain/why/search.ts";
import type { Text, Words } from "../../messages/message.ts";
import { readStudy } from "../html/compare/study.ts";
import { Markdown } from "../html/markdown.tsx";
import { Notes } from "../html/page.tsx";
import { findHeadings } from "../html/prose/headings.ts";
import { isGreen, type Report } from "../report.ts";
import { LinkedFiles } from "./linked-files.tsx";
import { type Frame, renderLivePage, renderPart, State } from "./page.tsx";
import { ResultPane } from "./result.tsx";
import { serve } from "./server.ts";
import { Findings, RefusedSearch } from "./stuck.tsx";

export interface LiveView {
  readonly address: string;
  /** Shows that a check has begun, and removes what was found about the older program. */
  showChecking(): void;
  showReport(report: Report): void;
  showSearching(seconds: number): void;
  showFindings(why: Why): void;
  showSearchRefusal(reasons: readonly Text[]): void;
}

interface Options extends Pick<Frame, "restart"> {
  readonly exercise: Exercise;
  /** The command that starts this page with `--trust`. */
  readonly trustCommand: readonly string[];
  readonly words: Words;
  /** The view calls this function when the learner opens "Stuck?". */
  onStuck(): void;
}

export async function openLiveView(options: Options): Promise<LiveView> {
  const { exercise, restart, trustCommand, words, onStuck } = options;
  const files = new LinkedFiles(words);
  let task = chooseTask(exercise, words.lang);
  let taskHtml = renderTask(task);
  const { address, update } = await serve({
    words,
    render: (parts) => renderLivePage({ title: exercise.name, restart }, parts, words),
    readFile: (name) => files.read(name),
    onStuck,
  });
  update({ task: taskHtml });

  function renderTask(page: Page): string {
    return renderPart(<Markdown {...page} words={words} linkToFile={files.link} />);
  }

  /** Shows a teacher's edits of the task. If the task was removed, its last version stays. */
  function refreshTask(current: Exercise): void {
    task = tryOrUndefined(() => chooseTask(current, words.lang)) ?? task;
    const html = renderTask(task);
    if (html !== taskHtml) update({ task: html });
    taskHtml = html;
  }

  return {
    address,
    showChecking() {
      update({ state: renderPart(<State words={words} />), line: "" });
    },
    showReport(report) {
      if (report.exercise) refreshTask(report.exercise);
      const headings = findHeadings(task.text);
      const solutions = report.standings.map(({ solution }) => solution);
      // A study shows our answer, so it is only for a solution that passes.
      const study = isGreen(report) ? readStudy(report.exercise, solutions, words.lang) : undefined;
      update({
        state: renderPart(<State report={report} words={words} />),
        report: renderPart(<ResultPane {...{ report, headings, study, words }} />),
      });
    },
    showSearching(seconds) {
      const notes = [{ kind: "live-searching", seconds } as const];
      update({ line: renderPart(<Notes notes={notes} words={words} />) });
    },
    showFindings(why) {
      update({ line: renderPart(<Findings {...{ why, trustCommand, words }} />) });
    },
    showSearchRefusal(reasons) {
      update({ line: renderPart(<RefusedSearch {...{ reasons, trustCommand, words }} />) });
    },
  };
}
