// Loads the project's TypeScript as one CommonJS file, which starts far sooner than tsx does.
// An installed package ships its bundles. A checkout makes each again when its source has changed.

const fs = require("node:fs");
const { join } = require("node:path");

/** The package's folder. A bundle is as deep inside it as this file is. */
const HOME = join(__dirname, "..", "..");
const DIST = join(HOME, "scripts", "dist");

/** These are large, find files beside themselves, or must be the same for every bundle. */
const APART = ["esbuild", "fast-check", "xmlbuilder2", "highlight.js", "preact*", "csv-stringify"];

/** The source does not build. The message names the file and line. */
class BrokenSource extends Error {}

/**
 * All that these files export.
 * @param {...string} entries Paths from the package's folder.
 * @returns {Promise<unknown>}
 */
async function load(...entries) {
  const file = fileFor(entries);
  const isCheckout = fs.existsSync(join(HOME, "scripts", "cli"));
  if (isCheckout ? isFresh(file) : fs.existsSync(file)) return require(file);

  const started = Date.now();
  const { text, sources } = await bundle(entries);
  // A file that was saved during the build may not be in it.
  if (sources.every((path) => changedAt(path) < started)) keep(file, text, sources);
  const module = { exports: {} };
  const names = ["require", "module", "__filename", "__dirname"];
  const run = require("node:vm").compileFunction(text, names, { filename: file });
  run(require, module, file, DIST);
  return module.exports;
}

/** @param {readonly string[]} entries */
function fileFor(entries) {
  return join(DIST, `${String(entries[0]).replace(/\.ts$/, "").replaceAll("/", ".")}.cjs`);
}

/** @param {readonly string[]} entries */
async function bundle(entries) {
  const contents = entries.map((path) => `export * from ${JSON.stringify(`./${path}`)};`).join("");
  const { outputFiles, metafile } = await require("esbuild")
    .build({
      stdin: { contents, resolveDir: HOME },
      absWorkingDir: HOME,
      bundle: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      external: APART,
      jsx: "automatic",
      jsxImportSource: "preact",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "__url" },
      banner: { js: '"use strict"; const __url = require("node:url").pathToFileURL(__filename);' },
      logLevel: "silent",
      metafile: true,
      write: false,
    })
    .catch((error) => {
      throw error.errors ? new BrokenSource(error.message) : error;
    });
  const own = Object.keys(metafile.inputs).filter((path) => !/node_modules|^<stdin>/.test(path));
  const sources = [...own, "scripts/base/bundles.cjs", "node_modules/.package-lock.json"];
  return { text: outputFiles.map(({ text }) => text).join(""), sources };
}

/** @param {string} path */
function changedAt(path) {
  return fs.statSync(join(HOME, path), { throwIfNoEntry: false })?.ctimeMs ?? 0;
}

/** A bundle's last line says when each of its sources last changed. */
const STAMPS = "\n// made from ";

/** @param {string} file */
function isFresh(file) {
  try {
    const bytes = fs.readFileSync(file);
    const stamps = JSON.parse(String(bytes.subarray(bytes.lastIndexOf(STAMPS) + STAMPS.length)));
    return Object.entries(stamps).every(([path, time]) => changedAt(path) === time);
  } catch {
    return false;
  }
}

/**
 * @param {string} file
 * @param {string} text
 * @param {string[]} sources
 */
function keep(file, text, sources) {
  const stamps = Object.fromEntries(sources.map((path) => [path, changedAt(path)]));
  const draft = `${file}.${process.pid}`;
  try {
    fs.mkdirSync(DIST, { recursive: true });
    fs.writeFileSync(draft, text + STAMPS + JSON.stringify(stamps));
    fs.renameSync(draft, file);
  } catch {
    // The next run builds it again.
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

module.exports = { BrokenSource, bundle, fileFor, load };
