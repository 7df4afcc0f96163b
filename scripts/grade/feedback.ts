// Prepares one student's failures for the pages.

import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { shortenPath } from "../base/paths.ts";
import { mapStrings } from "../base/text.ts";
import type { Result } from "../engine/job.ts";
import { explain, type Failure } from "../explain/explain.ts";
import { findLineStart, firstLine, lineNumber, textAt } from "../explain/lines.ts";
import type { Text } from "../messages/message.ts";
import { scratchRoot } from "../process/scratch.ts";
import type { SourceFile } from "../solution/code.ts";
import type { Part } from "./grading.ts";

/** The data that only the student's page needs. It is too large to keep for a whole class. */
export interface Feedback {
  readonly shown: ReadonlyMap<Result, Failure>;
  /** The student's source, as it was before any of it was built or run. */
  readonly sources: readonly SourceFile[];
}

/** A student's first failure. */
export interface Mistake {
  /** Two keys are equal if the same case fails first, with the same wrong line or error. */
  readonly key: string;
  readonly result: Result;
  /** The failure holds only the parts that the class page shows. */
  readonly failure: Failure;
}

/** Returns a copy of plain data, in which the paths of our copy have become the student's paths. */
export type Tidy = <Data>(data: Data) => Data;

const MOST_SHOWN = 4;
/** These sentences offer what only the teacher can do, such as giving an option. */
const FOR_THE_TEACHER: readonly string[] = ["try-flag", "low-limit", "name-the-folder"];
/** The words of a compiler's error, without its place. */
const BUILD_ERROR =
  /\b(?:\w*error(?:\[\w+\])?: .*|undefined reference .*)|(?<=:\d+:\d+: )(?!warning|note).*/i;

/** Explains the first failure of each part of the grade, unless that would say the same again. */
export class Explanations {
  readonly shown = new Map<Result, Failure>();
  first?: Mistake;
  readonly #explained = new Set<Part | undefined>();
  readonly #parts: readonly Part[];
  readonly #lang: string;
  readonly #sources: readonly SourceFile[];
  readonly #tidy: Tidy;

  constructor(parts: readonly Part[], lang: string, sources: readonly SourceFile[], tidy: Tidy) {
    this.#parts = parts;
    this.#lang = lang;
    this.#sources = sources;
    this.#tidy = tidy;
  }

  /**
   * Explains a failed result, if the page needs it. `kept` is the same result without its output.
   */
  async add(result: Result, kept: Result): Promise<void> {
    const part = this.#parts.find(({ cases }) => cases.some((one) => one === result.testCase));
    if (this.#explained.has(part) || this.shown.size === MOST_SHOWN) return;
    this.#explained.add(part);
    const failure = this.#adapt(await explain(result, this.#lang));
    this.first ??= {
      key: makeMistakeKey(result, failure),
      result: kept,
      failure: trimForClassPage(failure),
    };
    const getMainPoint = ({ hint, summary }: Failure): string => hint ?? JSON.stringify(summary);
    if (![...this.shown.values()].map(getMainPoint).includes(getMainPoint(failure)))
      this.shown.set(kept, failure);
  }

  /** Fits a failure to a student's page. */
  #adapt(failure: Failure): Failure {
    const { summary, advice, place, compiler, stderr, warnings, remarks } = failure;
    const said = {
      summary,
      advice: advice.filter(isForStudent),
      compiler,
      stderr,
      warnings,
      remarks,
    };
    // A program can name any file in its error, so we quote only a line that the student handed in.
    const isOwn = this.#sources.some(({ text }) => place && text.includes(place.text));
    return { ...failure, ...this.#tidy(said), place: isOwn ? place : undefined };
  }
}

export function isForStudent(text: Text): boolean {
  return typeof text === "string" || !FOR_THE_TEACHER.includes(text.kind);
}

function makeMistakeKey({ name, verdict, attempt }: Result, failure: Failure): string {
  const mismatch = attempt?.stdout ?? attempt?.stderr;
  let detail: unknown = failure.summary;
  if (!attempt) detail = findBuildError(failure) ?? failure.advice;
  else if (!failure.isCrash && !failure.isUnwritten && mismatch?.at && !mismatch.remarks) {
    const { expected, actual, at } = mismatch;
    const wrongLine = firstLine(textAt(actual, findLineStart(actual, at.actual)));
    detail = [lineNumber(expected, at.expected), wrongLine];
  }
  return JSON.stringify([name, verdict, detail]);
}

function findBuildError({ compiler }: Failure): string | undefined {
  const words = compiler?.lines.map(({ text }) => BUILD_ERROR.exec(text)?.[0]).find(Boolean);
  // Python's errors go on to name a line, as in "(detected at line 3)".
  return words?.replace(/ (\(detected at|on) line \d+\)?/, "");
}

/** Keeps what the class page shows: the error, or the output up to its first wrong line. */
function trimForClassPage(failure: Failure): Failure {
  const { summary, advice, input, isCrash, isUnwritten, remarks, hint, compiler } = failure;
  const shared = { summary, advice, input, isCrash, isUnwritten, remarks, hint, compiler };
  if (isCrash || isUnwritten) return shared;
  const stream = failure.stdoutDiff ? "stdoutDiff" : "stderrDiff";
  const diff = failure[stream];
  if (!diff) return shared;
  const first = diff.rows.findIndex(({ expected, actual }) => expected ?? actual);
  return { ...shared, [stream]: { ...diff, rows: diff.rows.slice(0, first + 1) } };
}

/**
 * Makes the function that hides our paths, since our copy is gone by the time a page is read.
 * `folders` come deepest first, and each is replaced by the student's name. A file in any of our
 * folders keeps only its relative path.
 */
export function makeTidy(folders: readonly string[], name: string): Tidy {
  const listSpellings = (path: string): string[] => [
    String(pathToFileURL(path)),
    path,
    shortenPath(path),
  ];
  const ours = folders.flatMap(listSpellings);
  const scratch = listSpellings(scratchRoot()).map((path) => path.replace(/[^\w/-]/g, "\\$&"));
  const inScratch = new RegExp(`(?:${scratch.join("|")})[\\\\/][\\w-]+[\\\\/]`, "g");
  function tidyText(text: string): string {
    let tidied = text;
    for (const path of ours)
      tidied = tidied
        .replaceAll(path + sep, "")
        .replaceAll(`${path}/`, "")
        .replaceAll(path, () => name);
    return tidied.replace(inScratch, "");
  }
  return (data) => mapStrings(data, tidyText);
}
