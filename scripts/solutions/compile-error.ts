/** The solution does not build. The message is the compiler's own. */
export class CompileError extends Error {}
