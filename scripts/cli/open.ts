import { createRequire } from "node:module";
import { listReasons, Misuse } from "../base/refusal.ts";
import { findLine } from "../explain/why/search.ts";
import { say } from "../messages/message.ts";
import { maySearchLonger } from "../report/live/stuck.tsx";
import { type LiveView, openLiveView } from "../report/live/view.tsx";
import { type Check, createBuilds } from "./jobs.ts";
import { getWords } from "./lang.ts";
import { resolveNames } from "./names.ts";
import { explainHowToBegin, findLauncher } from "./offers.ts";
import { DEFAULTS, type Flags } from "./options.ts";
import { print } from "./terminal.ts";
import { watch } from "./watch.ts";

/** A search for the line of a mistake, which starts when the learner asks for it. */
interface Search {
  readonly check: Check;
  readonly seconds: number;
  /** The next change to a file aborts this signal. */
  readonly changed: AbortSignal;
}

/** Runs `kata open`, which is `check --watch` with a live page as one more report. */
export async function open(names: readonly string[], flags: Flags): Promise<never> {
  const { by, exercise } = resolveNames(names, flags);
  if (by !== "learner" || !exercise)
    throw new Misuse({ kind: "open-needs-folder" }, ...explainHowToBegin());
  const words = getWords();
  const typed = process.argv.slice(2);
  const restart = { command: [...findLauncher(), ...typed], folder: process.cwd() };
  const trustCommand = [
    ...findLauncher(),
    ...typed.toSpliced(typed.indexOf("open") + 1, 0, "--trust"),
  ];
  let offered: Search | undefined;

  async function onStuck(): Promise<void> {
    const search = offered;
    offered = undefined;
    if (!search) return;
    const longer = await showLine(view, search, flags);
    if (!search.changed.aborted) offered = longer;
  }

  const view = await openLiveView({ exercise, restart, trustCommand, words, onStuck });
  openBrowser(view.address);
  return watch(names, flags, {
    onStart() {
      offered = undefined;
      print(`${say(words, { kind: "page-is-at", address: view.address })}\n`);
      view.showChecking();
    },
    onEnd(report, [check], changed) {
      offered = check && { check, seconds: DEFAULTS.for, changed };
      view.showReport(report);
    },
  });
}

/** Runs the search and shows what it finds. If more time could help, it returns a longer search. */
async function showLine(view: LiveView, search: Search, flags: Flags): Promise<Search | undefined> {
  const { check, seconds, changed } = search;
  const [job] = check.jobs;
  if (!job || changed.aborted) return undefined;
  const builds = createBuilds([check], flags, changed);
  view.showSearching(seconds);
  try {
    const options = { seconds, cancel: changed, isTrusted: flags.trust, lang: getWords().lang };
    const why = await findLine(job, builds, options);
    if (!changed.aborted) view.showFindings(why);
    return maySearchLonger(why) ? { ...search, seconds: 4 * seconds } : undefined;
  } catch (error) {
    if (!changed.aborted) view.showSearchRefusal(listReasons(error));
    return undefined;
  } finally {
    await builds.dispose();
  }
}

function openBrowser(address: string): void {
  // The `open` package runs a script from its own folder, so it cannot be bundled.
  const browse: typeof import("open").default = createRequire(import.meta.url)("open").default;
  // Where no browser opens, the printed address is enough.
  browse(address).catch(() => {});
}
