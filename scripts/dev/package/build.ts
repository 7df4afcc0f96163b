// Builds what the package ships beside its sources: the bundled runner, and the rules with types.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { execa } from "execa";
import { HOME } from "../../base/home.ts";

rmSync(join(HOME, "scripts", "dist"), { recursive: true, force: true });

// CommonJS, because starting Node's loader for ES modules would slow every command.
const options = JSON.parse(readFileSync(join(import.meta.dirname, "bundle.json"), "utf8"));

// The parser and the commands behind it get a file of their own, so `list` and `run` never read it.
const parserApart: Plugin = {
  name: "parser apart",
  setup(builder) {
    builder.onResolve({ filter: /^\.\/parser\.ts$/ }, () => ({
      path: "./parser.cjs",
      external: true,
    }));
  },
};
await build({ ...options, absWorkingDir: HOME, plugins: [parserApart] });
await build({
  ...options,
  absWorkingDir: HOME,
  entryPoints: ["scripts/cli/parser.ts"],
  outfile: "scripts/dist/parser.cjs",
});

await execa("tsc", ["--project", import.meta.dirname], {
  preferLocal: true,
  localDir: HOME,
  stdio: "inherit",
});
