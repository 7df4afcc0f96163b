#!/usr/bin/env node
const { load } = require("./base/bundles.cjs");

/** `list` and a reference's `run` have nothing to parse, and the rest takes longer to load than they do. */
async function kata() {
  const words = process.argv.slice(2);
  if (words[0] === "list" || words[0] === "run") {
    const { tryQuickly } = /** @type {typeof import("./cli/quick.ts")} */ (
      await load("scripts/cli/quick.ts")
    );
    if (await tryQuickly(words)) return;
  }
  const { parse } = /** @type {typeof import("./cli/parser.ts")} */ (
    await load("scripts/cli/parser.ts")
  );
  await parse(words);
}

kata().catch((error) => {
  console.error(`kata: ${error.message}`);
  process.exitCode = 2;
});
