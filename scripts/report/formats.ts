import type { Comparison } from "../engine/compare.ts";
import type { Result } from "../engine/result.ts";
import type { Report } from "./report.ts";
import type { View } from "./view.ts";

export type Render<Found extends Result> = (report: Report<Found>, view: View) => string;

/** By the name that `--reporter` takes. Each loads its code only when it is asked for. */
export type Formats<Found extends Result> = Readonly<Record<string, () => Promise<Render<Found>>>>;

export const CHECK_FORMATS: Formats<Result> = {
  pretty: async () => (await import("./pretty/check.ts")).prettyCheck,
  json: async () => (await import("./json.ts")).checkJson,
  junit: async () => (await import("./junit.ts")).junit,
  github: async () => (await import("./github.ts")).github,
  csv: async () => (await import("./csv.ts")).checkCsv,
  html: async () => (await import("./html/check.tsx")).checkPage,
};

export const COMPARE_FORMATS: Formats<Comparison> = {
  pretty: async () => (await import("./pretty/compare.ts")).prettyComparison,
  json: async () => (await import("./json.ts")).comparisonJson,
  csv: async () => (await import("./csv.ts")).comparisonCsv,
  html: async () => (await import("./html/compare.tsx")).comparisonPage,
};
