import { createRequire } from "node:module";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { Misuse, reasonsOf } from "../base/refusal.ts";
import type { Job } from "../engine/job.ts";
import { type Exercise, taskOf } from "../exercise/exercise.ts";
import { findLine } from "../explain/why/search.ts";
import { say, type Text } from "../messages/message.ts";
import { Notes } from "../report/html/page.tsx";
import { FoundLine, livePage, mayGoOn, ResultPane, State } from "../report/live/page.tsx";
import { serve } from "../report/live/server.ts";
import { buildsFor, type Check } from "./jobs.ts";
import { spoken } from "./lang.ts";
import { resolveNames } from "./names.ts";
import { howToBegin } from "./offers.ts";
import { DEFAULTS, type Flags } from "./options.ts";
import { print } from "./terminal.ts";
import { watch } from "./watch.ts";

/** `check --watch`, with a page as one more report. */
export async function open(names: readonly string[], flags: Flags): Promise<never> {
  const { by, exercise } = resolveNames(names, flags);
  if (by !== "learner") throw new Misuse({ kind: "open-needs-folder" }, ...howToBegin());
  const words = spoken();
  const [{ name }, task] = [exercise as Exercise, taskOf(exercise as Exercise, words.lang)];
  /** What to look in for the line, until that is asked for or the files change. */
  let failing: Parameters<typeof showLine> | undefined;
  const page = await serve(
    (parts) => livePage(task, name, parts, words),
    () => {
      if (failing) void showLine(...failing);
      failing = undefined;
    },
  );

  async function showLine(check: Check, changed: AbortSignal, seconds: number): Promise<void> {
    const show = (line: string): void => void (changed.aborted || page.update({ line }));
    const tell = (notes: readonly Text[]): void => show(render(h(Notes, { notes, words })));
    const builds = buildsFor([check], flags, changed);
    tell([{ kind: "live-searching", seconds }]);
    await findLine(check.jobs[0] as Job, builds, { seconds, cancel: changed })
      .then((why) => {
        if (mayGoOn(why) && !changed.aborted) failing = [check, changed, 4 * seconds];
        show(render(h(FoundLine, { why, words })));
      })
      .catch((error) => tell(reasonsOf(error)))
      .finally(() => builds.dispose());
  }

  // It finds a program of its own beside itself, so no bundle can hold it.
  const browse: typeof import("open").default = createRequire(import.meta.url)("open").default;
  // Where no browser opens, the printed address is enough.
  browse(page.address).catch(() => {});
  return watch(names, flags, {
    onStart() {
      failing = undefined;
      print(`${say(words, { kind: "page-is-at", address: page.address })}\n`);
      page.update({ state: render(h(State, { words })) });
    },
    onEnd(report, [check], changed) {
      failing = check && [check, changed, DEFAULTS.for];
      const [state, result] = [State, ResultPane].map((part) => render(h(part, { report, words })));
      page.update({ state: state ?? "", report: result ?? "", line: "" });
    },
  });
}
