import { readFileSync } from "node:fs";

const lines = readFileSync(0, "utf8").split(/\r?\n/).filter(Boolean);

// The task is in README.md. Replace this loop with your answer, and print it with console.log.
// Standard error is yours for notes: it is shown with a failure, and not checked.
for (const line of lines) {
  console.error("read:", line);
}
