import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeGolden } from "../catalog/golden-file.ts";
import type { Difference } from "./attempt.ts";

/** Writes the difference as a fixture. It is named after its input, so it replaces no other. */
export function saveCase(
  folder: string,
  exercise: string,
  { input, expected }: Difference,
): string {
  const name = `${exercise}-${createHash("sha256").update(input).digest("hex").slice(0, 10)}`;
  writeFileSync(join(folder, `${name}.in`), input);
  writeGolden(join(folder, `${name}.out`), expected.stdout);
  return join(folder, `${name}.in`);
}
