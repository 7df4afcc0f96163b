#!/usr/bin/env node
require("./base/bundles.cjs")
  .load("scripts/cli/main.ts")
  .catch((error) => {
    console.error(`kata: ${error.message}`);
    process.exitCode = 2;
  });
