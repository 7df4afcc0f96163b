import { constants } from "node:os";
import { killEverythingStarted } from "./tree.ts";

/** How long a command may take to report what it knows, after Ctrl-C. */
const REPORT_MS = 5000;

const cleanUps: (() => void)[] = [];
let isListening = false;
let interrupted: AbortController | undefined;

/**
 * Registers a clean-up. However this process ends, we end its children and then run the clean-ups.
 */
export function atExit(cleanUp?: () => void): void {
  if (cleanUp) cleanUps.push(cleanUp);
  if (isListening) return;
  isListening = true;
  process.on("exit", () => {
    killEverythingStarted();
    for (const cleanUp of cleanUps) cleanUp();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    const exit = (): never => process.exit(128 + constants.signals[signal]);
    process.on(signal, () => {
      if (signal !== "SIGINT" || !interrupted) return exit();
      interrupted.abort();
      setTimeout(exit, REPORT_MS).unref();
    });
  }
}

/** Returns a signal that Ctrl-C aborts. From now on, Ctrl-C does not end this process at once. */
export function interruption(): AbortSignal {
  atExit();
  interrupted ??= new AbortController();
  return interrupted.signal;
}
