import { EXIT } from "../base/refusal.ts";
import { complain } from "./complain.ts";
import { clearProgress } from "./progress.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early, and the verdict stands. A full disk loses the report.
  if (error.code === "EPIPE") return;
  complain(error);
  process.exit(EXIT.refused);
});

export function print(text: string): void {
  clearProgress();
  process.stdout.write(text);
}
