import { EXIT, reasonsOf } from "../base/refusal.ts";
import { visible } from "../base/text.ts";
import { page } from "../report/view.ts";
import { clearProgress } from "./terminal.ts";

/** Explains on standard error why the job was not done. */
export function complain(reasons: readonly string[]): void {
  clearProgress();
  process.stderr.write(page(reasons.map((line) => `kata: ${visible(line)}`)));
}

export function refuse(error: unknown): void {
  complain(reasonsOf(error));
  process.exitCode = EXIT.refused;
}
