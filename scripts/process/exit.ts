import { constants } from "node:os";
import { killEverythingStarted } from "./tree.ts";

/** How long a command may take to report what it knows, once it is interrupted. */
const LAST_WORDS_MS = 5000;

const chores: (() => void)[] = [];
let isListening = false;
let interrupted: AbortController | undefined;

/** However this process ends, its children end first, and then the chores are done. */
export function atExit(chore?: () => void): void {
  if (chore) chores.push(chore);
  if (isListening) return;
  isListening = true;
  process.on("exit", () => {
    killEverythingStarted();
    for (const chore of chores) chore();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    const exit = (): never => process.exit(128 + constants.signals[signal]);
    process.on(signal, () => {
      if (signal !== "SIGINT" || !interrupted) return exit();
      interrupted.abort();
      setTimeout(exit, LAST_WORDS_MS).unref();
    });
  }
}

/** From now on, Ctrl-C aborts this signal, and leaves it to the command to end. */
export function interruption(): AbortSignal {
  atExit();
  interrupted ??= new AbortController();
  return interrupted.signal;
}
