import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { findSuites, plan, type Task } from "../engine/plan.ts";
import { runPlan } from "../engine/run-plan.ts";
import { cleanUpAtExit } from "../process/scratch.ts";
import { REPORTERS } from "../report/reporters.ts";
import { complain } from "./complain.ts";
import type { CheckOptions } from "./options.ts";
import { print } from "./print.ts";
import { Watcher } from "./watcher.ts";

/** One save often arrives as several events. */
const SETTLE_MS = 100;
const CLEAR_SCREEN = "\x1b[2J\x1b[H";

/** Checks again after each change, until interrupted. A change cuts short the check under way. */
export async function watch(args: readonly string[], options: CheckOptions): Promise<never> {
  // A mistake in the command line ends it now. Later ones are a matter of files, and can be mended.
  const suites = findSuites(args, options);
  plan(suites, options);

  cleanUpAtExit();
  let changed = new AbortController();
  const watcher = new Watcher(() => changed.abort());
  for (const suite of suites) await watcher.addSuite(suite);
  const failing = new Set<string>();
  const rank = ({ testCase }: Task): number => (failing.has(testCase.name) ? 0 : 1);

  for (;;) {
    changed = new AbortController();
    const { signal } = changed;
    try {
      const { tasks, notes } = plan(findSuites(args, options), options);
      const report = await runPlan(
        { tasks: tasks.toSorted((a, b) => rank(a) - rank(b)), notes },
        options,
        {
          cancel: signal,
          onBuilt: ({ imports = [] }) => watcher.addFiles(imports),
        },
      );
      for (const { name } of report.results) failing.delete(name);
      for (const { name, failure } of report.results) if (failure) failing.add(name);
      const clear = process.stdout.isTTY && options.reporter === "pretty" ? CLEAR_SCREEN : "";
      print(clear + (await REPORTERS[options.reporter](report)));
    } catch (error) {
      if (!signal.aborted) complain(error);
    }
    if (!signal.aborted) {
      process.stderr.write("Watching for changes. Press Ctrl-C to stop.\n");
      await once(signal, "abort");
    }
    await sleep(SETTLE_MS);
  }
}
