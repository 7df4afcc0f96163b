// Where there is no sandbox, only a program that can do no more than read and print is edited.
// Any other line is called a "reach". This check guards against accidents.
// The check is no defence against an author who hides what a program does.

import { dirname } from "node:path";
import { findNearest, isFile, readStats, shortenPath } from "../../../base/paths.ts";
import { readSource } from "../../../base/read.ts";
import { getLanguageId } from "../../../solution/languages.ts";
import type { SourceSolution } from "../../../solution/solution.ts";
import { ownFiles } from "../../../solution/sources.ts";
import type { Place } from "../../excerpt.ts";
import { LARGEST_FILE } from "../tokens.ts";
import { C, CPP, DART, ELM, GO, JAVA, RUST } from "./compiled.ts";
import { NODE, PERL, PYTHON, RUBY } from "./interpreted.ts";
import type { Names, ReachRule } from "./rule.ts";
import { type Scan, scanSource, type Use } from "./scan.ts";

/** The key is a language's id. A program in a language with no row is edited only in a sandbox. */
const RULES: Readonly<Record<string, ReachRule>> = {
  python: PYTHON,
  javascript: NODE,
  typescript: NODE,
  perl: PERL,
  ruby: RUBY,
  c: C,
  "c++": CPP,
  java: JAVA,
  go: GO,
  rust: RUST,
  dart: DART,
  elm: ELM,
};

/** A line that may do more than read and print. `file` is a path as the user would type it. */
export interface Reach extends Place {
  /** The word that is the reason. The word is absent if the whole file cannot be checked. */
  readonly word?: string;
}

interface ScannedFile extends Scan {
  readonly file: string;
  readonly text: string;
}

/** Reads a program and its edits, and runs nothing. Each unedited file is read once. */
export class ReachFinder {
  readonly #solution: SourceSolution;
  readonly #rule: ReachRule | undefined;
  readonly #files = new Map<string, ScannedFile>();

  constructor(solution: SourceSolution) {
    this.#solution = solution;
    this.#rule = RULES[getLanguageId(solution.language)];
  }

  /** Finds the first line that may do more than read and print. `imports` are the build's files. */
  find(imports: readonly string[] = [], edit?: SourceSolution["edit"]): Reach | undefined {
    const { source, language } = this.#solution;
    const rule = this.#rule;
    if (!rule) return toPlace(source.main, readSource(source.main), 0);

    const siblings = language.compilesSiblings ? ownFiles(source, language) : [];
    const paths = new Set([source.main, ...source.candidates, ...siblings, ...imports]);
    const files: ScannedFile[] = [];
    // A loop over a set also visits the paths that are added to the set during the loop.
    for (const path of paths) {
      if ((readStats(path)?.size ?? 0) > LARGEST_FILE) return toPlace(path, readSource(path), 0);
      const scanned =
        path === edit?.file ? this.#scan(rule, path, edit.text) : this.#read(rule, path);
      files.push(scanned);
      const imported = scanned.imports.flatMap((use) => this.#locate(rule.imports, use, path));
      const mentioned = scanned.globals.flatMap((use) => this.#locate(rule.globals, use, path));
      for (const file of [...imported, ...mentioned]) paths.add(file);
    }

    const defined = new Set(files.flatMap(({ definitions }) => definitions));
    for (const { file, text, forbidden, imports, globals } of files) {
      const isForeign = (names: Names | undefined, use: Use): boolean =>
        !names?.allowed.test(use.word) && this.#locate(names, use, file).length === 0;
      const [first] = [
        ...forbidden,
        ...imports.filter((use) => isForeign(rule.imports, use)),
        ...globals.filter((use) => !defined.has(use.word) && isForeign(rule.globals, use)),
      ].sort((a, b) => a.offset - b.offset);
      if (first) return { ...toPlace(file, text, first.offset), word: first.word };
    }
    return findInProjectFiles(rule, dirname(source.main));
  }

  #read(rule: ReachRule, file: string): ScannedFile {
    const scanned = this.#files.get(file) ?? this.#scan(rule, file, readSource(file));
    this.#files.set(file, scanned);
    return scanned;
  }

  #scan(rule: ReachRule, file: string, text: string): ScannedFile {
    return { file, text, ...scanSource(text, getLanguageId(this.#solution.language), rule) };
  }

  #locate(names: Names | undefined, { word }: Use, importer: string): string[] {
    return names?.locate?.(word, importer, this.#solution.source).filter(isFile) ?? [];
  }
}

function findInProjectFiles({ projectFiles = {} }: ReachRule, folder: string): Reach | undefined {
  for (const [name, forbidden] of Object.entries(projectFiles)) {
    const file = findNearest(name, folder);
    const match = file ? forbidden.exec(readSource(file)) : undefined;
    if (file && match) return toPlace(file, match.input, match.index + match[0].length - 1);
  }
  return undefined;
}

function toPlace(file: string, text: string, offset: number): Place {
  const line = text.slice(0, offset).split("\n").length;
  return { file: shortenPath(file), line, text: text.split("\n")[line - 1]?.trim() ?? "" };
}
