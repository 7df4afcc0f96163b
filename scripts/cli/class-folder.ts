import { isFile, isFolder } from "../base/paths.ts";
import { Refusal } from "../base/refusal.ts";
import { shellWord } from "../base/shell.ts";
import type { Text } from "../messages/message.ts";
import { isZip } from "../solutions/download/entries.ts";
import { severalSolutionsIn } from "../solutions/download/several.ts";
import { launcher } from "./launcher.ts";

/** A class that was taken for one solution would get the verdict of one student. Gives the path. */
export function unlessAClass(path: string, exercise: string | undefined): string {
  const names = isFolder(path) ? severalSolutionsIn(path) : undefined;
  if (!names && !(exercise && isZip(path) && isFile(path))) return path;
  const what: Text = names
    ? { kind: "several-solutions", path, names }
    : { kind: "zip-is-no-solution", path };
  if (!exercise) throw new Refusal(what, { kind: "name-each-solution" });
  const command = [...launcher(), "grade", exercise, path, "--out", "grades"];
  throw new Refusal(what, { kind: "offer-grade" }, command.map(shellWord).join(" "));
}
