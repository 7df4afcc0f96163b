// The tests run in several processes, and in each, tsx would take a second to load the runner again.

import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin, transform } from "esbuild";
import { HOME } from "../../base/home.ts";
import { scratchFolder } from "../../process/scratch.ts";

const { dependencies, devDependencies } = JSON.parse(
  readFileSync(join(HOME, "package.json"), "utf8"),
);
/** These packages stay out of the bundles. execa goes in, because every test loads its many files. */
const EXTERNAL = Object.keys({ ...dependencies, ...devDependencies }).filter(
  (name) => name !== "execa",
);

/** This plugin keeps `import.meta` and the imports of `.cjs` files pointing at the real sources. */
const IN_PLACE: Plugin = {
  name: "in place",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\..*\.cjs$|^file:/ }, ({ path, resolveDir }) => ({
      path: new URL(path, pathToFileURL(`${resolveDir}/`)).href,
      external: true,
    }));
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!source.includes("import.meta")) return undefined;
      const define = {
        "import.meta.url": JSON.stringify(pathToFileURL(path).href),
        "import.meta.dirname": JSON.stringify(dirname(path)),
      };
      const options = { define, loader: "ts", sourcefile: path, sourcemap: "inline" } as const;
      return { contents: (await transform(source, options)).code };
    });
  },
};

/** Compiles the files to JavaScript. Returns the path of each result, by the path of its source. */
export async function compile(files: readonly string[]): Promise<Map<string, string>> {
  const folder = scratchFolder("tests");
  symlinkSync(join(HOME, "node_modules"), join(folder, "node_modules"), "junction");
  await build({
    entryPoints: files.map((file, at) => ({ in: resolve(file), out: String(at) })),
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    // What the runner loads late, and the libraries behind it, must not load with every test.
    splitting: true,
    bundle: true,
    format: "esm",
    platform: "node",
    external: EXTERNAL,
    plugins: [IN_PLACE],
    banner: {
      js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
    },
    sourcemap: true,
    sourcesContent: false,
    logLevel: "silent",
  });
  return new Map(files.map((file, at) => [file, join(folder, `${at}.mjs`)]));
}
