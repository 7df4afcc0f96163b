import { isBuiltin } from "node:module";
import { dirname, join, parse, posix } from "node:path";
import { nearest } from "../../base/paths.ts";
import { orNothing } from "../../base/refusal.ts";
import {
  CompileError,
  type Language,
  type Program,
  readProjectFile,
  type Source,
} from "../language.ts";

type Package = { bin: object; main: unknown; scripts: { start?: unknown } };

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
const START = /^(?:node|tsx|ts-node) (?:\S+ )*?([\w./-]+\.[cm]?[jt]s)$/;

export const TYPESCRIPT: Language = {
  ...ON_NODE,
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  starter: "main.ts",
  editorFiles: ["tsconfig.json", "node.d.ts"],
  async build(context) {
    const { main, out } = context;
    return withAdvice(await (await import("./typescript.ts")).build(main, out), context, true);
  },
};

export const JAVASCRIPT: Language = {
  ...ON_NODE,
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  starter: "main.js",
  isInterpreted: true,
  async build(context) {
    const { main, tool, run, declaredImports } = context;
    await run(["--check", main]);
    const missing = declaredImports(IMPORT).find(
      (name) =>
        !isBuiltin(name) && !nearest(join("node_modules", name, "package.json"), dirname(main)),
    );
    if (missing) throw new CompileError(`Could not resolve "${missing}"`);
    return withAdvice({ program: tool, args: [main] }, context, false);
  },
};

function withAdvice(program: Program, source: Source, hasTypes: boolean): Program {
  let typeError: Promise<string | undefined> | undefined;
  return {
    ...program,
    async advise(failed) {
      const { firstTypeError, lostLines } = await import("./node-advice.ts");
      if (hasTypes) typeError ??= firstTypeError(source);
      const found = [lostLines(program.imports ?? [source.main], failed), await typeError];
      return found.filter((text) => text !== undefined);
    },
  };
}

/**
 * The sources that the folder's package.json starts from: the programs that it installs, and what
 * `npm start` runs, or else `node .`. `ownFiles` leaves out build output.
 */
export function packageEntries(
  root: string,
  ownFiles: () => string[],
): [bin: string[], main: string[]] {
  // A broken one is for Node to complain of.
  const { bin, main, scripts } =
    orNothing(() => readProjectFile<Package>(join(root, "package.json"))) ?? {};
  function sourcesOf(paths: unknown[]): string[] {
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
  const started = sourcesOf([START.exec(String(scripts?.start))?.[1]]);
  const bins = typeof bin === "string" ? [bin] : Object.values(bin ?? {});
  return [sourcesOf(bins), started.length > 0 ? started : sourcesOf([main])];
}
