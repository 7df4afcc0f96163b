import type { CheckOptions } from "../cli/options.ts";
import { github } from "./github.ts";
import { json } from "./json.ts";
import { pretty } from "./pretty.ts";
import type { Report } from "./result.ts";
import { paintFor } from "./style.ts";

export const REPORTERS: Record<
  CheckOptions["reporter"],
  (report: Report) => string | Promise<string>
> = {
  pretty: (report) => pretty(report, paintFor(process.stdout)),
  json,
  junit: async (report) => (await import("./junit.ts")).junit(report),
  github,
};
