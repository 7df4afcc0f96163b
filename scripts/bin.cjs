#!/usr/bin/env node
const { existsSync } = require("node:fs");
const { join } = require("node:path");

// Only a checkout has the runner's source. There it is bundled afresh for each run, in memory,
// which is quicker than tsx and leaves no stale build to hide an edit.
if (existsSync(join(__dirname, "cli/main.ts"))) runSource();
else require("./dist/kata.cjs");

async function runSource() {
  const options = {
    ...require("./dev/package/bundle.json"),
    absWorkingDir: join(__dirname, ".."),
    write: false,
  };
  // esbuild has already printed what is wrong.
  const built = await require("esbuild")
    .build(options)
    .catch(() => process.exit(2));
  const [{ path, text }] = built.outputFiles;
  require("node:vm").compileFunction(text, ["require", "__filename"], { filename: path })(
    require,
    path,
  );
}
