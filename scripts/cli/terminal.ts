// All that `kata` itself writes to its own streams goes through here.

import { EXIT, listReasons } from "../base/refusal.ts";
import { isPlainFile } from "../base/text.ts";
import { writeToDescriptor } from "../base/write.ts";
import { say, type Text } from "../messages/message.ts";
import { cutEnd } from "../report/layout.ts";
import {
  colour,
  createLogView,
  joinLines,
  type Paint,
  plain,
  sayOnOneLine,
  type View,
} from "../report/view.ts";
import { getWords } from "./lang.ts";

const ERASE_LINE = "\r\x1b[K";
const CLEAR_SCREEN = "\x1b[2J\x1b[H";
let isShowingProgress = false;

export function print(text: string): void {
  if (text === "") return;
  clearProgress();
  if (isPlainFile(1)) {
    writeToDescriptor(1, "standard output", text);
    return;
  }
  if (!process.stdout.listeners("error").includes(onLostOutput))
    process.stdout.on("error", onLostOutput);
  process.stdout.write(text);
}

function onLostOutput(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early. That does not change the exit status.
  if (error.code === "EPIPE") return;
  refuse(Object.assign(error, { path: "standard output" }));
  process.exit();
}

/** Explains on standard error why the job was not done. */
export function complain(reasons: readonly Text[]): void {
  clearProgress();
  process.stderr.write(joinLines(formatComplaint(reasons)));
}

export function formatComplaint(reasons: readonly Text[]): string[] {
  return reasons
    .flatMap((reason) => say(getWords(), reason).split("\n"))
    .map((line) => `kata: ${line}`);
}

export function refuse(error: unknown): void {
  complain(listReasons(error));
  process.exitCode = EXIT.refused;
}

function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** Shows one line of progress, which replaces the last. It does nothing outside a terminal. */
export function showProgress(...texts: Text[]): void {
  if (!isInteractive(process.stdout) || !isInteractive(process.stderr)) return;
  if (!process.listeners("exit").includes(clearProgress)) process.on("exit", clearProgress);
  isShowingProgress = texts.length > 0;
  const text = sayOnOneLine(getWords(), ...texts);
  process.stderr.write(ERASE_LINE + cutEnd(text, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (isShowingProgress) showProgress();
}

export function clearScreen(): void {
  if (isInteractive(process.stdout)) print(CLEAR_SCREEN);
}

/**
 * Describes the screen for a report. It leaves a row for the typed command, and one for the prompt.
 */
export function createView(stream: NodeJS.WriteStream): View {
  const log = { ...createLogView(getWords()), paint: choosePaint(stream) };
  if (!isInteractive(stream)) return log;
  return {
    ...log,
    columns: Math.max(40, stream.columns || 80),
    rows: Math.max(16, stream.rows || 24) - 2,
  };
}

/**
 * Chooses colour or plain text. NO_COLOR wins over FORCE_COLOR, because a person sets the first,
 * and CI often sets the second by default.
 */
function choosePaint(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return plain;
  if (FORCE_COLOR !== undefined) return ["0", "false"].includes(FORCE_COLOR) ? plain : colour;
  return isInteractive(stream) ? colour : plain;
}
