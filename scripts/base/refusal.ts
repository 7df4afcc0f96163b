export const EXIT = { passed: 0, failed: 1, refused: 2 } as const;

/** The job cannot be done as asked, which says nothing about any solution. One reason a line. */
export class Refusal extends Error {
  readonly reasons: readonly string[];

  constructor(...reasons: string[]) {
    super(reasons.join("\n"));
    this.reasons = reasons;
  }
}
