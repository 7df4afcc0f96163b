/** How a program for Linux, macOS or Windows starts. */
const MAGIC = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a..00)/;

/** Compilers call their output `a.out`, which is also the name of case a's expected text. */
export function isCompiled(start: Buffer): boolean {
  return MAGIC.test(start.toString("hex", 0, 4));
}
