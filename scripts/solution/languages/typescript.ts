// A TypeScript program does what it would do under tsx, without the start of tsx for every case.
// Each file is turned into JavaScript apart, as tsx does it, and Node's own loader joins them.
// A bundle would be another program: it has one scope, in which every `const` is a `var`.

import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { HOME } from "../../base/home.ts";
import { nearest } from "../../base/paths.ts";
import { write } from "../../base/write.ts";
import { CompileError, type Program, readProjectFile } from "../language.ts";

type ModuleKind = "esm" | "cjs";
type Modules = esbuild.Metafile["inputs"];

const OPTIONS = {
  platform: "node",
  target: `node${process.versions.node}`,
  charset: "utf8",
  // esbuild is a process of its own, and could write after we have cleaned up and gone.
  write: false,
  logLevel: "silent",
} as const;

/** Every way for a file to ask where it is, or to load another by a name that it works out. */
const NEEDS_ITS_PLACE =
  /\b(import[._]meta|import\((?!"node:)|require\b(?!\("[^"]*"\))|module\.(?!exports)\w|__dirname|__filename|node:cluster)/;
const IS_MAIN = /require\.main [!=]==? module|module [!=]==? require\.main/g;
const SPECIFIER = /(?<=\bfrom |^import |\b(?:import|require)\()"([^"]*)"/gm;
/** Only a bundler refuses these. tsx runs the program, which may never reach them. */
const RUNS_ANYWAY = {
  esm: /^Cannot assign to /,
  cjs: /^(Cannot assign to|No matching export) /,
};

export async function build(file: string, out: string): Promise<Program> {
  const main = realpathSync(file);
  const format = formatOf(main);
  let found = await findInputs(main, format);
  // tsx refuses an `await` at the top of CommonJS. Node itself takes such a file for a module.
  const awaits = format === "cjs" && found.errors.some(({ text }) => /^Top-level await/.test(text));
  if (awaits) found = await findInputs(main, "esm");

  const { inputs, errors } = found;
  if (errors.length > 0) {
    const message = (await esbuild.formatMessages(errors, { kind: "error" })).join("");
    const isForTsx = ({ text, location }: esbuild.Message): boolean =>
      isInstalled(location?.file ?? "") || (!awaits && RUNS_ANYWAY[format].test(text));
    if (errors.every(isForTsx)) return { ...throughTsx(main, out), warnings: message };
    throw Object.assign(new CompileError(message), { imports: errors.flatMap(filesToMend) });
  }

  const imports = Object.keys(inputs).map((path) => resolve(path));
  const { start, isFaithful } = await writeModules(main, inputs, out, awaits);
  if (!isFaithful && !awaits) return { ...throughTsx(main, out), imports };
  // The program finds its own file as the script that Node was started with.
  const args = ["--enable-source-maps", ...preload("process.argv.splice(1, 1);", out), start, main];
  return { program: process.execPath, args, imports };
}

/** Each file that the program imports, with what its own imports mean. The bundle is not used. */
function findInputs(
  main: string,
  format: ModuleKind,
): Promise<{ inputs: Modules; errors: esbuild.Message[] }> {
  // Without these two, esbuild prefers a package's "module" files, which Node never loads.
  const asNode = { conditions: [], mainFields: ["main"] };
  const place = { entryPoints: [main], absWorkingDir: process.cwd() };
  return esbuild
    .build({ ...OPTIONS, ...asNode, ...place, format, bundle: true, metafile: true })
    .then(
      ({ metafile }) => ({ inputs: metafile.inputs, errors: [] }),
      (error) => (error.errors ? { inputs: {}, errors: error.errors } : Promise.reject(error)),
    );
}

/** Writes a module for each of the program's own files. Node loads packages from where they are. */
async function writeModules(
  main: string,
  inputs: Modules,
  out: string,
  awaits: boolean,
): Promise<{ start: string; isFaithful: boolean }> {
  const own = Object.entries(inputs)
    .filter(([path]) => !isInstalled(path))
    .map(([path, input], at) => {
      const format = awaits ? (input.format ?? "esm") : formatOf(main);
      const outfile = join(out, `${at}.${format === "esm" ? "mjs" : "cjs"}`);
      return { file: resolve(path), imports: input.imports, format, outfile };
    });
  const moved = (path: string): string =>
    own.find(({ file }) => file === resolve(path))?.outfile ?? resolve(path);

  const faithful = own.map(async ({ file, imports, format, outfile }) => {
    const { outputFiles } = await esbuild.build({
      ...OPTIONS,
      ...(awaits && format === "esm" && withPlace(relative(main, file))),
      entryPoints: [file],
      outfile,
      format,
      keepNames: true,
      sourcemap: "inline",
      sourcesContent: false,
      // JSON has become a module too.
      supported: { "import-attributes": false, "import-assertions": false },
    });
    const code = outputFiles?.[0]?.text ?? "";
    const links = imports.filter(({ external }) => !external);
    let linked = 0;
    const relinked = code.replace(SPECIFIER, (quoted, name) => {
      const link = links.find(({ original }) => original === name);
      if (!link) return quoted;
      linked++;
      const byPath = link.kind === "require-call" || (format === "cjs" && !awaits);
      return JSON.stringify(byPath ? moved(link.path) : pathToFileURL(moved(link.path)));
    });
    write(outfile, relinked);
    // tsx has rules of its own for what passes between the two formats.
    const isAlike = /\.([cm]?ts|json)$/.test(file) && formatOf(file) === format;
    return isAlike && linked === links.length && !NEEDS_ITS_PLACE.test(code.replace(IS_MAIN, ""));
  });
  return { start: moved(main), isFaithful: (await Promise.all(faithful)).every(Boolean) };
}

/** What tsx cannot run gets `require` and its place from us. `path` leads from the main file to it. */
function withPlace(path: string): esbuild.BuildOptions {
  const js = `{
    const [path, url, module] = ["path", "url", "module"].map((name) => process.getBuiltinModule(name));
    const filename = path.resolve(process.argv[1], ${JSON.stringify(path)});
    Object.assign(import.meta, { filename, dirname: path.dirname(filename) });
    Object.assign(import.meta, { url: url.pathToFileURL(filename).href, require: module.createRequire(filename) });
  }`;
  const define = {
    require: "import.meta.require",
    __filename: "import.meta.filename",
    __dirname: "import.meta.dirname",
  };
  return { banner: { js }, define };
}

function isInstalled(path: string): boolean {
  return /node_modules.*\.[cm]?js$/.test(path);
}

/** The file with the error, and those that an import in it may have meant. */
function filesToMend({ location, text }: esbuild.Message): string[] {
  if (!location) return [];
  const wanted = /^Could not resolve "(\..*?)(\.[cm]?js)?"$/.exec(text)?.[1];
  const endings = wanted ? ["", ".ts", ".mts", ".cts", ".js", "/index.ts"] : [];
  const meant = endings.map((ending) => resolve(dirname(location.file), wanted + ending));
  return [resolve(location.file), ...meant];
}

/** As tsx decides: by the extension, then by the nearest package.json. */
function formatOf(file: string): ModuleKind {
  if (/^\.[cm]ts$/.test(extname(file))) return extname(file) === ".mts" ? "esm" : "cjs";
  const manifest = nearest("package.json", dirname(file));
  return manifest && readProjectFile<{ type: string }>(manifest).type === "module" ? "esm" : "cjs";
}

function throughTsx(main: string, out: string): Program {
  const tsx = pathToFileURL(createRequire(join(HOME, "package.json")).resolve("tsx"));
  const tsconfig = nearest("tsconfig.json", dirname(main));
  // tsx keeps a cache in the temporary folder, which should go with the build.
  // Once tsx has seen that folder, the program gets the run's own.
  const ownFolder = "data:text/javascript,process.env.TMPDIR=process.env.TMP||process.env.TMPDIR";
  // A private copy of the program has its own copy of the settings.
  const path = tsconfig && JSON.stringify(relative(main, tsconfig));
  const settings = `process.env.TSX_TSCONFIG_PATH ??= require("path").resolve(process.argv[1], ${path});`;
  const args = [
    "--import",
    tsx.href,
    "--import",
    ownFolder,
    ...(path ? preload(settings, out) : []),
    main,
  ];
  return { program: process.execPath, args, env: { TMPDIR: out } };
}

/** Node's arguments for running this code before the program. */
function preload(code: string, out: string): string[] {
  write(join(out, "preload.cjs"), code);
  return ["--require", join(out, "preload.cjs")];
}
