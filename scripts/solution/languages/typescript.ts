// A TypeScript program does what it would do under tsx, without the start of tsx for every case.
// Each file is turned into JavaScript apart, as tsx does it, and Node's own loader joins them.
// A bundle would be another program: it has one scope, in which every `const` is a `var`.

import { realpathSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { resolveRealPath } from "../../base/paths.ts";
import { readSource, readText } from "../../base/read.ts";
import { write } from "../../base/write.ts";
import {
  type BuildContext,
  CompileError,
  findAbove,
  type Program,
  readProjectFile,
} from "../language.ts";
import { findTsconfig } from "./tsconfig.ts";
import {
  findImports,
  type ImportGraph,
  listFilesToMend,
  type ModuleKind,
  NO_TOP_LEVEL_AWAIT,
  type Reach,
} from "./typescript-imports.ts";
import { startModules, startThroughTsx } from "./typescript-start.ts";

type Context = Pick<BuildContext, "main" | "out"> & Reach;

/** One of the program's own files, and how it is turned into JavaScript. */
interface Module {
  readonly file: string;
  readonly outfile: string;
  readonly options: esbuild.TransformOptions;
  /** For each import that is not Node's own, the name that finds its file from `outfile`. */
  readonly links: readonly { readonly name?: string; readonly target: string }[];
}

interface Translation {
  readonly code: string;
  /** The names that the code imports, as the author wrote them. */
  readonly names: readonly string[];
  /** Whether the code does the same in the folder of built modules as it would in its own place. */
  readonly isMovable: boolean;
}

const OPTIONS = {
  platform: "node",
  target: `node${process.versions.node}`,
  charset: "utf8",
  logLevel: "silent",
} as const;

/** Every way for a file to ask where it is, or to load another by a name that it works out. */
const NEEDS_ITS_PLACE =
  /\b(import[._]meta|import\((?!"node:)|require\b(?!\("[^"]*"\))|module\.(?!exports)\w|__dirname|__filename|node:cluster)/;
const IS_MAIN = /require\.main [!=]==? module|module [!=]==? require\.main/g;
const ASKS_IF_MAIN = /^(?!\s*(\/\/|\/?\*)).*\bimport\.meta\.main\b/m;
const SPECIFIER = /(?<=\bfrom |^import |\b(?:import|require)\()"([^"]*)"/gm;
/** Only a bundler refuses these. tsx runs the program, which may never reach them. */
const RUNS_ANYWAY = {
  esm: /^Cannot assign to /,
  cjs: /^(Cannot assign to|No matching export) /,
};

export async function build(context: Context): Promise<Program> {
  const { out, mayRead } = context;
  const main = realpathSync(context.main);
  const format = findFormat(main, mayRead);
  const tsconfig = findTsconfig(main, mayRead);
  const tsconfigRaw = JSON.stringify({ compilerOptions: tsconfig?.compilerOptions });
  const options = { ...OPTIONS, tsconfigRaw };
  const graph = await findImports(main, format, options, context);
  const imports = Object.keys(graph.inputs).map((path) => resolve(path));
  // tsx refuses an `await` at the top of CommonJS, and lacks `import.meta.main`. Node has both.
  const isBeyondTsx =
    (graph.awaits && format === "cjs") ||
    imports.some((file) => !isInstalled(file) && ASKS_IF_MAIN.test(readSource(file)));

  if (graph.errors.length > 0) {
    const message = await formatErrors(graph.errors);
    const isForTsx = ({ text, location }: esbuild.Message): boolean =>
      isInstalled(location?.file ?? "") || (!isBeyondTsx && RUNS_ANYWAY[format].test(text));
    if (graph.errors.every(isForTsx))
      return { ...startThroughTsx(main, out, tsconfig?.file), warnings: message };
    throw Object.assign(new CompileError(message), {
      imports: graph.errors.flatMap(listFilesToMend),
    });
  }

  const modules = planModules(graph, { main, out, format, options, isBeyondTsx });
  const built = await Promise.all(
    modules.map(async (module) => ({
      ...module,
      ...(await translate(module, String(readText(module.file)))),
    })),
  );
  // tsx has rules of its own for what passes between the two formats.
  const isAlike = ({ file }: Module): boolean =>
    /\.([cm]?ts|json)$/.test(file) && findFormat(file, mayRead) === format;
  const start = built.find(({ file }) => file === main);
  if (!start || !(isBeyondTsx || built.every((module) => module.isMovable && isAlike(module))))
    return { ...startThroughTsx(main, out, tsconfig?.file), imports };

  for (const { outfile, code } of built) write(outfile, code);
  return {
    ...startModules(main, start.outfile, graph.awaits),
    imports,
    async rebuild(file, text) {
      const before = built.find((module) => module.file === resolveRealPath(file));
      const code = before && (await translateEdit(before, text));
      return before && code ? new Map([[before.outfile, code]]) : undefined;
    },
  };
}

interface Plan {
  readonly main: string;
  readonly out: string;
  readonly format: ModuleKind;
  readonly options: esbuild.CommonOptions;
  /** Whether each file keeps the format that it is written in, and is told of its place by us. */
  readonly isBeyondTsx: boolean;
}

/** Each of the program's own files becomes a module. Node loads packages from where they are. */
function planModules({ inputs, awaits }: ImportGraph, plan: Plan): Module[] {
  const { main, out, isBeyondTsx } = plan;
  const own = Object.entries(inputs)
    .filter(([path]) => !isInstalled(path))
    .map(([path, input], at) => {
      const format = isBeyondTsx ? (input.format ?? "esm") : plan.format;
      const outfile = join(out, `${at}.${format === "esm" ? "mjs" : "cjs"}`);
      return { file: resolve(path), imports: input.imports, format, outfile };
    });

  function findTarget(path: string, isRequired: boolean): string {
    const module = own.find(({ file }) => file === resolve(path));
    if (module) return `./${basename(module.outfile)}`;
    return isRequired ? resolve(path) : pathToFileURL(path).href;
  }

  return own.map(({ file, imports, format, outfile }) => ({
    file,
    outfile,
    options: {
      ...plan.options,
      ...(isBeyondTsx && format === "esm" && tellOfPlace(relative(main, file))),
      format,
      loader: chooseLoader(file),
      sourcefile: file,
      keepNames: true,
      sourcemap: "inline",
      sourcesContent: false,
      supported: {
        // JSON has become a module too.
        "import-attributes": false,
        "import-assertions": false,
        ...(!awaits && NO_TOP_LEVEL_AWAIT),
      },
    },
    links: imports
      .filter(({ external }) => !external)
      .map(({ original, path, kind }) => {
        const isRequired = kind === "require-call" || (format === "cjs" && !isBeyondTsx);
        return { name: original, target: findTarget(path, isRequired) };
      }),
  }));
}

function chooseLoader(file: string): esbuild.Loader {
  const kind = extname(file).replace(/^\.[cm]?/, "");
  return (["ts", "tsx", "js", "jsx", "json"] as const).find((loader) => loader === kind) ?? "text";
}

/** Turns the text into JavaScript whose imports name the built modules. This reads no file. */
async function translate({ options, links }: Module, text: string): Promise<Translation> {
  const { code } = await esbuild.transform(text, options).catch(async (error) => {
    throw error.errors ? new CompileError(await formatErrors(error.errors)) : error;
  });
  const findLink = (name: string): Module["links"][number] | undefined =>
    links.find((link) => link.name === name);
  const names = [...code.matchAll(SPECIFIER)].map(([, name = ""]) => name);
  const statements = code.slice(0, code.lastIndexOf("//# sourceMappingURL=")).replace(IS_MAIN, "");
  return {
    code: code.replace(SPECIFIER, (quoted, name) => {
      const link = findLink(name);
      return link ? JSON.stringify(link.target) : quoted;
    }),
    names,
    // A count that differs means that some string only looks like an import.
    isMovable: names.filter(findLink).length === links.length && !NEEDS_ITS_PLACE.test(statements),
  };
}

/** The module's new code, unless the edit changes how the modules are joined or started. */
async function translateEdit(
  before: Module & Translation,
  text: string,
): Promise<string | undefined> {
  try {
    const { code, names, isMovable } = await translate(before, text);
    const isSame = isMovable === before.isMovable && names.join("\n") === before.names.join("\n");
    return isSame ? code : undefined;
  } catch (error) {
    if (error instanceof CompileError && /Top-level await/.test(error.message)) return undefined;
    throw error;
  }
}

/** What tsx cannot run gets `require` and its place from us. `path` leads from the main file to it. */
function tellOfPlace(path: string): esbuild.TransformOptions {
  const banner = `{
    const [path, url, module] = ["path", "url", "module"].map((name) => process.getBuiltinModule(name));
    const filename = path.resolve(process.argv[1], ${JSON.stringify(path)});
    Object.assign(import.meta, { filename, dirname: path.dirname(filename), main: ${path === ""} });
    Object.assign(import.meta, { url: url.pathToFileURL(filename).href, require: module.createRequire(filename) });
  }`;
  const define = {
    require: "import.meta.require",
    __filename: "import.meta.filename",
    __dirname: "import.meta.dirname",
  };
  return { banner, define };
}

async function formatErrors(errors: readonly esbuild.Message[]): Promise<string> {
  // The name of our plugin would tell the learner nothing.
  const plain = errors.map((error) => ({ ...error, pluginName: "" }));
  return (await esbuild.formatMessages(plain, { kind: "error" })).join("");
}

function isInstalled(path: string): boolean {
  return /node_modules.*\.[cm]?js$/.test(path);
}

/** As tsx decides: by the extension, then by the nearest package.json. */
function findFormat(file: string, mayRead: Context["mayRead"]): ModuleKind {
  if (/^\.[cm]ts$/.test(extname(file))) return extname(file) === ".mts" ? "esm" : "cjs";
  const manifest = findAbove("package.json", dirname(file), { mayRead });
  return manifest && readProjectFile<{ type: string }>(manifest).type === "module" ? "esm" : "cjs";
}
