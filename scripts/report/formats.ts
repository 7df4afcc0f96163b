import type { Standing } from "../engine/standing.ts";
import { FAILURES_ON_A_PAGE, isDetailed, MOST_ANNOTATIONS } from "./detail.ts";
import type { Report, Turn } from "./report.ts";
import type { View } from "./view.ts";

export type Render<Each extends Standing> = (report: Report<Each>, view: View) => string;

interface Format<Each extends Standing> {
  /** Its code is loaded only when it is asked for. */
  load(): Promise<Render<Each>>;
  /** Whether it shows this failure of `check` in detail. No other is explained. */
  shows?(turn: Turn, report: Report, view: View): boolean;
  /** Whether it shows the times of `compare`, even for one solution. */
  readonly hasTimes?: true;
}

/** By the name that `--reporter` takes. */
export type Formats<Each extends Standing> = Readonly<Record<string, Format<Each>>>;

export const CHECK_FORMATS: Formats<Standing> = {
  pretty: { load: async () => (await import("./pretty/check.ts")).prettyCheck, shows: isDetailed },
  json: { load: async () => (await import("./json.ts")).checkJson, shows: () => true },
  junit: { load: async () => (await import("./junit.ts")).junit, shows: () => true },
  github: {
    load: async () => (await import("./github.ts")).github,
    shows: ({ all, own }) => all < MOST_ANNOTATIONS || own === 0,
  },
  csv: { load: async () => (await import("./csv.ts")).checkCsv },
  html: {
    load: async () => (await import("./html/solutions.tsx")).checkPage,
    shows: ({ own }) => own < FAILURES_ON_A_PAGE,
  },
};
