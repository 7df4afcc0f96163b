import { realpathSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { HOME, STARTED_BY_OWN_SCRIPT } from "../base/home.ts";
import { shortPath } from "../base/paths.ts";
import { findProgram } from "../process/find-program.ts";

const BIN = join(HOME, "scripts", "bin.cjs");

/** The words that start `kata` the way that this user can. */
export function launcher(): string[] {
  if (STARTED_BY_OWN_SCRIPT) {
    const elsewhere = isAbsolute(shortPath(process.cwd(), HOME)) ? ["--prefix", HOME] : [];
    return ["npm", ...elsewhere, "run", "-s", "kata", "--"];
  }
  const onPath = findProgram("kata");
  // On Windows, npm writes a batch file where it would make a link.
  const isOurs = onPath && (realpathSync(onPath) === BIN || /^kata\.cmd$/i.test(basename(onPath)));
  if (!isOurs) return ["node", shortPath(BIN)];
  // npm lends its PATH to what it runs, and the user's shell does not have it.
  return onPath.includes("node_modules") ? ["npx", "--no", "--", "kata"] : ["kata"];
}
