import { prettyCheck } from "./pretty/check.ts";
import { prettyComparison } from "./pretty/compare.ts";
import type { Report } from "./report.ts";
import type { View } from "./view.ts";

type Render = (report: Report, view: View) => string;

interface Format {
  /** Loads its code only when it is asked for. */
  load(): Promise<Render>;
  readonly isForCheckOnly?: boolean;
}

const pretty: Render = (report, view) =>
  report.comparing ? prettyComparison(report, report.comparing, view) : prettyCheck(report, view);

export const FORMATS = {
  pretty: { load: async () => pretty },
  json: { load: async () => (await import("./json.ts")).json },
  junit: { load: async () => (await import("./junit.ts")).junit, isForCheckOnly: true },
  github: { load: async () => (await import("./github.ts")).github, isForCheckOnly: true },
  csv: { load: async () => (await import("./csv.ts")).csv },
  html: { load: async () => (await import("./html/page.tsx")).html },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export function formatsFor(command: "check" | "compare"): FormatName[] {
  return Object.entries<Format>(FORMATS)
    .filter(([, { isForCheckOnly }]) => command === "check" || !isForCheckOnly)
    .map(([name]) => name as FormatName);
}
