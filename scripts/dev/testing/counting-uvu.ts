// uvu with one guard, which tests import as `#counting-uvu`: each test must be seen to pass.
// uvu alone exits with 0 after a thrown string, a forgotten `test.run()` or a stray `test.only`.

import { test as uvu } from "uvu";

const notPassed = new Set<{ name: string }>();
let passed = 0;
let skipped = 0;

export function test(name: string, body: () => unknown): void {
  const entry = { name };
  notPassed.add(entry);
  uvu(name, async () => {
    try {
      await body();
    } catch (error) {
      // Anything but an Error would stop uvu, with no word of why.
      throw error instanceof Error ? error : new Error(`threw ${String(error)}`);
    }
    notPassed.delete(entry);
    passed++;
  });
}

test.skip = (name: string): void => {
  skipped++;
  console.log(`skipped: ${name}`);
};

test.run = uvu.run;

process.on("exit", () => {
  for (const { name } of notPassed) console.log(`failed or never ran: ${name}`);
  console.log(`${passed} passed, ${notPassed.size} failed, ${skipped} skipped`);
  if (notPassed.size > 0 || passed + skipped === 0) process.exitCode = 1;
});
