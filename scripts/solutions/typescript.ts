import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildFailure, build, formatMessages, type Metafile } from "esbuild";
import { HOME } from "../base/home.ts";
import { CompileError } from "./compile-error.ts";
import type { Built } from "./languages.ts";

type Format = "esm" | "cjs";

/** These mean something else once the file is part of a bundle. */
const KNOWS_ITS_PLACE =
  /\b(require\.(main|resolve)|module\.parent|import\.meta|__dirname|__filename)\b/;
const UNBUNDLED_IMPORTS = ["unsupported-dynamic-import", "unsupported-require-call"];

/** One bundle spares every case the start of tsx. Where a bundle could differ, tsx runs it. */
export async function bundle(file: string, out: string): Promise<Built> {
  const main = realpathSync(file);
  const format = formatOf(main);
  const outfile = join(out, format === "esm" ? "main.mjs" : "main.cjs");
  try {
    const { metafile, warnings } = await build({
      entryPoints: [main],
      absWorkingDir: process.cwd(),
      outfile,
      format,
      bundle: true,
      platform: "node",
      target: `node${process.versions.node}`,
      // Without this, esbuild prefers a package's "module" files, which Node never loads.
      conditions: [],
      mainFields: ["main"],
      keepNames: true,
      sourcemap: "inline",
      sourcesContent: false,
      metafile: true,
      logLevel: "silent",
      logOverride: Object.fromEntries(UNBUNDLED_IMPORTS.map((id) => [id, "warning"])),
    });
    const imports = Object.keys(metafile.inputs)
      .map((path) => resolve(path))
      .filter(existsSync);
    const needsTsx =
      imports.some((path) => KNOWS_ITS_PLACE.test(readFileSync(path, "utf8"))) ||
      warnings.some(({ id }) => UNBUNDLED_IMPORTS.includes(id)) ||
      (format === "esm" && callsRequire(metafile));
    if (needsTsx) return { ...throughTsx(main), imports };
    return { program: process.execPath, args: ["--enable-source-maps", outfile], imports };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    // A package that cannot be bundled, such as a native one, is no fault of the solution's.
    const inPackage = errors.every(({ location }) => location?.file.includes("node_modules"));
    if (inPackage) return throughTsx(main);
    throw new CompileError((await formatMessages(errors, { kind: "error" })).join(""));
  }
}

/** As tsx decides: by the extension, then by the nearest package.json. */
function formatOf(file: string): Format {
  if (extname(file) !== ".ts") return extname(file) === ".mts" ? "esm" : "cjs";
  const manifest = nearest("package.json", dirname(file));
  try {
    const isModule =
      manifest && JSON.parse(readFileSync(manifest, "utf8").trim()).type === "module";
    return isModule ? "esm" : "cjs";
  } catch (error) {
    throw new CompileError(`${manifest}: ${(error as Error).message}`);
  }
}

function callsRequire({ outputs }: Metafile): boolean {
  return Object.values(outputs).some(({ imports }) =>
    imports.some(({ kind }) => kind === "require-call"),
  );
}

function throughTsx(main: string): Built {
  const tsx = pathToFileURL(createRequire(join(HOME, "package.json")).resolve("tsx"));
  const tsconfig = nearest("tsconfig.json", dirname(main));
  const env = tsconfig ? { TSX_TSCONFIG_PATH: tsconfig } : undefined;
  return { program: process.execPath, args: ["--import", tsx.href, main], env };
}

function nearest(name: string, folder: string): string | undefined {
  if (existsSync(join(folder, name))) return join(folder, name);
  return dirname(folder) === folder ? undefined : nearest(name, dirname(folder));
}
