// The table of the formats that `compare` can write.

import type { Comparison } from "../../engine/compare.ts";
import type { Formats } from "../formats.ts";

export const COMPARE_FORMATS: Formats<Comparison> = {
  pretty: { load: async () => (await import("../pretty/compare.ts")).renderComparison },
  json: { load: async () => (await import("./json.ts")).renderComparisonJson },
  csv: { load: async () => (await import("./csv.ts")).renderComparisonCsv, hasTimes: true },
  html: {
    load: async () => (await import("../html/compare/page.tsx")).renderComparisonPage,
    hasTimes: true,
  },
};
