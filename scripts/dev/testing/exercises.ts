import { cpSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../../base/home.ts";
import { copyOfProject, type Files, folderWith } from "./helpers.ts";
import { readBlocks } from "./pages.ts";

/** These have every optional part, and the tests demand it. An added exercise need have none. */
export const OUR_FOUR: readonly string[] = ["score", "rpg", "characters", "wumpus"];

/** The files that "Adding an exercise" shows. */
export function documentedExercise(): Files {
  const blocks = readBlocks(join(HOME, "exercises", "README.md"));
  const files = blocks.filter(({ name }) => name.includes("/"));
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

/** A checkout to which these files have been added, with all that its tests need. */
export function checkoutWith(files: Files): string {
  const project = copyOfProject();
  for (const name of ["README.md", ".gitattributes", "exercises", "scripts"])
    cpSync(join(HOME, name), join(project, name), {
      recursive: true,
      force: false,
      filter: (path) => !/[\\/]dist$/.test(path),
    });
  return folderWith(files, project);
}
