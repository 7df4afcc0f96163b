import { once } from "node:events";
import { statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { watch } from "chokidar";
import { FIXTURE_EXTENSIONS } from "../catalog/find.ts";
import type { Suite } from "../engine/plan.ts";
import { complain } from "./complain.ts";

const HEADERS_AND_MODULES = [".h", ".hpp", ".mod"];

/** Watches sources and fixtures alone, so that a solution that writes a log does not set it off. */
export class Watcher {
  readonly #watched = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  async addSuite({ folder, solutions }: Suite): Promise<void> {
    await this.#add(folder, FIXTURE_EXTENSIONS, true);
    for (const solution of solutions) {
      if ("command" in solution) await this.addFiles(solution.words);
      else {
        const endings = [...solution.language.extensions, ...HEADERS_AND_MODULES];
        await this.#add(solution.source.folder, endings, solution.isFolder);
      }
    }
  }

  /** Through their folders, since editors save a file by replacing it. Other words are skipped. */
  async addFiles(paths: readonly string[]): Promise<void> {
    for (const path of paths.filter(isOwnFile))
      await this.#add(dirname(path), [basename(path)], false);
  }

  /** `kinds` are extensions or whole names. */
  async #add(folder: string, kinds: readonly string[], recursive: boolean): Promise<void> {
    const root = resolve(folder);
    const key = JSON.stringify([root, kinds, recursive]);
    if (this.#watched.has(key)) return;
    this.#watched.add(key);

    const matters = (path: string): boolean =>
      kinds.includes(extname(path)) || kinds.includes(basename(path));
    const watcher = watch(root, {
      ignoreInitial: true,
      depth: recursive ? undefined : 0,
      ignored: (path, stats) =>
        resolve(path) !== root &&
        (/^\.|^node_modules$/.test(basename(path)) || (!!stats?.isFile() && !matters(path))),
    });
    watcher.on("all", (_event, path) => matters(path) && this.#onChange());
    watcher.on("error", complain);
    await once(watcher, "ready");
  }
}

function isOwnFile(path: string): boolean {
  try {
    return statSync(path).isFile() && !path.includes("node_modules");
  } catch {
    return false;
  }
}
