// Builds what the package ships beside its sources: the runner as one file, and the rules with types.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { HOME } from "../project/home.ts";

rmSync(join(HOME, "scripts", "dist"), { recursive: true, force: true });

// CommonJS, because starting Node's loader for ES modules would slow every command.
const options = JSON.parse(readFileSync(join(import.meta.dirname, "bundle.json"), "utf8"));
await build({ ...options, absWorkingDir: HOME });

await execa("tsc", ["--project", import.meta.dirname], {
  preferLocal: true,
  localDir: HOME,
  stdio: "inherit",
});
