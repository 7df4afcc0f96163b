// V8 optimises functions on other threads, and so takes cores from the programs that we run.

import { setFlagsFromString } from "node:v8";

/** With these flags, a function is optimised only once it has run for about 10 ms. */
const RESTRAINED = "--interrupt-budget=10000000 --max-bytecode-size-for-early-opt=0";
const USUAL = "--interrupt-budget=67584 --max-bytecode-size-for-early-opt=81";

/**
 * Makes Node 20 optimise only code that is really hot, as later versions do by themselves. Call
 * this once the start is over, because V8 rejects all saved code when a flag has changed.
 */
export function restrainOptimizer(): void {
  if (!process.version.startsWith("v20.")) return;
  setFlagsFromString(RESTRAINED);
  // The code that bundles.cjs saves at the exit must suit the flags of the next start.
  process.prependOnceListener("exit", () => setFlagsFromString(USUAL));
}
