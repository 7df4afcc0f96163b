import { createHash } from "node:crypto";
import { join } from "node:path";
import { isFile } from "../base/paths.ts";
import { createFiles } from "../base/write.ts";
import type { Outcome } from "./attempt.ts";

/** Writes the difference as a case. It is named after its input, so it replaces no other. */
export function saveCase(folder: string, exercise: string, { input, expected }: Outcome): string {
  const name = `${exercise}-${createHash("sha256").update(input).digest("hex").slice(0, 10)}`;
  const files = Object.entries({ [`${name}.in`]: input, [`${name}.out`]: expected.stdout });
  createFiles(folder, Object.fromEntries(files.filter(([file]) => !isFile(join(folder, file)))));
  return join(folder, `${name}.in`);
}
