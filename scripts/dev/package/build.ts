// Builds what the package ships beside its sources: the bundles, and the rules with their types.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { bundle, fileFor } from "../../base/bundles.cjs";
import { HOME } from "../../base/home.ts";
import { removeAll } from "../../base/write.ts";
import { listBuiltInExercises, listBundleEntries } from "../../exercise/exercises.ts";

const DIST = join(HOME, "scripts", "dist");
removeAll(DIST);
mkdirSync(DIST);

const ofExercises = listBuiltInExercises().map(({ name }) => listBundleEntries(name));
for (const entries of [["scripts/cli/parser.ts"], ...ofExercises])
  writeFileSync(fileFor(entries), (await bundle(entries)).text);

await execa("tsc", ["--project", import.meta.dirname], {
  preferLocal: true,
  localDir: HOME,
  stdio: "inherit",
});
