// A TypeScript program's tsconfig.json. We read it ourselves, since esbuild would follow its
// `extends` to any file on the machine.

import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { isFile } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { tryOrUndefined } from "../../base/refusal.ts";
import { CompileError, findAbove, type MayRead } from "../language.ts";

interface CompilerOptions {
  readonly baseUrl?: string;
  readonly paths?: Readonly<Record<string, readonly string[]>>;
  readonly [name: string]: unknown;
}

export interface Tsconfig {
  readonly file: string;
  /**
   * The options, with those that the file extends. `paths` are full paths, and replace `baseUrl`.
   */
  readonly compilerOptions: CompilerOptions;
}

const TEXT_OR_COMMENT = /("(?:\\.|[^"\\])*")|\/\/.*|\/\*[\s\S]*?\*\//g;
const TEXT_OR_LAST_COMMA = /("(?:\\.|[^"\\])*")|,(?=\s*[\]}])/g;

/**
 * Reads the tsconfig.json nearest to the main file. As under tsx, it holds for the whole program.
 */
export function findTsconfig(main: string, mayRead: MayRead): Tsconfig | undefined {
  const file = findAbove("tsconfig.json", dirname(main), { mayRead });
  if (!file) return undefined;
  const chain = readChain(file, mayRead);
  const findLast = (name: string): Tsconfig | undefined =>
    chain.findLast(({ compilerOptions }) => name in compilerOptions);
  const merged: CompilerOptions = Object.assign({}, ...chain.map((one) => one.compilerOptions));
  const { baseUrl, paths, ...others } = merged;

  // A relative path starts from the folder of the file that sets it.
  const findFolderThatSets = (name: string): string => dirname(findLast(name)?.file ?? file);
  const base = typeof baseUrl === "string" && resolve(findFolderThatSets("baseUrl"), baseUrl);
  const aliases = Object.entries({ ...(base && { "*": ["*"] }), ...paths }).map(([name, list]) => [
    name,
    [list].flat().map((path) => resolve(base || findFolderThatSets("paths"), String(path))),
  ]);
  return { file, compilerOptions: { ...others, paths: Object.fromEntries(aliases) } };
}

/** Reads the files that this file extends, at any depth, and then the file itself. */
function readChain(file: string, mayRead: MayRead, seen = new Set<string>()): Tsconfig[] {
  if (seen.has(file)) return [];
  seen.add(file);
  const settings = parseSettings(file);
  const bases = [settings.extends ?? []]
    .flat()
    .flatMap((name) => findBase(String(name), file) ?? [])
    .filter(mayRead)
    .flatMap((base) => readChain(base, mayRead, seen));
  return [...bases, { file, compilerOptions: { ...settings.compilerOptions } }];
}

/** Finds the file that `extends` names, which is a package, or a path with or without `.json`. */
function findBase(name: string, file: string): string | undefined {
  const require = createRequire(file);
  return [join(name, "tsconfig.json"), name]
    .map((path) => tryOrUndefined(() => require.resolve(name.startsWith(".") ? name : path)))
    .find((path) => path && isFile(path));
}

/** A tsconfig.json is JSON that may have comments, and a comma at the end of a list. */
function parseSettings(file: string): { extends?: unknown; compilerOptions?: CompilerOptions } {
  const json = readSource(file).replace(TEXT_OR_COMMENT, "$1").replace(TEXT_OR_LAST_COMMA, "$1");
  try {
    return JSON.parse(json.trim() || "{}") ?? {};
  } catch (error) {
    throw Object.assign(new CompileError(`${file}: ${error}`), { imports: [file] });
  }
}
