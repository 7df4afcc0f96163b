import { ENGLISH } from "../messages/en/index.ts";
import { say, type Text } from "../messages/message.ts";

export const EXIT = { passed: 0, failed: 1, refused: 2, interrupted: 130 } as const;

/** The job cannot be done as asked, which says nothing about any solution. One reason a line. */
export class Refusal extends Error {
  readonly reasons: readonly string[];

  constructor(...texts: Text[]) {
    const reasons = texts.map((text) => say(ENGLISH, text));
    super(reasons.join("\n"));
    this.reasons = reasons;
  }
}

const SYSTEM_ERRORS: Record<string, (path: string) => string> = {
  ENOSPC: (path) => `the disk that holds ${path} is full (no space left)`,
  EDQUOT: (path) => `your share of the disk that holds ${path} is full`,
  EFBIG: (path) => `${path} has reached the limit on a file's size`,
  EACCES: (path) => `you have no permission to use ${path}`,
  EROFS: (path) => `the disk that holds ${path} is read-only`,
  ELOOP: (path) => `${path} is a link that leads in a circle`,
  EMFILE: () => "too many files are open; run fewer jobs, or raise ulimit -n",
  ENAMETOOLONG: (path) => `a path is longer than this system allows: ${path.slice(0, 100)}…`,
};

/** Why the job was not done. Only a bug of ours shows its stack. */
export function reasonsOf(error: unknown): readonly string[] {
  if (error instanceof Refusal) return error.reasons;
  if (!(error instanceof Error)) return [String(error)];
  const { code = "", path, syscall } = error as NodeJS.ErrnoException;
  if (!syscall) return String(error.stack).split("\n");
  return [(path && SYSTEM_ERRORS[code]?.(path)) || error.message];
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}
