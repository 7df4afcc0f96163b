import { ENGLISH } from "../messages/en/index.ts";
import { say, type Text } from "../messages/message.ts";

export const EXIT = { passed: 0, failed: 1, refused: 2, interrupted: 130 } as const;

/**
 * An error that says why a command cannot be done as asked. It is no verdict on any solution. Each
 * reason is shown on its own line.
 */
export class Refusal extends Error {
  readonly reasons: readonly Text[];

  constructor(...reasons: Text[]) {
    super(reasons.map((reason) => say(ENGLISH, reason)).join("\n"));
    this.reasons = reasons;
  }
}

/** A refusal of the command line itself. No file is written after one, not even a report. */
export class Misuse extends Refusal {}

const MOST_QUOTED = { lines: 15, characters: 400 };

const SYSTEM_ERRORS = [
  { code: "ENOSPC", kind: "disk-full" },
  { code: "EDQUOT", kind: "quota-full" },
  { code: "EFBIG", kind: "file-too-large" },
  { code: "EACCES", kind: "no-permission" },
  { code: "EROFS", kind: "disk-read-only" },
  { code: "ELOOP", kind: "link-loop" },
  { code: "EMFILE", kind: "too-many-open-files" },
  { code: "ENAMETOOLONG", kind: "path-too-long" },
] as const;

/** Returns the lines that explain an error to the user. Only a bug in `kata` shows its stack. */
export function listReasons(error: unknown): readonly Text[] {
  if (error instanceof Refusal) return error.reasons;
  if (!isSystemError(error))
    return String(error instanceof Error ? error.stack : error).split("\n");
  const { code, path } = error;
  const kind = SYSTEM_ERRORS.find((known) => known.code === code)?.kind;
  return [path && kind ? { kind, path } : error.message];
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** Whether the user can fix this error. Any other error is a bug in `kata`. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Refusal || isSystemError(error);
}

/** Turns an error into a refusal. If the error is a bug in `kata`, it is thrown again. */
export function asRefusal(error: unknown): Refusal {
  if (!isRefusal(error)) throw error;
  return error instanceof Refusal ? error : new Refusal(...listReasons(error));
}

/** Returns the result of the work, or undefined if the work throws for any reason. */
export function tryOrUndefined<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Returns the first lines of another program's output, indented to go under a reason. With
 * `fromEnd`, it returns the last lines.
 */
export function quoteLines(output: string | Buffer, fromEnd = false): string[] {
  const { lines: maxLines, characters } = MOST_QUOTED;
  const part = fromEnd
    ? output.slice(-maxLines * characters)
    : output.slice(0, maxLines * characters);
  const lines = String(part)
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean);
  const kept = fromEnd ? lines.slice(-maxLines) : lines.slice(0, maxLines);
  return kept.map((line) => `  ${line.slice(0, characters).replaceAll("\t", "    ")}`);
}
