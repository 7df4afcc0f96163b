// Works out how the files of a folder relate to each other, from their names and their imports.

import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { ZIP } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { TOOL_FOLDERS } from "../base/walk.ts";
import type { SourceFile } from "../solution/code.ts";
import { findLanguage } from "../solution/languages.ts";
import { HEADER, hasMain, isTest, listProjectPaths, TEST_FOLDER } from "../solution/sources.ts";
import { FORMS } from "./forms.ts";

/** Archives that we cannot open, and source in languages that we cannot run. */
const UNSUPPORTED =
  /\.(rar|7z|tar|t?gz|bz2|xz|ipynb|pyw|cs|kt|php|swift|scala|hs|lua|r)$|^[^/]+\.jar$/i;
/** The names that a script with a `#!` line has. */
export const SCRIPT_NAME = /(^|\/)[^./]+$|\.sh$/;
const PROJECT_FILE =
  /^(src|(kata|package|elm)\.json|go\.(mod|work)|(Cargo|pyproject)\.toml|pom\.xml|build\.gradle(\.kts)?|pubspec\.yaml)$/;
/** These are usual names for the parts of a project, and never the name of a student. */
const PROJECT_PART =
  /^(main|setup|__\w+__|src|libs?|bin|cmd|app|pkg|internal|include|scripts?|tools?|utils?|docs?|assets|images|data|web|old|backups?|archive|drafts?|scratch|te?mp)$/i;
const QUOTED_IMPORT = /\b_*(?:import|from|require|include|load|part)\w*\s*\(?\s*["'<]([^"'>\n]+)/g;
const BARE_IMPORT = /^[ \t]*(?:pub |try: )?(?:import|from|use|mod|require) ([^;#"'\n]+)/gm;
const COMMENT = /^[ \t]*(\/\/|\/?\*|--|#(?! *include)).*/gm;

export const getTopName = (path: string): string => path.split("/")[0] ?? "";
export const getStem = (path: string): string => posix.parse(path).name;
export const isNamedMain = (path: string): boolean =>
  /^main$/i.test(getStem(path)) && findLanguage(path) !== undefined;

/** Lists the folder's files. Only a file that may be source code gets its text. */
export function readSources(root: string, names = listProjectPaths(root)): SourceFile[] {
  const isText = (name: string): boolean =>
    findLanguage(name) !== undefined || SCRIPT_NAME.test(name) || HEADER.test(name);
  return names.map((name) => ({ name, text: isText(name) ? readSource(join(root, name)) : "" }));
}

export function isRunnable({ name, text }: SourceFile): boolean {
  return findLanguage(name) !== undefined || text.startsWith("#!");
}

/** Whether the file may hold a program that we cannot run as it is, such as `hw.rar` or `a.py.txt`. */
export function isUnsupported(name: string): boolean {
  const isSavedAsText = /\.txt$/i.test(name) && findLanguage(name.slice(0, -4).toLowerCase());
  return ZIP.test(name) || UNSUPPORTED.test(name) || Boolean(isSavedAsText);
}

export function mayHoldCode(file: SourceFile): boolean {
  return isRunnable(file) || isUnsupported(file.name) || /\.C$/.test(file.name);
}

/** Whether `name` is like `sum_final.py` or `sum(1).py`, where `other` is `sum.py`. */
export function isVersion(name: string, other: string): boolean {
  const start = other.slice(0, other.length - posix.extname(other).length);
  return name.startsWith(start) && /^[-_ (]/.test(name.slice(start.length));
}

/** Whether this name at the top of a folder shows that the folder is one project. */
export function showsProject(top: string): boolean {
  return isNamedMain(top) || PROJECT_FILE.test(top);
}

export function isPartOfProject(top: string): boolean {
  return [PROJECT_PART, TEST_FOLDER, TOOL_FOLDERS].some((pattern) => pattern.test(getStem(top)));
}

/** Lists each file and folder that the code imports, without its extension. */
export function listImports(text: string): string[] {
  const code = text.replace(COMMENT, "");
  const quoted = [...code.matchAll(QUOTED_IMPORT)].map(([, path = ""]) =>
    path.split("/").map(getStem),
  );
  const bare = [...code.matchAll(BARE_IMPORT)].map(([, names]) => names?.match(/[\p{L}\d_]+/gu));
  return [...quoted, ...bare].flatMap((names) => names ?? []);
}

/**
 * Returns `files`, followed by each of `others` that they use, directly or not. If two files have
 * the same name, the one nearest to the top is used.
 */
export function addUsed(files: readonly SourceFile[], others: readonly SourceFile[]): SourceFile[] {
  const nameModule = ({ name }: SourceFile): string =>
    getStem(name.replace(/\/(index|mod|__init__)\.\w+$/, ""));
  const countFolders = ({ name }: SourceFile): number => name.split("/").length;
  const nearestFirst = others.toSorted((one, other) => countFolders(one) - countFolders(other));
  const used = new Set(files);
  for (const user of used) {
    const imports = listImports(user.text);
    const code = user.text.replace(COMMENT, "");
    function isUsed(file: SourceFile): boolean {
      const language = findLanguage(file.name);
      // A script names the files that it starts, and any program names the data that it reads.
      if (!language || !findLanguage(user.name)) return code.includes(posix.basename(file.name));
      const sameLanguage = [...used].filter(({ name }) => findLanguage(name) === language);
      if (sameLanguage.map(nameModule).includes(nameModule(file))) return false;
      if (language.compilesSiblings)
        return sameLanguage.length > 0 && !hasMain(file.name, file.text);
      return imports.includes(nameModule(file));
    }
    for (const file of nearestFirst) if (!used.has(file) && isUsed(file)) used.add(file);
  }
  return [...used];
}

/**
 * Lists the top-level names that hold a program of their own. Several such names mean several
 * people.
 */
export function listSeparatePrograms(files: readonly SourceFile[]): string[] {
  const imported = new Set(
    files.flatMap(({ name, text }) =>
      listImports(text).filter((one) => one !== getStem(getTopName(name))),
    ),
  );
  const loose = files.filter(({ name }) => !name.includes("/"));
  function isProgram(file: SourceFile): boolean {
    const { name } = file;
    if (!isRunnable(file)) return ZIP.test(name);
    if (isTest(name) || (findLanguage(name)?.compilesSiblings && !hasMain(file.name, file.text)))
      return false;
    if (name.includes("/")) return true;
    const isLauncher = !findLanguage(name) && addUsed([file], files).length > 1;
    return !isLauncher && !loose.some((other) => isVersion(name, other.name));
  }
  const tops = new Set(files.filter(isProgram).map(({ name }) => getTopName(name)));
  return [...tops].filter((top) => !isPartOfProject(top) && !imported.has(getStem(top)));
}

/**
 * Returns the names of the people whose solutions lie in the folder, or undefined if it holds only
 * one.
 */
export function findSeveralSolutions(folder: string): string[] | undefined {
  if (readdirSync(folder).some(showsProject)) return undefined;
  const names = listProjectPaths(folder).filter((name) => findLanguage(name) || ZIP.test(name));
  const [top = "", ...more] = new Set(names.map(getTopName));
  if (more.length === 0)
    return names[0]?.includes("/") ? findSeveralSolutions(join(folder, top)) : undefined;

  for (const form of FORMS) {
    const owners = new Set(names.flatMap((name) => form.claim(name)?.student.name ?? []));
    if (owners.size > 1) return [...owners];
  }
  // Source at the top makes the folder one project, and a zip beside source is a backup.
  const sources = names.filter(findLanguage);
  if (sources.some((name) => !name.includes("/"))) return undefined;
  const tops = listSeparatePrograms(readSources(folder, sources.length > 0 ? sources : names));
  return tops.length > 1 ? tops.map((name) => name.replace(ZIP, "")) : undefined;
}
