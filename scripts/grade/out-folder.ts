// The folder that `grade` writes to. A record there lists our files, so that no other file is
// touched.

import { hash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, extname, join } from "node:path";
import * as v from "valibot";
import { isFile, isFolder, isInside, resolveRealPath } from "../base/paths.ts";
import { readJson } from "../base/read.ts";
import { listReasons, Refusal } from "../base/refusal.ts";
import { copyAll, removeAll, write } from "../base/write.ts";
import type { Text } from "../messages/message.ts";
import { discard, scratchFolder } from "../process/scratch.ts";

export const GRADES = "grades.csv";
export const CLASS_PAGE = "class.html";
export const FEEDBACK = "feedback";
const RECORD = "grading.json";

const RECORD_SHAPE = v.object({
  exercise: v.string(),
  seed: v.number(),
  runs: v.number(),
  // We never replace a file with any other name, even if a record lists it.
  files: v.array(
    v.pipe(v.string(), v.regex(/^(grades\.csv|class\.html|feedback\/[^/\\]+\.html)$/)),
  ),
  /** The hash of each file as we wrote it. Before 0.2.0 there were none. */
  sha256: v.optional(v.record(v.string(), v.string())),
});

export class OutFolder {
  readonly path: string;
  /** The record of the grading that is there now. */
  readonly earlier: v.InferOutput<typeof RECORD_SHAPE> | undefined;
  readonly #exercise: string;
  /** The new files wait on the disk, so that a large class takes no more memory. */
  readonly #waiting = scratchFolder("grades");
  readonly #sha256: Record<string, string> = {};

  /**
   * The folder must not lie inside any of `readPaths`, which are the paths that the grading reads.
   */
  constructor(path: string, exercise: string, readPaths: readonly string[]) {
    this.path = path;
    this.#exercise = exercise;
    const other = readPaths.find((one) =>
      isInside(resolveRealPath(one), resolveRealPath(join(path, FEEDBACK))),
    );
    if (other !== undefined) throw new Refusal({ kind: "out-is-read", path, other });
    const record = join(path, RECORD);
    const { success, output } = v.safeParse(RECORD_SHAPE, isFile(record) && readJson(record));
    if (!success && fs.existsSync(record)) throw refuseOthersFile(record);
    if (success && output.exercise !== exercise)
      throw new Refusal(
        { kind: "out-holds-other", path, name: output.exercise },
        { kind: "move-or-choose" },
      );
    this.earlier = success ? output : undefined;
    fs.mkdirSync(join(this.#waiting, FEEDBACK));
  }

  /** Refuses early if `replace` would not be able to write one of the files. */
  requireWritable(files: readonly string[]): void {
    const ours = [RECORD, ...(this.earlier?.files ?? [])];
    const known = new Set(ours.map((file) => file.toLowerCase()));
    for (const file of new Set([GRADES, CLASS_PAGE, ...files, ...ours])) {
      const path = join(this.path, file);
      const stats = fs.existsSync(path) ? fs.lstatSync(path) : undefined;
      if (stats && !(stats.isFile() && known.has(file.toLowerCase()))) throw refuseOthersFile(path);
      // This fails for a file that Excel holds, or that is read-only.
      if (stats) refuseIfFails(path, () => fs.closeSync(fs.openSync(path, "r+")));
      const parent = findExistingParent(path);
      if (!isFolder(parent)) throw refuseOthersFile(parent);
      refuseIfFails(parent, () => fs.accessSync(parent, fs.constants.W_OK));
    }
  }

  add(file: string, content: string): void {
    write(join(this.#waiting, file), content);
    this.#sha256[file] = hash("sha256", content);
  }

  /** Replaces every file or none. Returns notes on the old files that were kept. */
  replace(inputs: Record<"seed" | "runs", number>): Text[] {
    const { path: out, earlier } = this;
    const sha256 = this.#sha256;
    const files = Object.keys(sha256);
    this.requireWritable(files);
    const record = { exercise: this.#exercise, ...inputs, files, sha256 };
    write(join(this.#waiting, RECORD), `${JSON.stringify(record, undefined, 2)}\n`);
    const notes: Text[] = [];
    const undo: (() => void)[] = [];
    function makeFolder(folder: string): void {
      const made = fs.mkdirSync(folder, { recursive: true });
      if (made) undo.push(() => removeAll(made));
    }
    function move(from: string, to: string): void {
      if (fs.lstatSync(to, { throwIfNoEntry: false })) throw refuseOthersFile(to);
      makeFolder(dirname(to));
      refuseIfFails(from.startsWith(drafts) ? to : from, () => fs.renameSync(from, to));
      undo.push(() => fs.renameSync(to, from));
    }

    const drafts = findUnusedName(join(out, ".grading"));
    // Without hashes, nobody can tell which files the teacher has edited, so all are kept.
    const backup = earlier && !earlier.sha256 ? findUnusedName(join(out, "earlier")) : undefined;
    if (backup) notes.push({ kind: "kept-earlier-grading", path: backup });
    try {
      makeFolder(drafts);
      copyAll(this.#waiting, drafts);
      for (const file of earlier ? [...earlier.files, RECORD] : []) {
        const path = join(out, file);
        const written = earlier?.sha256?.[file];
        if (!isFile(path)) continue;
        const isEdited = written !== undefined && written !== hash("sha256", fs.readFileSync(path));
        const kept = isEdited && findUnusedName(path.replace(/\.\w+$/, ".edited"), extname(path));
        move(path, kept || join(backup ?? join(drafts, "old"), file));
        if (kept) notes.push({ kind: "kept-edited-file", path, kept });
      }
      for (const file of [RECORD, ...files]) move(join(drafts, file), join(out, file));
    } catch (error) {
      for (const step of undo.reverse()) step();
      throw error;
    }
    discard(drafts);
    return notes;
  }
}

function findExistingParent(path: string): string {
  const parent = dirname(path);
  return fs.existsSync(parent) || parent === path ? parent : findExistingParent(parent);
}

function refuseIfFails(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new Refusal({ kind: "cannot-replace", path }, ...listReasons(error));
  }
}

function findUnusedName(start: string, end = "", count = 1): string {
  const path = `${start}${count > 1 ? `-${count}` : ""}${end}`;
  return fs.existsSync(path) ? findUnusedName(start, end, count + 1) : path;
}

function refuseOthersFile(path: string): Refusal {
  return new Refusal({ kind: "not-our-file", path }, { kind: "move-or-choose" });
}
