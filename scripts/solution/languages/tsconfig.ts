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
  /** These include what the file extends. `paths` are full paths, and do the work of `baseUrl`. */
  readonly compilerOptions: CompilerOptions;
}

const TEXT_OR_COMMENT = /("(?:\\.|[^"\\])*")|\/\/.*|\/\*[\s\S]*?\*\//g;
const TEXT_OR_LAST_COMMA = /("(?:\\.|[^"\\])*")|,(?=\s*[\]}])/g;

/** As under tsx, the settings that are nearest to the main file hold for the whole program. */
export function findTsconfig(main: string, mayRead: MayRead): Tsconfig | undefined {
  const file = findAbove("tsconfig.json", dirname(main), { mayRead });
  if (!file) return undefined;
  const chain = readChain(file, mayRead);
  const findLast = (name: string): Tsconfig | undefined =>
    chain.findLast(({ compilerOptions }) => name in compilerOptions);
  const merged: CompilerOptions = Object.assign({}, ...chain.map((one) => one.compilerOptions));
  const { baseUrl, paths, ...others } = merged;

  // A path counts from the file that gives it.
  const folderThatSets = (name: string): string => dirname(findLast(name)?.file ?? file);
  const base = typeof baseUrl === "string" && resolve(folderThatSets("baseUrl"), baseUrl);
  const aliases = Object.entries({ ...(base && { "*": ["*"] }), ...paths }).map(([name, list]) => [
    name,
    [list].flat().map((path) => resolve(base || folderThatSets("paths"), String(path))),
  ]);
  return { file, compilerOptions: { ...others, paths: Object.fromEntries(aliases) } };
}

/** The files that this one extends at any depth, and then the file itself. */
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

/** The file that `extends` names: a path with or without `.json`, or a package. */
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
