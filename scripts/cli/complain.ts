import { visible } from "../../exercises/shared/visible.ts";
import { EXIT, Refusal } from "../base/refusal.ts";
import { clearProgress } from "./progress.ts";

/** Explains on standard error why the job was not done. Only a bug of ours shows its stack. */
export function complain(error: unknown): void {
  clearProgress();
  for (const line of explain(error)) process.stderr.write(`kata: ${visible(line)}\n`);
}

export function refuse(error: unknown): void {
  complain(error);
  process.exitCode = EXIT.refused;
}

function explain(error: unknown): readonly string[] {
  if (error instanceof Refusal) return error.reasons;
  if (!(error instanceof Error)) return [String(error)];
  return "syscall" in error ? [error.message] : String(error.stack).split("\n");
}
