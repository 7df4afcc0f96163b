/** A fault in the line being read. Whoever reports it adds the line's number. */
export class InputError extends Error {
  constructor(expected: string, found: string, reason?: string) {
    super(`expected ${expected}, got ${found}${reason ? `: ${reason}` : ""}`);
  }
}
