// Loads the project's TypeScript as one CommonJS file, which starts far sooner than tsx does.
// An installed package ships its bundles. A checkout makes each again when its source has changed.

const fs = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

/** The package's folder. A bundle is as deep inside it as this file is. */
const HOME = join(__dirname, "..", "..");
const DIST = join(HOME, "scripts", "dist");

/**
 * These libraries stay outside the bundles. Each is large, or finds files beside itself, or must be
 * shared by all bundles.
 */
const UNBUNDLED = [
  ...["esbuild", "fast-check", "xmlbuilder2", "highlight.js", "preact*", "csv-stringify"],
  ...["decimal.js", "markdown-it", "yaml", "yauzl", "open", "chokidar"],
];

/** A bundle is one function, which `run` calls. */
const WRAPPER_START = `(function (require, module, __filename, __dirname) {
"use strict"; const __url = require("node:url").pathToFileURL(__filename);`;

/** In a checkout, a bundle's last line says when each of its sources last changed. */
const STAMPS = "\n// made from ";

const REFUSED = 2;

/** This error means that the source does not build. Its message names the file and line. */
class BrokenSource extends Error {}

/**
 * Runs a TypeScript file from its bundle, and returns the file's exports.
 * @param {string} entry A path from the package's folder.
 * @param {string} [use] A word for this use of the file, such as a command's name. See `compile`.
 */
async function load(entry, use) {
  return (await open([entry], use))(entry);
}

/**
 * Makes one bundle of these files, or reuses the saved bundle. Returns a function that returns a
 * file's exports. A file runs only when its exports are first asked for.
 * @param {readonly string[]} entries Paths from the package's folder.
 * @param {string} [use]
 * @returns {Promise<(entry: string) => unknown>}
 */
async function open(entries, use = "any") {
  const file = fileFor(entries);
  const saved = fs.existsSync(file) && fs.readFileSync(file, "utf8");
  const isCheckout = fs.existsSync(join(HOME, "scripts", "cli"));
  if (saved && (!isCheckout || isFresh(saved, entries))) return run(file, saved, use);

  const started = Date.now();
  const { text, sources } = await bundle(entries);
  const stamps = sources.map((path) => ({ path, time: readChangeTime(path) }));
  const stamped = text + STAMPS + JSON.stringify(stamps);
  // If a source changed during the build, the bundle may be out of date, so do not save it.
  if (stamps.every(({ time }) => time < started)) trySave(file, () => stamped);
  return run(file, stamped, use);
}

/** @param {readonly string[]} entries */
function fileFor(entries) {
  return join(DIST, `${String(entries[0]).replace(/\.ts$/, "").replaceAll("/", ".")}.cjs`);
}

/** @param {readonly string[]} entries */
async function bundle(entries) {
  const quoted = entries.map((path) => JSON.stringify(`./${path}`));
  const contents = `module.exports = { ${quoted.map((path) => `${path}: () => require(${path})`)} };`;
  const { outputFiles, metafile } = await require("esbuild")
    .build({
      stdin: { contents, resolveDir: HOME },
      absWorkingDir: HOME,
      bundle: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      external: UNBUNDLED,
      jsx: "automatic",
      jsxImportSource: "preact",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "__url" },
      banner: { js: WRAPPER_START },
      footer: { js: "})" },
      minifyWhitespace: true,
      minifySyntax: true,
      lineLimit: 200,
      logLevel: "silent",
      metafile: true,
      write: false,
    })
    .catch((error) => {
      throw error.errors ? new BrokenSource(error.message) : error;
    });
  const own = Object.keys(metafile.inputs).filter((path) => !/node_modules|^<stdin>/.test(path));
  const sources = [...own, "scripts/base/bundles.cjs", "node_modules/.package-lock.json"];
  return { text: outputFiles.map(({ hash, text }) => `// ${hash}\n${text}`).join(""), sources };
}

/**
 * @param {string} file
 * @param {string} text
 * @param {string} use
 */
function run(file, text, use) {
  /** @type {{ exports: Record<string, () => unknown> }} */
  const module = { exports: {} };
  compile(file, text, use).runInThisContext()(require, module, file, DIST);
  return (/** @type {string} */ entry) => module.exports[`./${entry}`]?.();
}

/**
 * Compiles a bundle. That takes longer than most commands do, so V8's code is saved for the next
 * run. V8 checks only a source's length, so the saved code starts with the bundle's hash.
 * It holds the functions that have run, and so each use of the bundle has a file of its own.
 * @param {string} file
 * @param {string} text
 * @param {string} use
 */
function compile(file, text, use) {
  const cache = `${file}.${use}.v8`;
  const hash = Buffer.from(text.slice(0, text.indexOf("\n")));
  const saved = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  const cachedData = saved?.subarray(0, hash.length).equals(hash)
    ? saved.subarray(hash.length)
    : undefined;
  const script = new Script(text, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected)
    process.once("exit", (status) => {
      // A refused command has run little of its code, and its name may be a typo.
      if (status !== REFUSED)
        trySave(cache, () => Buffer.concat([hash, script.createCachedData()]));
    });
  return script;
}

/**
 * @param {string} text
 * @param {readonly string[]} entries
 */
function isFresh(text, entries) {
  const lastLine = text.slice(text.lastIndexOf("\n"));
  if (!lastLine.startsWith(STAMPS)) return false;
  /** @type {{ path: string, time: number }[]} */
  const stamps = JSON.parse(lastLine.slice(STAMPS.length));
  const hasAll = entries.every((entry) => stamps.some(({ path }) => path === entry));
  return hasAll && stamps.every(({ path, time }) => readChangeTime(path) === time);
}

/** @param {string} path */
function readChangeTime(path) {
  return fs.statSync(join(HOME, path), { throwIfNoEntry: false })?.ctimeMs ?? 0;
}

/**
 * Saves a file if the folder can be written to. Otherwise the next run does the work again.
 * @param {string} file
 * @param {() => string | Buffer} content
 */
function trySave(file, content) {
  const draft = `${file}.${process.pid}`;
  try {
    fs.mkdirSync(DIST, { recursive: true });
    fs.accessSync(DIST, fs.constants.W_OK);
    fs.writeFileSync(draft, content());
    fs.renameSync(draft, file);
  } catch {
    if (fs.existsSync(draft)) fs.unlinkSync(draft);
  }
}

module.exports = { BrokenSource, bundle, fileFor, load, open };
