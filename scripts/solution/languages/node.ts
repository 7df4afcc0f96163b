// TypeScript and JavaScript, which both run on the Node that runs `kata`.

import { copyFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, parse, posix } from "node:path";
import { resolveRealPath } from "../../base/paths.ts";
import { tryOrUndefined } from "../../base/refusal.ts";
import {
  type BuildContext,
  CompileError,
  findAbove,
  type Language,
  readProjectFile,
} from "../language.ts";

type PackageJson = { type: string; bin: object; main: unknown; scripts: { start?: unknown } };

const ON_NODE = {
  tools: [process.execPath],
  download: "https://nodejs.org/en/download",
  variables: /^NODE_PATH$/,
  entryPattern: /^(src\/)?index\.\w+$/,
  dependencies: {
    missing: /Could not resolve "((?:@[\w.-]+\/)?\w[\w.-]*)/,
    fetch: { "package.json": "npm install" },
  },
} as const;

const IMPORT = /(?:\bfrom |^import |\brequire\()["']((?:@[\w.-]+\/)?\w[\w.-]*)["'/]/gm;
const SCRIPT = /\.[cm]?[jt]s$/;
const START_SCRIPT = /^(?:node|tsx|ts-node) (?:\S+ )*?([\w./-]+\.[cm]?[jt]s)$/;

/** How Node complains of a file that it has read as CommonJS, and would run as an ES module. */
const MODULE_SYNTAX =
  /^SyntaxError: (Cannot use .?import|Unexpected token 'export'|await is only valid|Identifier '(require|module|exports|__\w+name)' has)/m;

export const TYPESCRIPT: Language = {
  ...ON_NODE,
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  starter: "main.ts",
  editorFiles: ["tsconfig.json", "node.d.ts"],
  async build(context) {
    const { build } = await import("./typescript.ts");
    const program = await build(context);
    let typeError: Promise<string | undefined> | undefined;
    return {
      ...program,
      async advise(failed) {
        const { findLostLines, findTypeError } = await import("./node-advice.ts");
        typeError ??= findTypeError(context);
        const found = [findLostLines(program.imports ?? [context.main], failed), await typeError];
        return found.filter((text) => text !== undefined);
      },
    };
  },
};

export const JAVASCRIPT: Language = {
  ...ON_NODE,
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  starter: "main.js",
  isInterpreted: true,
  async build(context) {
    const { main, tool, declaredImports } = context;
    await checkSyntax(context);
    const isInstalled = (name: string): boolean =>
      findAbove(join("node_modules", name, "package.json"), dirname(main), context) !== undefined;
    const missing = declaredImports(IMPORT).find((name) => !isBuiltin(name) && !isInstalled(name));
    if (missing) throw new CompileError(`Could not resolve "${missing}"`);
    return {
      program: tool,
      args: [main],
      async advise(failed) {
        const { findLostLines } = await import("./node-advice.ts");
        const advice = findLostLines([main], failed);
        return advice ? [advice] : [];
      },
    };
  },
};

/**
 * Node runs a `.js` file as an ES module if it has an `import`, but `--check` then passes the file
 * unread. So such a file is checked again, under a name that says that it is a module.
 */
async function checkSyntax(context: BuildContext): Promise<void> {
  const { main, out, attempt } = context;
  const { error } = await attempt(["--no-experimental-detect-module", "--check", main]);
  if (!error) return;
  const manifest = findAbove("package.json", dirname(main), context);
  const hasKnownFormat =
    !main.endsWith(".js") || (manifest && readProjectFile<PackageJson>(manifest).type);
  if (hasKnownFormat || !MODULE_SYNTAX.test(error.message)) throw error;

  const copy = join(out, "main.mjs");
  copyFileSync(main, copy);
  const asModule = await attempt(["--check", copy]);
  const message = asModule.error?.message.replaceAll(resolveRealPath(copy), () => main);
  if (message) throw new CompileError(message);
}

/**
 * Returns the entry points that the folder's package.json names. `bin` has the programs that it
 * installs. `main` has what `npm start` runs, or else what `node .` runs. `ownFiles` lists the
 * folder's files, without build output.
 */
export function findPackageEntries(
  root: string,
  ownFiles: () => string[],
): { bin: string[]; main: string[] } {
  // If the package.json is broken, Node reports that when the program runs.
  const { bin, main, scripts } =
    tryOrUndefined(() => readProjectFile<PackageJson>(join(root, "package.json"))) ?? {};
  function findSources(paths: unknown[]): string[] {
    const sources = paths
      .filter((path) => typeof path === "string")
      .flatMap((path) => {
        const files = ownFiles();
        if (files.includes(posix.normalize(path))) return posix.normalize(path);
        // `dist/cli.js` is built from a file such as `src/cli.ts`, and `main` may leave out `.js`.
        const alike = files.filter(
          (file) => SCRIPT.test(file) && parse(file).name === parse(path).name,
        );
        return alike.length === 1 ? alike : [];
      });
    return [...new Set(sources)];
  }
  const started = findSources([START_SCRIPT.exec(String(scripts?.start))?.[1]]);
  const bins = typeof bin === "string" ? [bin] : Object.values(bin ?? {});
  return { bin: findSources(bins), main: started.length > 0 ? started : findSources([main]) };
}
