import type { Comparison } from "../../engine/compare.ts";
import type { Formats } from "../formats.ts";

export const COMPARE_FORMATS: Formats<Comparison> = {
  pretty: { load: async () => (await import("../pretty/compare.ts")).prettyComparison },
  json: { load: async () => (await import("./json.ts")).comparisonJson },
  csv: { load: async () => (await import("./csv.ts")).comparisonCsv, hasTimes: true },
  html: {
    load: async () => (await import("../html/compare/page.tsx")).comparisonPage,
    hasTimes: true,
  },
};
