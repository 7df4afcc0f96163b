import { join } from "node:path";
import { build } from "esbuild";
import { HOME } from "../../base/home.ts";
import { folderWith } from "../testing/helpers.ts";

const folder = folderWith();
await build({
  absWorkingDir: join(HOME, "exercises"),
  entryPoints: ["score", "rpg", "characters", "wumpus"].map((name) => `./${name}/main.ts`),
  outdir: folder,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
});

/** The command that runs an exercise from a bundle, which starts much sooner than tsx does. */
export function bundled(name: string): [node: string, file: string] {
  return [process.execPath, join(folder, name, "main.mjs")];
}
