// Which files a TypeScript program imports. esbuild's bundler finds them, and its bundle is not used.

import { dirname, isAbsolute, resolve } from "node:path";
import * as esbuild from "esbuild";
import type { BuildContext, MayRead } from "../language.ts";

export type ModuleKind = "esm" | "cjs";

export interface ImportGraph {
  /** Each file of the program, with what its own imports mean. */
  readonly inputs: esbuild.Metafile["inputs"];
  readonly errors: readonly esbuild.Message[];
  /** Whether some file has an `await` outside of any function. */
  readonly awaits: boolean;
}

/** What decides which files a build may read. */
export type Reach = Pick<BuildContext, "containment" | "mayRead">;

export const NO_TOP_LEVEL_AWAIT = { "top-level-await": false };

export async function findImports(
  main: string,
  format: ModuleKind,
  options: esbuild.CommonOptions,
  { mayRead, containment }: Reach,
): Promise<ImportGraph> {
  async function bundle(more: esbuild.CommonOptions): Promise<Omit<ImportGraph, "awaits">> {
    const { metafile, errors } = await esbuild
      .build({
        ...options,
        ...more,
        entryPoints: [main],
        absWorkingDir: process.cwd(),
        // Without these two, esbuild prefers a package's "module" files, which Node never loads.
        conditions: [],
        mainFields: ["main"],
        bundle: true,
        metafile: true,
        // esbuild is a process of its own, and could write after we have cleaned up and gone.
        write: false,
        plugins: containment?.kind === "submission" ? [hideOtherFiles(mayRead)] : [],
      })
      .catch((error) => (error.errors ? error : Promise.reject(error)));
    return { inputs: metafile?.inputs ?? {}, errors: errors.map(withoutOthersText) };
  }

  /** esbuild quotes the package.json of any folder that an import leads through. */
  function withoutOthersText(error: esbuild.Message): esbuild.Message {
    const mayQuote = ({ location }: esbuild.Note): boolean =>
      !location || mayRead(resolve(location.file));
    if (mayQuote(error)) return { ...error, notes: error.notes.filter(mayQuote) };
    return { ...error, text: "Could not resolve an import", location: null, notes: [] };
  }

  const found = await bundle({ format, supported: NO_TOP_LEVEL_AWAIT });
  const awaits = found.errors.some(({ text }) => text.startsWith("Top-level await"));
  return { ...(awaits ? await bundle({ format: "esm" }) : found), awaits };
}

/** Makes a file that the program may not read look like one that does not exist. */
function hideOtherFiles(mayRead: MayRead): esbuild.Plugin {
  const notFound = (name: string): { errors: esbuild.PartialMessage[] } => ({
    errors: [{ text: `Could not resolve "${name}"` }],
  });
  return {
    name: "kata",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ path: name, resolveDir, kind, pluginData }) => {
        // `build.resolve` calls this function again, and that call is left to esbuild.
        if (pluginData) return undefined;
        const { path } = await build.resolve(name, { resolveDir, kind, pluginData: true });
        return isAbsolute(path) && !mayRead(path) ? notFound(name) : undefined;
      });
      // An import whose name is worked out loads every file that fits, and resolves none.
      build.onLoad({ filter: /./, namespace: "file" }, ({ path }) =>
        mayRead(path) ? undefined : notFound("*"),
      );
    },
  };
}

/** The file with the error, and those that an import in it may have meant. */
export function listFilesToMend({ location, text }: esbuild.Message): string[] {
  if (!location) return [];
  const wanted = /^Could not resolve "(\..*?)(\.[cm]?js)?"$/.exec(text)?.[1];
  const endings = wanted ? ["", ".ts", ".mts", ".cts", ".js", "/index.ts"] : [];
  const meant = endings.map((ending) => resolve(dirname(location.file), wanted + ending));
  return [resolve(location.file), ...meant];
}
