import { ENGLISH } from "../messages/en/index.ts";
import { say, type Text } from "../messages/message.ts";

export const EXIT = { passed: 0, failed: 1, refused: 2, interrupted: 130 } as const;

/** The job cannot be done as asked, which says nothing about any solution. One reason a line. */
export class Refusal extends Error {
  readonly reasons: readonly Text[];

  constructor(...reasons: Text[]) {
    super(reasons.map((reason) => say(ENGLISH, reason)).join("\n"));
    this.reasons = reasons;
  }
}

/** The command line makes no sense, so nothing is touched, not even a report's file. */
export class Misuse extends Refusal {}

const MOST_QUOTED = { lines: 15, characters: 400 };

const SYSTEM_ERRORS = {
  ENOSPC: "disk-full",
  EDQUOT: "quota-full",
  EFBIG: "file-too-large",
  EACCES: "no-permission",
  EROFS: "disk-read-only",
  ELOOP: "link-loop",
  EMFILE: "too-many-open-files",
  ENAMETOOLONG: "path-too-long",
} as const;

/** Why the job was not done. Only a bug of ours shows its stack. */
export function listReasons(error: unknown): readonly Text[] {
  if (error instanceof Refusal) return error.reasons;
  if (!isSystemError(error))
    return String(error instanceof Error ? error.stack : error).split("\n");
  const { code, path } = error;
  const kind = SYSTEM_ERRORS[code as keyof typeof SYSTEM_ERRORS];
  return [path && kind ? { kind, path } : error.message];
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** Whether the error is the user's to mend, and not a bug of ours. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Refusal || isSystemError(error);
}

/** The error as a value. A bug of ours is thrown on. */
export function asRefusal(error: unknown): Refusal {
  if (!isRefusal(error)) throw error;
  return error instanceof Refusal ? error : new Refusal(...listReasons(error));
}

/** The work's value, or undefined if it throws for any reason. */
export function tryOrUndefined<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Another program's own words, as reasons: their start, or with `fromEnd` their end. */
export function quoteLines(said: string | Buffer, fromEnd = false): string[] {
  const { lines: most, characters } = MOST_QUOTED;
  const part = fromEnd ? said.slice(-most * characters) : said.slice(0, most * characters);
  const lines = String(part)
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean);
  const kept = fromEnd ? lines.slice(-most) : lines.slice(0, most);
  return kept.map((line) => `  ${line.slice(0, characters).replaceAll("\t", "    ")}`);
}
