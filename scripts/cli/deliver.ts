// Sends a report to standard output and to its files, and says how the command ends.

import { accessSync, appendFileSync, constants } from "node:fs";
import { dirname, resolve } from "node:path";
import { isFolder } from "../base/paths.ts";
import { EXIT, Refusal, reasonsOf } from "../base/refusal.ts";
import { isStream, replaceFile } from "../base/write.ts";
import type { Result } from "../engine/result.ts";
import { FORMATS, type FormatName } from "../report/formats.ts";
import { Narrator } from "../report/pretty/check.ts";
import type { Report } from "../report/report.ts";
import { LOG } from "../report/view.ts";
import { mainFileOf } from "../solutions/solution.ts";
import { complain } from "./complain.ts";
import type { Output } from "./settings.ts";
import { print, viewOf } from "./terminal.ts";

export class Delivery {
  readonly #report: Report;
  readonly #format: FormatName;
  readonly #files: Required<Output>[];
  readonly #narrator: Narrator | undefined;
  #isInterrupted = false;

  /** Refuses a file that could not be written now, while there is no result to lose. */
  constructor(report: Report, outputs: readonly Output[] = []) {
    this.#report = report;
    this.#format = outputs.findLast(({ file }) => file === undefined)?.format ?? "pretty";
    this.#files = outputs.filter((output): output is Required<Output> => output.file !== undefined);
    if (this.#files.length > 0) checkFiles(this.#files, report);
    const isTold = this.#format === "pretty" && !report.comparing;
    this.#narrator = isTold ? new Narrator(report, viewOf(process.stdout)) : undefined;
  }

  add(result: Result): void {
    this.#report.results.push(result);
    if (this.#narrator) print(this.#narrator.tell(result));
  }

  /** Does the work. If that is cut short, what it has found so far is still reported. */
  async collect(work: () => Promise<void>, interrupted: AbortSignal): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#isInterrupted = interrupted.aborted;
      this.#report.faults.push(
        ...(interrupted.aborted ? ["interrupted before the end"] : reasonsOf(error)),
      );
    }
  }

  /** Gives the exit status. */
  async finish(): Promise<number> {
    const report = this.#report;
    const results = report.comparing?.results ?? report.results;
    if (report.faults.length > 0) complain(report.faults);
    let isLost = false;
    for (const send of results.length > 0 || this.#isInterrupted ? this.#sendings() : []) {
      await send().catch((error) => {
        complain(reasonsOf(error));
        isLost = true;
      });
    }
    if (this.#isInterrupted) return EXIT.interrupted;
    const isUnjudged = results.some(({ verdict }) => verdict === "error");
    if (isLost || isUnjudged || report.faults.length > 0) return EXIT.refused;
    return results.some(({ failure }) => failure) ? EXIT.failed : EXIT.passed;
  }

  /** Each is tried, whatever becomes of the others. */
  *#sendings(): Generator<() => Promise<void>> {
    const report = this.#report;
    const pages: string[] = [];
    for (const { format, file } of this.#files) {
      yield async () => {
        replaceFile(file, (await FORMATS[format].load())(report, LOG));
        if (format === "html") pages.push(`Wrote ${file}. Open it in a browser.`);
      };
    }
    if (this.#format === "pretty") report.notes.push(...pages);
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary && [this.#format, ...this.#files.map(({ format }) => format)].includes("github")) {
      yield async () =>
        appendFileSync(summary, (await import("../report/github.ts")).githubSummary(report));
    }
    yield async () =>
      print(
        this.#narrator?.end() ??
          (await FORMATS[this.#format].load())(report, viewOf(process.stdout)),
      );
  }
}

function checkFiles(outputs: readonly Required<Output>[], { solutions, tasks }: Report): void {
  const inputs = [
    solutions.map(mainFileOf),
    tasks.map(({ testCase }) => [...testCase.stamps.keys()]),
  ].flat(2);
  const taken = new Set(inputs.map((file) => file && resolve(file)));
  for (const { file } of outputs) {
    if (taken.has(resolve(file)))
      throw new Refusal(
        `cannot write a report to ${file}: it is a solution, a case or another report`,
      );
    if (isFolder(file) || !isFolder(dirname(file)))
      throw new Refusal(
        `cannot write a report to ${file}: expected a file in a folder that exists`,
      );
    if (!isStream(file)) accessSync(dirname(file), constants.W_OK);
    taken.add(resolve(file));
  }
}
