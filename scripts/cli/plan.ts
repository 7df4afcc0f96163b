// A command line becomes a plan here, and nowhere else.

import { availableParallelism } from "node:os";
import { Refusal } from "../base/refusal.ts";
import type { Checker } from "../engine/checker.ts";
import type { Plan } from "../engine/plan.ts";
import { affordableJobs } from "../process/jobs.ts";
import { fromPath } from "../solutions/solution.ts";
import { launcher } from "./launcher.ts";
import { resolveNames } from "./names.ts";
import { DEFAULTS, decidingWords, type Flags } from "./options.ts";
import { selectCases } from "./select.ts";
import { spoken } from "./terminal.ts";

const NO_CASES = { tasks: [], stages: [], folders: [], notes: [], caseNames: "" };

/** `from` says where the cases come from. */
export function makePlan(
  names: readonly string[],
  flags: Flags,
  from: "folder" | "generator" = "folder",
): Plan {
  const named = resolveNames(names, flags);
  const { lang } = spoken();
  if (from === "generator" && !(named.exercise && named.solutions.length > 0))
    throw new Refusal({ kind: "compare-needs-solution" }, { kind: "compare-example" });
  const { caseNames, ...cases } = from === "folder" ? selectCases(named, flags, lang) : NO_CASES;
  const { seed = Math.floor(Math.random() * 1_000_000), reporter = [], update, isolate } = flags;
  // Cases that share a file would spoil each other's output, and `--update` would keep it.
  const jobs = flags.jobs ?? (update && !isolate ? 1 : availableParallelism());
  return {
    ...DEFAULTS,
    ...flags,
    ...named,
    ...cases,
    lang,
    seed,
    jobs: affordableJobs(jobs),
    checker: checkerOf(flags),
    stopAt: stopsOf(flags, named.isStarted),
    reports: reporter,
    again: {
      ...named.again,
      kata: launcher(),
      flags: decidingWords(from === "folder" ? flags : { ...flags, seed }),
      caseNames,
    },
  };
}

function checkerOf({ checker, validator }: Flags): Checker | undefined {
  const path = checker ?? validator;
  if (path === undefined) return undefined;
  return { program: fromPath(path), convention: checker === undefined ? "validator" : "checker" };
}

function stopsOf(flags: Flags, isStarted: boolean): Plan["stopAt"] {
  const stopAt: Plan["stopAt"][number][] = flags.bail ? ["failure"] : [];
  if (!isStarted || flags.all) return stopAt;
  return flags.case || flags.stage ? [...stopAt, "timeout"] : [...stopAt, "timeout", "stage"];
}
