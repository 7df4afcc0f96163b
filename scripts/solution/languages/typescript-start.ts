// How Node starts a TypeScript program: from the modules that we have built, or through tsx.

import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { HOME } from "../../base/home.ts";
import { write } from "../../base/write.ts";
import type { Program } from "../language.ts";
import { findOurPackages } from "./node-packages.ts";

/**
 * This script runs before the built modules. It makes the main source the script that Node was
 * started with. `--enable-source-maps` would add a fifth to every run, so Node is given the maps
 * only when it has an error to show. Node keeps the map of any code that it compiles.
 */
const PREPARE = String.raw`
process.argv.splice(1, 1);

const mapped = [];
function loadSourceMaps() {
  if (mapped.length > 0) return;
  const { readdirSync, readFileSync } = require("node:fs");
  process.setSourceMapsEnabled(true);
  for (const name of readdirSync(__dirname).filter((name) => /^\d+\.[cm]js$/.test(name))) {
    const file = require("node:path").join(__dirname, name);
    const code = readFileSync(file, "utf8");
    const holder = new module.constructor(file);
    holder.filename = file;
    mapped.push(holder);
    holder._compile(code.slice(code.lastIndexOf("//# sourceMappingURL=")), file);
  }
}

const formatStack = Error.prepareStackTrace;
Error.prepareStackTrace = (error, frames) => {
  loadSourceMaps();
  return formatStack(error, frames.filter((frame) => frame.getFileName() !== __filename));
};
process.on("uncaughtExceptionMonitor", loadSourceMaps);
`;

/** `start` is the built main module. `awaits` says whether any module awaits at its top level. */
export function startModules(main: string, start: string, awaits: boolean): Program {
  const canRequire = start.endsWith(".mjs") && !awaits;
  const args = canRequire ? [writeQuickStart(start)] : [...preload(PREPARE, dirname(start)), start];
  return { program: process.execPath, args: [...args, main] };
}

/**
 * `require` loads ES modules sooner than Node's own start does, as it reads them without waiting.
 * Node runs a main module inside a microtask, which decides the order of its first callbacks.
 * The script prints an error itself, since Node would quote the built line above it.
 */
function writeQuickStart(start: string): string {
  const file = join(dirname(start), "start.cjs");
  const code = `queueMicrotask(() => {
  try {
    require("./${basename(start)}");
  } catch (error) {
    if (process.listenerCount("uncaughtException") > 0) throw error;
    console.error(error);
    process.exit(1);
  }
});`;
  write(file, PREPARE + code);
  return file;
}

export function startThroughTsx(main: string, out: string, tsconfig?: string): Program {
  const tsx = pathToFileURL(createRequire(join(HOME, "package.json")).resolve("tsx"));
  // tsx keeps a cache in the temporary folder, which should go with the build.
  // Once tsx has seen that folder, the program gets the run's own.
  const ownFolder = "data:text/javascript,process.env.TMPDIR=process.env.TMP||process.env.TMPDIR";
  // A private copy of the program has its own copy of the settings.
  const path = tsconfig && JSON.stringify(relative(main, tsconfig));
  const settings = `process.env.TSX_TSCONFIG_PATH ??= require("path").resolve(process.argv[1], ${path});`;
  const imports = ["--import", tsx.href, "--import", ownFolder];
  const args = [...imports, ...(path ? preload(settings, out) : []), main];
  return { program: process.execPath, args, env: { TMPDIR: out }, readable: findOurPackages() };
}

/** Node's arguments for running this code before the program. */
function preload(code: string, out: string): string[] {
  write(join(out, "preload.cjs"), code);
  return ["--require", join(out, "preload.cjs")];
}
