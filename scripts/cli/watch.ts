import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { reasonsOf } from "../base/refusal.ts";
import type { Task } from "../engine/plan.ts";
import { atExit } from "../process/exit.ts";
import { Builds } from "../solutions/build.ts";
import { runJob } from "./check.ts";
import { complain } from "./complain.ts";
import { type Job, resolveJob } from "./job.ts";
import type { CheckFlags } from "./settings.ts";
import { clearScreen } from "./terminal.ts";
import { changedSince, fixturesIn, type Lookout, onChange, sourcesOf } from "./watcher.ts";

/** An editor may empty a file a moment before it fills it. */
const SETTLE_MS = 10;

/** Checks again after each change, until interrupted. A change cuts short the check under way. */
export async function watch(words: readonly string[], flags: CheckFlags): Promise<never> {
  // A mistake in the command line ends it now. Later ones are a matter of files, and can be mended.
  let lookouts = lookoutsFor(resolveJob(words, flags));
  atExit();
  const imports = new Set<string>();
  const failing = new Set<string>();

  for (;;) {
    const changed = new AbortController();
    const { signal } = changed;
    const started = Date.now();
    for (const lookout of [...lookouts, lookoutFor(imports)]) onChange(lookout, changed);
    if (!flags.reporter?.some(({ format, file }) => format !== "pretty" && !file)) clearScreen();
    try {
      const job = resolveJob(words, flags);
      lookouts = lookoutsFor(job);
      // The solution may be another kind of program by now.
      for (const lookout of lookouts.slice(job.selection.folders.length))
        onChange(lookout, changed);
      const builds = new Builds(signal);
      const { report, delivery } = await runJob(failuresFirst(job, failing), builds, signal);

      const learnt = [...builds.imports].filter(
        (file) => !imports.has(file) && !file.includes("node_modules"),
      );
      for (const file of learnt) imports.add(file);
      onChange(() => learnt, changed);
      if (changedSince(started, learnt)) changed.abort();

      for (const { name } of report.results) failing.delete(name);
      for (const { name, failure } of report.results) if (failure) failing.add(name);
      if (!signal.aborted) await delivery.finish();
    } catch (error) {
      complain(reasonsOf(error));
    }
    if (!signal.aborted) {
      process.stderr.write("Watching for changes. Press Ctrl-C to stop.\n");
      await once(signal, "abort");
    }
    await sleep(SETTLE_MS);
  }
}

function lookoutFor(files: ReadonlySet<string>): Lookout {
  const known = [...files];
  return () => known;
}

function lookoutsFor({ selection, settings }: Job): Lookout[] {
  const programs = [
    ...selection.solutions,
    ...(settings.checker ? [settings.checker.solution] : []),
  ];
  const known = new Set(selection.tasks.flatMap(({ testCase }) => [...testCase.stamps.keys()]));
  return [
    ...selection.folders.map((folder) => fixturesIn(folder, known)),
    ...programs.map(sourcesOf),
  ];
}

/** Stages keep their order, since an earlier rule that has just broken is the one to show. */
function failuresFirst(job: Job, failing: ReadonlySet<string>): Job {
  if (job.selection.stages.length > 0) return job;
  const rank = ({ testCase }: Task): number => (failing.has(testCase.name) ? 0 : 1);
  const tasks = job.selection.tasks.toSorted((one, other) => rank(one) - rank(other));
  return { ...job, selection: { ...job.selection, tasks } };
}
