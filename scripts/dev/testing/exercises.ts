import { cpSync } from "node:fs";
import { join } from "node:path";
import { HOME } from "../../base/home.ts";
import { copyOfProject, type Files, folderWith } from "./helpers.ts";
import { readBlocks } from "./pages.ts";

/** The tests demand every optional part of these exercises, but not of an added exercise. */
export const OUR_FOUR: readonly string[] = ["score", "rpg", "characters", "wumpus"];

/** Returns the files that "Adding an exercise" shows. */
export function documentedExercise(): Files {
  const blocks = readBlocks(join(HOME, "exercises", "README.md"));
  const files = blocks.filter(({ name }) => name.includes("/"));
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

/** Copies this checkout with all that its tests need, and adds these files to the copy. */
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
