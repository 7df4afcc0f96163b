import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin, transform } from "esbuild";
import { HOME } from "../../base/home.ts";
import { scratchFolder } from "../../process/scratch.ts";

/** Inside a bundle, each of our files still knows where it came from. */
const keepPlaces: Plugin = {
  name: "keep places",
  setup(builder) {
    builder.onLoad({ filter: /\.(ts|cjs)$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (path.includes("node_modules") || !/import\.meta|__dirname/.test(source)) return undefined;
      const folder = JSON.stringify(dirname(path));
      const url = JSON.stringify(pathToFileURL(path));
      const define = { "import.meta.url": url, "import.meta.dirname": folder, __dirname: folder };
      const options = { loader: "ts", define, sourcefile: path, sourcemap: "inline" } as const;
      return { contents: (await transform(source, options)).code };
    });
  },
};

/** A bundle for each test file. Starting tsx for each would take a fifth of the whole run. */
export async function compile(files: readonly string[]): Promise<string[]> {
  const outdir = scratchFolder("tests");
  symlinkSync(join(HOME, "node_modules"), join(outdir, "node_modules"), "junction");
  await build({
    entryPoints: files.map((file, at) => ({ in: file, out: String(at) })),
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["esbuild", "playwright-core"],
    banner: {
      js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
    },
    sourcemap: true,
    sourcesContent: false,
    plugins: [keepPlaces],
  });
  return files.map((_, at) => join(outdir, `${at}.mjs`));
}
