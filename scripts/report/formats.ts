// The table of the formats that `check` can write.

import type { Standing } from "../engine/standing.ts";
import { FAILURES_ON_A_PAGE, isDetailed, MOST_ANNOTATIONS } from "./detail.ts";
import type { NumberedFailure, Report } from "./report.ts";
import type { View } from "./view.ts";

export type Render<Each extends Standing> = (report: Report<Each>, view: View) => string;

interface Format<Each extends Standing> {
  /** Loads the format's code, which is done only when the format is asked for. */
  load(): Promise<Render<Each>>;
  /**
   * Whether the format shows this failure of `check` in detail. Only such failures are explained.
   */
  shows?(numbered: NumberedFailure, report: Report, view: View): boolean;
  /** Whether the format shows the times of `compare`, even for one solution. */
  readonly hasTimes?: true;
}

/** A table of formats, by the name that `--reporter` takes. */
export type Formats<Each extends Standing> = Readonly<Record<string, Format<Each>>>;

export const CHECK_FORMATS: Formats<Standing> = {
  pretty: { load: async () => (await import("./pretty/check.ts")).renderCheck, shows: isDetailed },
  json: { load: async () => (await import("./json.ts")).renderCheckJson, shows: () => true },
  junit: { load: async () => (await import("./junit.ts")).renderJunit, shows: () => true },
  github: {
    load: async () => (await import("./github.ts")).github,
    shows: ({ all, own }) => all < MOST_ANNOTATIONS || own === 0,
  },
  csv: { load: async () => (await import("./csv.ts")).renderCheckCsv },
  html: {
    load: async () => (await import("./html/solutions.tsx")).renderCheckPage,
    shows: ({ own }) => own < FAILURES_ON_A_PAGE,
  },
};
