import { visible } from "../../exercises/shared/visible.ts";

const ERASE_LINE = "\r\x1b[K";

/** One line that is rewritten in place. A log gets none of it. */
export function showProgress(text: string): void {
  const { stdout, stderr } = process;
  if (!stdout.isTTY || !stderr.isTTY || process.env.TERM === "dumb") return;
  if (!process.listeners("exit").includes(clearProgress)) process.on("exit", clearProgress);
  stderr.write(ERASE_LINE + visible(text).slice(0, (stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  showProgress("");
}
