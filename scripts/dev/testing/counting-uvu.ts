// uvu with a count of its own, which tests import as `#counting-uvu`. uvu exits with 0 after a hook
// that throws, a thrown string, or a forgotten `test.run()`; here a test has to be seen to pass.

import { writeFileSync } from "node:fs";
import { type Callback, type Context, type Test, suite as uvuSuite } from "uvu";

export interface Tally {
  declared: number;
  passed: number;
  skipped: number;
  brokenHooks: number;
}

const tally: Tally = { declared: 0, passed: 0, skipped: 0, brokenHooks: 0 };
const { KATA_TALLY_FILE } = process.env;
if (KATA_TALLY_FILE)
  process.on("exit", () => writeFileSync(KATA_TALLY_FILE, JSON.stringify(tally)));

export function suite(name?: string, context?: Context): Test<Context> {
  const real = uvuSuite(name, context);
  const declare =
    (add: Test<Context>["only"]) =>
    (name: string, body: Callback): void => {
      tally.declared++;
      add(name, async (context) => {
        await attempt(body, context);
        tally.passed++;
      });
    };
  const watch =
    (add: (hook: Callback) => void) =>
    (hook: Callback): void =>
      add(async (context) => {
        try {
          await hook(context);
        } catch (error) {
          tally.brokenHooks++;
          console.error("A hook threw:", error);
          throw error;
        }
      });

  return Object.assign(declare(real), {
    only: declare(real.only),
    skip(name?: string): void {
      tally.skipped++;
      console.log(`skipped: ${name}`);
    },
    before: Object.assign(watch(real.before), { each: watch(real.before.each) }),
    after: Object.assign(watch(real.after), { each: watch(real.after.each) }),
    run: real.run,
  });
}

export const test: Test<Context> = suite();

/** uvu can only report an Error. */
async function attempt(body: Callback, context: Parameters<Callback>[0]): Promise<void> {
  try {
    await body(context);
  } catch (error) {
    throw error instanceof Error ? error : new Error(`threw ${String(error)}`);
  }
}
