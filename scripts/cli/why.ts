import { EXIT, Misuse } from "../base/refusal.ts";
import { toFlagWords } from "../base/shell.ts";
import { canTrace } from "../explain/steps/find.ts";
import { findLine, type SearchOptions, type Why } from "../explain/why/search.ts";
import { interruption } from "../process/exit.ts";
import { renderWhy, type WhyDisplay } from "../report/pretty/why.ts";
import type { Offer } from "../report/report.ts";
import type { Builds } from "../solution/build.ts";
import { type Check, createBuilds, planChecks } from "./jobs.ts";
import { getWords } from "./lang.ts";
import { makeCommand } from "./names.ts";
import { DEFAULTS, type Flags, toSelectionFlags } from "./options.ts";
import { collectFaults } from "./reports.ts";
import { complain, createView, print, showProgress } from "./terminal.ts";

export async function why(names: readonly string[], flags: Flags): Promise<number> {
  const checks = planChecks(names, flags);
  const [check, other] = checks;
  // With no solution named, `check` would take ours.
  if (other || check?.jobs[0]?.solutions[0]?.role === "reference")
    throw new Misuse({ kind: "why-needs-one" });
  if (flags.watch) {
    const { watch } = await import("./watch.ts");
    return watch(names, flags, { instead: (...round) => searchOnce(flags, ...round) });
  }
  const cancel = interruption();
  return searchOnce(flags, checks, createBuilds(checks, flags, cancel), cancel);
}

/** The learner sees the answer first, and we tidy up after that. */
function searchOnce(
  flags: Flags,
  checks: readonly Check[],
  builds: Builds,
  cancel: AbortSignal,
): Promise<number> {
  return search(flags, checks, builds, cancel).finally(() => builds.dispose());
}

/** Searches, prints what was found, and gives the exit status. */
async function search(
  flags: Flags,
  [check]: readonly Check[],
  builds: Builds,
  cancel: AbortSignal,
): Promise<number> {
  const job = check?.jobs[0];
  const solution = job?.solutions[0];
  if (!check || !job || !solution) throw new Misuse({ kind: "why-needs-one" });
  const options: SearchOptions = {
    seconds: flags.for ?? DEFAULTS.for,
    isTrusted: flags.trust,
    wantsAllSteps: flags.steps,
    lang: getWords().lang,
    cancel,
    onProgress: showProgress,
  };
  let found: Why | undefined;
  const faults = await collectFaults(async () => {
    showProgress({ kind: "building", name: solution.label });
    found = await findLine(job, builds, options);
  }, cancel);
  // After a save, what was found is about an older program.
  if (flags.watch && cancel.aborted) return EXIT.interrupted;
  if (!found) {
    complain(faults);
    return cancel.aborted ? EXIT.interrupted : EXIT.refused;
  }

  const display: WhyDisplay = {
    offers: listOffers(found, check, flags),
    allStepsOffer: {
      what: { kind: "offer-steps" },
      command: repeatWith(check, flags, { steps: true }),
      isBrief: true,
    },
    notes: flags.steps && !canTrace(solution) ? [{ kind: "why-no-tracer" }] : [],
    showsEdits: flags.show,
    showsAllSteps: flags.steps,
  };
  print(renderWhy(found, display, createView(process.stdout)));
  if (found.refusal) {
    complain(found.refusal);
    return EXIT.refused;
  }
  if (found.lines.length > 0 || (found.failing === 0 && !found.buildError)) return EXIT.passed;
  return cancel.aborted ? EXIT.interrupted : EXIT.failed;
}

function listOffers(found: Why, check: Check, flags: Flags): Offer[] {
  const { lines, cutBy, buildError, firstFailing, steps, refusal } = found;
  if (buildError) {
    const command = makeCommand(check, "check", toSelectionFlags(flags));
    return [{ what: { kind: "offer-whole-error" }, command }];
  }
  if (lines.length > 0) {
    const command = repeatWith(check, flags, { show: true });
    return flags.show ? [] : [{ what: { kind: "offer-show" }, command }];
  }
  const offers: Offer[] = [];
  if (firstFailing && !steps && !refusal) {
    const input = flags.fixtures ? firstFailing.inputFile : check.wordFor(firstFailing);
    const command = makeCommand(check, "run", ["--case", input]);
    offers.push({ what: { kind: "offer-run-case" }, command });
  }
  if (cutBy === "time") {
    const command = repeatWith(check, flags, { for: Math.ceil(4 * (flags.for ?? DEFAULTS.for)) });
    offers.push({ what: { kind: "offer-longer" }, command, isBrief: true });
  }
  return offers;
}

/** The command for the same search, with some other options. */
function repeatWith(check: Check, flags: Flags, changes: Flags): string[] {
  const own = toFlagWords({ trust: flags.trust, for: flags.for, ...changes });
  return makeCommand(check, "why", [...toSelectionFlags(flags), ...own]);
}
