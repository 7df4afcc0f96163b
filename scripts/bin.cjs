#!/usr/bin/env node
const { load } = require("./base/bundles.cjs");

// Before Node 20.19 and 22.12, some of the libraries cannot be loaded. npm only warns of that.
if (!process.features.require_module) {
  console.error(
    `kata: needs Node ${require("../package.json").engines.node}, and this is ${process.version}`,
  );
  process.exit(2);
}

const [command] = /^[a-z]+/.exec(process.argv[2] ?? "") ?? [];

load("scripts/cli/parser.ts", command)
  .then((runner) => /** @type {typeof import("./cli/parser.ts")} */ (runner))
  .then(({ main }) => main(process.argv.slice(2)))
  .catch((error) => {
    console.error(`kata: ${error.message}`);
    process.exitCode = 2;
  });
