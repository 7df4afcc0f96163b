import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's folder. The built runner is as deep inside it as this file is. */
export const HOME = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

export function version(): string {
  return JSON.parse(readFileSync(join(HOME, "package.json"), "utf8")).version;
}

/**
 * Whether `npm run kata` started us. npm then moves to the package's folder, and INIT_CWD holds the
 * user's folder. Under any other script, INIT_CWD must be ignored.
 */
export const STARTED_BY_OWN_SCRIPT =
  process.env.npm_lifecycle_event === "kata" &&
  process.env.npm_package_json === join(HOME, "package.json") &&
  process.cwd() === HOME;
