// Turns a tracer's record into steps. A step's effects show at the next visit of the same call.

import { shortenPath } from "../../base/paths.ts";
import { findOwnChanges, showVariable } from "./changes.ts";
import type { Entry, Visit } from "./record.ts";
import { findScriptStatementEnd, judgePythonTest, judgeScriptTest } from "./statements.ts";
import type { Fold, Step } from "./steps.ts";
import type { OwnFile } from "./trace.ts";
import { findNames, showValue } from "./values.ts";

/** A step, with the facts that `choose.ts` needs. */
export interface TracedStep extends Step {
  /** How many lines had been printed when the step began. */
  readonly printed: number;
  /** Whether the step is the first line of a function, which sets the parameters. */
  readonly isHeader: boolean;
  /** Whether the step's line came from the starter. */
  readonly isGiven: boolean;
}

export type TracedRow = TracedStep | (Fold & Pick<TracedStep, "printed">);

export interface TracedFile extends OwnFile {
  readonly givenLines: ReadonlySet<number>;
}

interface Call {
  readonly frame: string;
  readonly number: number;
  /** The statement that this call is running: its first visit, and the index of its row. */
  running?: { readonly visit: Visit; readonly index: number };
}

/** Matches a line that only defines or imports a name, or that opens or closes a block. */
const DECLARATION =
  /^(?:export )?(?:default )?(?:async )?(?:def|class|function|import|from)\b|^(?:@|try:|["']{3}|[})\]]+;?$)/;

/** The fields of a JavaScript class are set in a call that has the class for its first line. */
const CLASS = /^(?:export )?class\b/;

/** Returns a row for each statement that ran, and a fold for each gap in the record. */
export function replay(
  entries: readonly Entry[],
  files: readonly TracedFile[],
  isPython: boolean,
): TracedRow[] {
  const player = new Player(files, isPython);
  for (const entry of entries) player.play(entry);
  return player.rows.filter(
    (row) => row.kind === "fold" || !(row.isHeader ? CLASS : DECLARATION).test(row.text),
  );
}

class Player {
  readonly rows: TracedRow[] = [];
  readonly #files: readonly TracedFile[];
  readonly #isPython: boolean;
  readonly #lines: readonly (readonly string[])[];
  /** The last line of each statement, by its file and its first line. */
  readonly #lastLines = new Map<string, number>();
  readonly #stack: Call[] = [];
  #calls = 0;
  #printed = 0;

  constructor(files: readonly TracedFile[], isPython: boolean) {
    this.#files = files;
    this.#isPython = isPython;
    this.#lines = files.map(({ text }) => text.replace(/^\ufeff/, "").split(/\r\n?|\n/));
  }

  play(entry: Entry): void {
    switch (entry.kind) {
      case "output":
        this.#printed = entry.lines;
        break;
      case "gap":
        this.#skip();
        break;
      case "file":
        // Node's inspector knows only where a statement starts, and not where it ends.
        if (!this.#isPython) break;
        for (const [first, last] of entry.statements)
          this.#lastLines.set(`${entry.file}:${first}`, last);
        break;
      default:
        if (!this.#isInline(entry)) this.#visit(this.#placeReturn(entry));
    }
  }

  /** Forgets the running statements, because any line in the gap may have made the next changes. */
  #skip(): void {
    for (const call of this.#stack) call.running = undefined;
    if (this.rows.at(-1)?.kind !== "fold") this.rows.push({ kind: "fold", printed: this.#printed });
  }

  #findLastLine(file: number, line: number): number {
    const key = `${file}:${line}`;
    const last = this.#lastLines.get(key) ?? findScriptStatementEnd(this.#lines[file] ?? [], line);
    this.#lastLines.set(key, last);
    return last;
  }

  /** Whether the second visit is inside the statement that the first visit began. */
  #holds({ file, line }: Visit, other: Visit): boolean {
    return (
      other.file === file && other.line >= line && other.line <= this.#findLastLine(file, line)
    );
  }

  /**
   * Whether the visit is in a one-line callback, which counts as a part of its caller's statement.
   */
  #isInline(visit: Visit): boolean {
    const caller = this.#stack.at(-1)?.running?.visit;
    if (!caller || caller.frame === visit.frame || visit.header !== visit.line) return false;
    return this.#holds(caller, visit);
  }

  /**
   * Moves a visit up to its `return`.
   * In tsx's code, the last `return` is placed at the brace below.
   */
  #placeReturn(visit: Visit): Visit {
    const [above = "", text = ""] = this.#lines[visit.file]?.slice(visit.line - 2) ?? [];
    const hasResult = visit.returned !== undefined && visit.returned !== "undefined";
    const isBelow = hasResult && text.trim() === "}" && /^\s*return\b/.test(above);
    return isBelow ? { ...visit, line: visit.line - 1 } : visit;
  }

  /**
   * Updates the step of the statement that was running, and adds a step if a new statement starts.
   */
  #visit(visit: Visit): void {
    const call = this.#enter(visit);
    const { running } = call;
    const isSameStatement = running !== undefined && this.#holds(running.visit, visit);
    // In JavaScript, the only visit to a short `return` is the visit that leaves the function.
    const isStart =
      visit.kind === "line" ||
      (!this.#isPython && /\breturn\b/.test(this.#lines[visit.file]?.[visit.line - 1] ?? ""));
    const isNew = isStart && !isSameStatement;
    const end = isNew ? { ...visit, returned: undefined } : visit;
    if (running) this.#finish(running.index, running.visit, end);
    if (isNew) {
      call.running = { visit, index: this.rows.length };
      this.rows.push(this.#makeStep(visit.file, visit.line, call));
      if (visit.kind === "return") this.#finish(call.running.index, visit, visit);
    }
    if (visit.kind === "return") this.#stack.pop();
  }

  /**
   * Finds or starts this visit's call.
   * Drops any deeper calls, which an exception or `await` left.
   */
  #enter({ file, line, frame, header, variables }: Visit): Call {
    const depth = this.#stack.findIndex((call) => call.frame === frame);
    if (depth >= 0) this.#stack.length = depth + 1;
    const known = this.#stack[depth];
    if (known) return known;

    const call = { frame, number: header === undefined ? 0 : ++this.#calls };
    this.#stack.push(call);
    if (header !== undefined && header !== line && this.rows.at(-1)?.kind !== "fold") {
      const step = this.#makeStep(file, header, call, true);
      const names = findNames(step.text.slice(step.text.indexOf("(") + 1));
      const parameters = variables.filter(([name]) => name !== "self" && names.includes(name));
      this.rows.push({ ...step, changes: parameters.map(showVariable) });
    }
    return call;
  }

  /** Returns a statement as one line, without its comment lines. */
  #readStatement(file: number, line: number, isHeader: boolean): string {
    const last = isHeader && !this.#isPython ? line : this.#findLastLine(file, line);
    const lines = this.#lines[file]?.slice(line - 1, last).map((text) => text.trim()) ?? [];
    const code = lines.filter((text) => !/^(# |\/\/ |$)/.test(text)).join("\n");
    return code.replace(/(?<=[([])\n|,?\n(?=[)\]])|\n(?=\.\w)/g, "").replaceAll("\n", " ");
  }

  #makeStep(file: number, line: number, call: Call, isHeader = false): TracedStep {
    return {
      kind: "step",
      file: shortenPath(this.#files[file]?.path ?? ""),
      line,
      text: this.#readStatement(file, line, isHeader),
      call: call.number,
      changes: [],
      printed: this.#printed,
      isHeader,
      isGiven: this.#files[file]?.givenLines.has(line) ?? true,
    };
  }

  /**
   * Fills in a step's effects.
   * A statement may have several visits, and each visit updates the step.
   */
  #finish(index: number, start: Visit, end: Visit): void {
    const step = this.rows[index];
    if (step?.kind !== "step") return;
    const inner = this.rows.slice(index + 1).filter(isOwnStatement);
    // The trace may end in the middle of a statement, so nothing is said that is not yet known.
    const isUnfinished = end.hasRaised || (end.kind === "line" && this.#holds(start, end));
    const isInBody = end.hasRaised ? undefined : this.#judgeTest(start, end);
    const test = isUnfinished && !isInBody ? undefined : isInBody;
    const returned = end.returned === undefined ? undefined : showValue(end.returned);
    const isNothing = returned === "None" || returned === "undefined";
    const isWrittenReturn = /\b(return|yield)\b/.test(step.text) && test !== false;
    // An inner call's step already shows a value that this step only passes on.
    const isPassedOn = inner.some((other) => other.returned === returned);
    this.rows[index] = {
      ...step,
      changes: findOwnChanges(step, { start, end, isUnfinished }, inner),
      test: step.test || test,
      returned: (isNothing && !isWrittenReturn) || isPassedOn ? undefined : returned,
    };
  }

  #judgeTest(start: Visit, end: Visit): boolean | undefined {
    const lines = this.#lines[start.file] ?? [];
    if (!this.#isPython) return judgeScriptTest(lines, start, end);
    const last = this.#findLastLine(start.file, start.line);
    return judgePythonTest(lines, { line: start.line, last }, end);
  }
}

/** Whether the row is a statement that the learner wrote. */
export function isOwnStatement(row: TracedRow): row is TracedStep {
  return row.kind === "step" && !row.isGiven && !row.isHeader;
}
