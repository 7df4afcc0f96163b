// What a program gets of the user's variables, and what it sees of the disk. Whatever else it is
// kept from, it must still find the toolchains and packages that are installed.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from "node:path";
import { HOME } from "../base/home.ts";
import { isFile, isInside, resolveRealPath } from "../base/paths.ts";
import {
  type Environment,
  essentialEnvironment,
  filterVariables,
  userEnvironment,
} from "../process/environment.ts";
import { findProgram } from "../process/find-program.ts";
import { findSystemSecrets, SYSTEM_FOLDERS, type Visibility } from "../process/mounts.ts";
import type { Containment } from "../process/sandbox.ts";
import { scratchRoot } from "../process/scratch.ts";
import type { Language } from "./language.ts";
import { LANGUAGES } from "./languages.ts";

export interface World {
  readonly environment: Environment;
  /** Set if the program is in a sandbox. */
  readonly visibility?: Visibility;
}

export interface WorldRequest {
  /** The program's folder. */
  readonly root: string;
  /** This is unset for a command in a kata.json, which may use any toolchain. */
  readonly language?: Language;
  /** The tools that start or build the program. */
  readonly tools: readonly string[];
  readonly containment?: Containment;
}

type Toolchain = Pick<Language, "tools" | "variables" | "inHome" | "caches" | "secrets">;

/** The version managers of many languages, and the tools that one toolchain takes from another. */
const COMMON: Toolchain = {
  tools: ["cc", "cargo", "make"],
  variables: /^(ASDF|MISE)_\w*(DIR|VERSION)$/,
  inHome: {
    ASDF_DATA_DIR: ".asdf",
    MISE_DATA_DIR: ".local/share/mise",
    MISE_CONFIG_DIR: ".config/mise",
  },
};
/** A toolchain's own folder, such as `~/.pyenv` or `/opt/jdk`, holds at least one of these. */
const TOOLCHAIN_PARTS = ["lib", "lib64", "libexec", "include", "pkg", "installs"];
const PACKAGE_NAME = "stdio-katas";

export function planWorld(request: WorldRequest): World {
  const { language, containment } = request;
  const isSubmission = containment?.kind === "submission";
  const hasOwnRow = language !== undefined && LANGUAGES.includes(language);
  const toolchains: Toolchain[] = [COMMON, ...(isSubmission && hasOwnRow ? [language] : LANGUAGES)];
  const needed = findVariables(toolchains, containment?.isSandboxed === true);
  const environment = isSubmission
    ? { ...essentialEnvironment(), ...needed, ...seedVariables(containment.seed) }
    : { ...userEnvironment(), ...needed };
  if (!containment?.isSandboxed) return { environment };

  // A student chooses the tool in a `#!` line or a kata.json, so only one on the PATH counts.
  const names = [...toolchains.flatMap(({ tools }) => tools), ...request.tools];
  const tools = names.flatMap((name) => findProgram(basename(name)) ?? []);
  const { LD_LIBRARY_PATH } = process.env;
  const named = Object.values({ ...needed, LD_LIBRARY_PATH }).flatMap(findPathsIn);
  const installed = [process.execPath, ...tools, ...named].flatMap(listToolchainFolders);
  const root = resolveRealPath(request.root);
  const readable = [...installed, request.root, findTopFolder(scratchRoot(), root)];
  const visibility = isSubmission
    ? {
        readable: [...SYSTEM_FOLDERS, ...readable],
        hidden: [...listPrivatePaths(toolchains, named), ...(containment.hidden ?? [])],
      }
    : { readable: ["/", ...readable, findTopFolder("/tmp", root)], hidden: [scratchRoot()] };
  return { environment, visibility };
}

/**
 * Returns the user's variables that these toolchains read, and a variable for each of their home
 * folders.
 */
function findVariables(toolchains: readonly Toolchain[], isSandboxed: boolean): Environment {
  const found: Record<string, string | undefined> = {};
  for (const { variables, inHome, caches } of toolchains) {
    if (variables)
      Object.assign(
        found,
        filterVariables(process.env, (name) => variables.test(name)),
      );
    for (const [name, path] of Object.entries(
      isSandboxed ? { ...inHome } : { ...inHome, ...caches },
    )) {
      const usual = join(homedir(), path);
      const folder = process.env[name] ?? (existsSync(usual) ? usual : undefined);
      if (folder) found[name] = folder;
    }
  }
  return found;
}

function seedVariables(seed: number | undefined): Environment {
  if (seed === undefined) return {};
  const unsigned = seed >>> 0;
  return { PYTHONHASHSEED: String(unsigned), PERL_HASH_SEED: unsigned.toString(16) };
}

/**
 * Returns the existing paths in a variable, which may hold a list of paths or flags such as
 * `-I/opt/include`.
 */
function findPathsIn(value = ""): string[] {
  const inFlags = value.match(/(?<=(^|\s)-[\w,-]*[= ]?|^)\/[^\s:,]+/g) ?? [];
  const paths = [...value.split(delimiter), ...inFlags];
  return paths.filter((path) => isAbsolute(path) && existsSync(path));
}

/** Lists the folders that must be visible for this tool, or this folder of packages, to work. */
function listToolchainFolders(path: string): string[] {
  const listParts = (folder: string): string[] => TOOLCHAIN_PARTS.map((name) => join(folder, name));
  if (!isFile(path)) return isShared(path) ? listParts(path) : [path];
  return [path, resolveRealPath(path)].flatMap((file) => {
    const top = dirname(dirname(file));
    const isInstalled =
      /^(s?bin|shims)$/.test(basename(dirname(file))) && listParts(top).some(existsSync);
    if (!isInstalled) return [file];
    return isShared(top) ? [dirname(file), ...listParts(top)] : [top];
  });
}

/** Whether the folder holds the user's own files too, and so is never shown whole. */
function isShared(folder: string): boolean {
  return isInside(resolveRealPath(folder), resolveRealPath(join(homedir(), ".local")));
}

/**
 * Returns the child of `parent` that holds the path. A path outside `parent` is returned as it is.
 */
function findTopFolder(parent: string, path: string): string {
  return isInside(parent, path) ? join(parent, relative(parent, path).split(sep)[0] ?? "") : path;
}

/** Lists the paths that no submission may read, even if they lie inside a visible folder. */
function listPrivatePaths(toolchains: readonly Toolchain[], folders: readonly string[]): string[] {
  const secrets = toolchains.flatMap(({ secrets = [] }) => secrets);
  // Our package holds our exercises' answers, and the machine may have a global install of it too.
  const prefixes = [dirname(dirname(process.execPath)), "/usr", "/usr/local"];
  return [
    homedir(),
    scratchRoot(),
    HOME,
    ...prefixes.map((prefix) => join(prefix, "lib", "node_modules", PACKAGE_NAME)),
    ...folders.flatMap((folder) => secrets.map((name) => join(folder, name))),
    ...findSystemSecrets(),
  ];
}
