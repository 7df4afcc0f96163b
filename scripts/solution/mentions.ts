// Finds out whether a program's source names a file. It reads only text, so it works in any
// language.

import { basename, dirname, resolve } from "node:path";
import { isFile, resolveRealPath } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { listSourceFiles } from "./code.ts";
import { findLanguage } from "./languages.ts";
import type { Solution } from "./solution.ts";
import { HEADER } from "./sources.ts";

/** A relative path in quotes, as an import has it. */
const QUOTED_PATH = /(?<=["'`])\.{1,2}\/[^"'`\n]+(?=["'`])/g;
/** The endings that JavaScript and Ruby let an import leave out. */
const ENDINGS = ["", ".js", ".ts", ".json", ".rb", "/index.js", "/index.ts", "/index.json"];
/** These files say how to build or test a program, so they may name a report without reading it. */
const BUILD_FILE = /^(kata|package)\.json$|^(GNUm|M|m)akefile$|\.(toml|xml|yaml)$/;
/** A script that runs `kata` names the report without reading it. */
const REPORTER_FLAG = /--reporter\W+\w+=\S+/g;

/** Whether a program names the file in its command, its source, or a source imported by a path. */
export function isMentioned(file: string, programs: readonly Solution[]): boolean {
  const sources = programs.flatMap((program) => listSourceFiles(program));
  const code = new Set(sources.filter((path) => isFile(path) && !BUILD_FILE.test(basename(path))));
  const imported = new Set<string>();
  const texts = programs.flatMap((one) => (one.kind === "command" ? one.command.args : []));
  // The loop also meets the files that it adds.
  for (const source of code) {
    const text = readSource(source).replace(REPORTER_FLAG, "");
    texts.push(text);
    for (const path of listImports(text, dirname(resolveRealPath(source)))) {
      imported.add(path);
      if (findLanguage(path) || HEADER.test(path)) code.add(path);
    }
  }
  const names = [file, resolveRealPath(file)].map((path) => toNameRegex(basename(path)));
  return (
    imported.has(resolveRealPath(file)) ||
    texts.some((text) => names.some((name) => name.test(text)))
  );
}

function listImports(text: string, folder: string): string[] {
  const paths = (text.match(QUOTED_PATH) ?? []).map((path) => resolve(folder, path));
  // TypeScript's `./a.js` may mean `./a.ts`.
  return [...paths, ...paths.map((path) => path.replace(/js$/, "ts"))]
    .flatMap((path) => ENDINGS.map((ending) => path + ending))
    .filter(isFile)
    .map(resolveRealPath);
}

/**
 * Matches the whole name only: `data.json` is not in `metadata.json`, nor in the call
 * `data.json()`.
 */
function toNameRegex(name: string): RegExp {
  return new RegExp(`(?<![\\w.-])${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w(-]|\\.\\w)`);
}
