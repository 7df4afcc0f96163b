// Loads the project's TypeScript as one CommonJS file, which starts far sooner than tsx does.
// An installed package ships its bundles. A checkout makes each again when its source has changed.

const fs = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

/** The package's folder. A bundle is as deep inside it as this file is. */
const HOME = join(__dirname, "..", "..");
const DIST = join(HOME, "scripts", "dist");

/** These are large, find files beside themselves, or must be the same for every bundle. */
const APART = [
  ...["esbuild", "fast-check", "xmlbuilder2", "highlight.js", "preact*", "csv-stringify"],
  ...["decimal.js", "markdown-it", "yaml", "yauzl", "open", "chokidar"],
];

/** A bundle is one function, which `run` calls. */
const OPENING = `(function (require, module, __filename, __dirname) {
"use strict"; const __url = require("node:url").pathToFileURL(__filename);`;

/** In a checkout, a bundle's last line says when each of its sources last changed. */
const STAMPS = "\n// made from ";

/** The source does not build. The message names the file and line. */
class BrokenSource extends Error {}

/**
 * All that this file exports.
 * @param {string} entry A path from the package's folder.
 */
async function load(entry) {
  return (await open([entry]))(entry);
}

/**
 * One bundle of these files, as a function that gives a file's exports. A file runs only when it
 * is first asked for.
 * @param {readonly string[]} entries Paths from the package's folder.
 * @returns {Promise<(entry: string) => unknown>}
 */
async function open(entries) {
  const file = fileFor(entries);
  const kept = fs.existsSync(file) && fs.readFileSync(file, "utf8");
  const isCheckout = fs.existsSync(join(HOME, "scripts", "cli"));
  if (kept && (!isCheckout || isFresh(kept, entries))) return run(file, kept);

  const started = Date.now();
  const { text, sources } = await bundle(entries);
  const stamps = sources.map((path) => ({ path, time: changedAt(path) }));
  const stamped = text + STAMPS + JSON.stringify(stamps);
  // A file that was saved during the build may not be in it.
  if (stamps.every(({ time }) => time < started)) keep(file, () => stamped);
  return run(file, stamped);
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
      external: APART,
      jsx: "automatic",
      jsxImportSource: "preact",
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "__url" },
      banner: { js: OPENING },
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
 */
function run(file, text) {
  /** @type {{ exports: Record<string, () => unknown> }} */
  const module = { exports: {} };
  compile(file, text).runInThisContext()(require, module, file, DIST);
  return (/** @type {string} */ entry) => module.exports[`./${entry}`]?.();
}

/**
 * Compiling takes longer than most commands do, so V8's code is kept for the next run. V8 knows a
 * source only by its length, so the kept code starts with the bundle's first line, which is a hash.
 * @param {string} file
 * @param {string} text
 */
function compile(file, text) {
  const cache = `${file}.v8`;
  const hash = Buffer.from(text.slice(0, text.indexOf("\n")));
  const kept = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  const cachedData = kept?.subarray(0, hash.length).equals(hash)
    ? kept.subarray(hash.length)
    : undefined;
  const script = new Script(text, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected)
    process.once("exit", () => keep(cache, () => Buffer.concat([hash, script.createCachedData()])));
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
  return hasAll && stamps.every(({ path, time }) => changedAt(path) === time);
}

/** @param {string} path */
function changedAt(path) {
  return fs.statSync(join(HOME, path), { throwIfNoEntry: false })?.ctimeMs ?? 0;
}

/**
 * Where the folder cannot be written to, the next run does the work again.
 * @param {string} file
 * @param {() => string | Buffer} content
 */
function keep(file, content) {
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
