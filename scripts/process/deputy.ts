// All that a deputy does: it launches one program at a time for the process that started it.

import { reasonsOf } from "../base/refusal.ts";
import type { Limits, Run } from "../base/run.ts";
import type { Text } from "../messages/message.ts";
import { launch } from "./launch.ts";
import { type Command, prepareToStart } from "./start.ts";

export type Errand = readonly [Command, Limits, inputFile: string | undefined];
/** The run, or why there was none. */
export type Reply = Run | readonly Text[];

let halt = new AbortController();

process.on("disconnect", () => process.exit());
process.on("message", async (errand: Errand | "cancel") => {
  if (errand === "cancel") return halt.abort();
  halt = new AbortController();
  process.send?.(await launch(...errand, halt.signal).catch(reasonsOf));
});
prepareToStart().then(() => process.send?.("ready"));
