import { EXIT, Misuse } from "../base/refusal.ts";
import type { Job } from "../engine/job.ts";
import { findLine, type Why } from "../explain/why/search.ts";
import { interruption } from "../process/exit.ts";
import { prettyWhy } from "../report/pretty/why.ts";
import type { Offer } from "../report/report.ts";
import type { Builds } from "../solution/build.ts";
import { faultsOf } from "./deliver.ts";
import { buildsFor, type Check, checksOf } from "./jobs.ts";
import { commandFor } from "./names.ts";
import { DEFAULTS, type Flags, selectingWords } from "./options.ts";
import { complain, print, showProgress, viewOf } from "./terminal.ts";

export async function why(names: readonly string[], flags: Flags): Promise<number> {
  const checks = checksOf(names, flags);
  const [check, other] = checks;
  // With no solution named, `check` would take ours.
  if (other || check?.jobs[0]?.solutions[0]?.role === "reference")
    throw new Misuse({ kind: "why-needs-one" });
  if (flags.watch) {
    const { watch } = await import("./watch.ts");
    return watch(names, flags, { instead: (...round) => search(flags, ...round) });
  }
  const cancel = interruption();
  return search(flags, checks, buildsFor(checks, flags, cancel), cancel);
}

async function search(
  flags: Flags,
  checks: readonly Check[],
  builds: Builds,
  cancel: AbortSignal,
): Promise<number> {
  const [check, seconds] = [checks[0] as Check, flags.for ?? DEFAULTS.for];
  const job = check.jobs[0] as Job;
  let found: Why | undefined;
  const faults = await faultsOf(async () => {
    showProgress({ kind: "building", name: job.solutions[0]?.label ?? "" });
    found = await findLine(job, builds, { seconds, cancel, onProgress: showProgress });
  }, cancel).finally(() => builds.dispose());
  // After a save, what was found is about an older program.
  if (flags.watch && cancel.aborted) return EXIT.interrupted;
  if (!found) {
    complain(faults);
    return cancel.aborted ? EXIT.interrupted : EXIT.refused;
  }
  const shown = { offers: offersAfter(found, check, flags), showsEdits: flags.show };
  print(prettyWhy(found, shown, viewOf(process.stdout)));
  if (found.lines.length > 0 || (found.failing === 0 && !found.buildError)) return EXIT.passed;
  return cancel.aborted ? EXIT.interrupted : EXIT.failed;
}

function offersAfter({ mended, cutBy, buildError }: Why, check: Check, flags: Flags): Offer[] {
  const { show, for: seconds = DEFAULTS.for } = flags;
  const again = (name: "check" | "why", ...words: string[]): string[] =>
    commandFor(check, name, [...selectingWords(flags), ...words]);
  if (buildError) return [{ what: { kind: "offer-whole-error" }, command: again("check") }];
  const same = flags.for ? ["--for", String(seconds)] : [];
  if (mended > 0)
    return show ? [] : [{ what: { kind: "offer-show" }, command: again("why", ...same, "--show") }];
  const longer = again("why", "--for", String(Math.ceil(4 * seconds)));
  return cutBy === "time" ? [{ what: { kind: "offer-longer" }, command: longer }] : [];
}
