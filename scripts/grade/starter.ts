// Adds the starter's ready files to a submission. Students often hand in only the files that they
// edited.

import { mkdirSync, renameSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { copyAll } from "../base/write.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { hasTodo, listGivenFiles, readFiles } from "../exercise/starter.ts";
import type { Text } from "../messages/message.ts";
import type { SourceFile } from "../solution/code.ts";
import { findLanguage } from "../solution/languages.ts";
import { hasMain } from "../solution/sources.ts";
import { addUsed, isNamedMain, showsProject } from "./programs.ts";

export interface Starter {
  readonly folder: string;
  /** The files that are ready. */
  readonly given: readonly SourceFile[];
  /** The files that a student writes in. */
  readonly toFill: readonly SourceFile[];
}

/** One way to make a program of the student's files and the starter's. */
export interface Reading {
  /** The new path of each of the student's files that moves. */
  readonly moved: ReadonlyMap<string, string>;
  /** The starter's files that are added. */
  readonly added: readonly string[];
}

const AS_HANDED_IN: Reading = { moved: new Map(), added: [] };

export function readStarters({ starters }: Exercise): Starter[] {
  return [...starters.values()].map((folder) => {
    return { folder, given: listGivenFiles(folder), toFill: readFiles(folder).filter(hasTodo) };
  });
}

/** Finds a starter in one of the languages of these files. */
export function findStarter(
  files: readonly SourceFile[],
  starters: readonly Starter[],
): Starter | undefined {
  const languages = new Set(files.flatMap(({ name }) => findLanguage(name) ?? []));
  return starters.find(({ given, toFill }) =>
    [...given, ...toFill].some(({ name }) =>
      [...languages].some((one) => one === findLanguage(name)),
    ),
  );
}

/** Lists the ways to read a submission, the most likely first. */
export function planReadings(
  own: readonly SourceFile[],
  starter?: Starter,
): [Reading, ...Reading[]] {
  if (!starter) return [AS_HANDED_IN];
  const filled = starter.toFill.find((file) => own.some((one) => hasSameName(one, file)));
  const moved = filled ? planFolders(own, filled) : new Map<string, string>();
  const needsMain = filled !== undefined && !own.some(({ name, text }) => hasMain(name, text));
  const usual = addGivenFiles(own, starter, moved, needsMain);

  const others: Reading[] = [];
  // The starter's main file may call the student's function. The student's file can still have
  // a test of its own, or another name than the starter gave it.
  const [source, otherSource] = own.filter(({ name }) => findLanguage(name));
  const [blank, otherBlank] = starter.toFill.filter(({ name }) => findLanguage(name));
  if (starter.given.some(({ name }) => isNamedMain(name))) {
    if (filled) others.push(addGivenFiles(own, starter, moved, true));
    else if (source && !otherSource && blank && !otherBlank)
      others.push(addGivenFiles(own, starter, new Map([[source.name, blank.name]]), true));
  }
  // Where all files are compiled together, an added file clashes with a student's copy of its code.
  if (usual.added.some((name) => findLanguage(name)?.compilesSiblings)) others.push(AS_HANDED_IN);
  const isNew = ({ added }: Reading): boolean => String(added) !== String(usual.added);
  return [usual, ...others.filter(isNew)];
}

function hasSameName(one: SourceFile, other: SourceFile): boolean {
  return posix.basename(one.name).toLowerCase() === posix.basename(other.name).toLowerCase();
}

/** An upload loses its folders, so loose source goes where the starter has the filled file. */
function planFolders(own: readonly SourceFile[], filled: SourceFile): Map<string, string> {
  const home = posix.dirname(filled.name);
  if (home === "." || own.some(({ name }) => name === filled.name)) return new Map();
  const loose = own.filter(({ name }) => findLanguage(name) && !name.includes("/"));
  return new Map(loose.map(({ name }) => [name, posix.join(home, name)]));
}

/** Adds the given files that the student's own files use, and perhaps the starter's main file. */
function addGivenFiles(
  handedIn: readonly SourceFile[],
  { given, toFill }: Starter,
  moved: Reading["moved"],
  addsMain: boolean,
): Reading {
  const own = handedIn.map(({ name, text }) => ({ name: moved.get(name) ?? name, text }));
  const isOwn = (file: SourceFile): boolean => own.some((one) => hasSameName(one, file));
  const isFromStarter = toFill.some(isOwn);
  const missing = given.filter(
    (file) => !isOwn(file) && (isFromStarter || !findLanguage(file.name)?.compilesSiblings),
  );
  const main = addsMain ? missing.filter(({ name }) => isNamedMain(name)) : [];
  const settings = missing.filter(({ name }) => showsProject(name) && !isNamedMain(name));
  const included = [...own, ...main, ...(main.length + moved.size > 0 ? settings : [])];
  const added = addUsed(included, missing).slice(own.length);
  return { moved, added: added.map(({ name }) => name).sort() };
}

/** Moves and adds files in our copy of the submission. Returns notes that tell the student so. */
export function applyReading({ moved, added }: Reading, root: string, starter?: Starter): Text[] {
  const notes: Text[] = [];
  for (const [from, to] of moved) {
    mkdirSync(dirname(join(root, to)), { recursive: true });
    renameSync(join(root, from), join(root, to));
    if (posix.basename(from) !== posix.basename(to))
      notes.push({ kind: "read-under-own-name", from, to });
  }
  if (!starter || added.length === 0) return notes;
  for (const name of added) copyAll(join(starter.folder, name), join(root, name));
  return [...notes, { kind: "given-files-added", names: added }];
}
