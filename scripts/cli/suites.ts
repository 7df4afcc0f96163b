// The suites of a `kata.json`. Each is a program, and the flags that `check` would take for it.

import { isAbsolute, join, sep } from "node:path";
import { isFile } from "../base/paths.ts";
import { asRefusal, Refusal, tryOrUndefined } from "../base/refusal.ts";
import { toFlag } from "../base/shell.ts";
import { MANIFEST, readManifest, type SuiteEntry } from "../solution/manifest.ts";
import { fromCommand, fromPath, type Solution } from "../solution/solution.ts";
import { makeMissingSolution, numberRepeats, orMissing } from "./names.ts";
import { type Flags, OPTIONS, type Option } from "./options.ts";

export interface Suite {
  /** The suite's name, which no other suite in the command has. */
  readonly name: string;
  /** The path of the suite's `kata.json`. */
  readonly file: string;
  /** The files that the suite's `command`, `build` or `solution` names. */
  readonly programFiles: readonly string[];
  /** The suite's keys as flags. Their paths are relative to the current folder. */
  readonly flags: Flags;
  readonly solution: Solution;
  /** The step that runs the suite's `build`, before the suite's `solution` is built. */
  readonly setup?: Solution;
  /** Whether the suite has a `build`, either as `setup` or as a part of its command. */
  readonly hasBuild?: boolean;
  /** Whether the suite's entry is invalid. Its solution is then a missing one, which says why. */
  readonly isBroken?: boolean;
}

const PROGRAM_KEYS = ["name", "command", "solution", "build"];
const SUITE_OPTIONS = Object.entries<Option>(OPTIONS).filter(([, { inSuite }]) => inSuite);

export function hasSuites(folder: string): boolean {
  // A `kata.json` that cannot be read counts as a started folder's, and is reported as one.
  return tryOrUndefined(() => readManifest(folder))?.suites !== undefined;
}

export function readSuites(folders: readonly string[]): Suite[] {
  const suites = folders.flatMap((folder) =>
    (readManifest(folder).suites ?? []).map((entry, at) => readSuite(entry, at, folder)),
  );
  const names = numberRepeats(suites.map(({ name }) => name));
  return suites.map((suite, at) => {
    const name = names[at] ?? suite.name;
    return {
      ...suite,
      name,
      solution: { ...suite.solution, label: name, isolate: suite.flags.isolate },
    };
  });
}

function readSuite(entry: SuiteEntry, at: number, folder: string): Suite {
  const { name: ownName, command, solution: path, build, ...settings } = entry;
  const file = join(folder, MANIFEST);
  const fromFolder = (path: string): string => (isAbsolute(path) ? path : join(folder, path));
  const fixtures = [entry.fixtures].flat().map(fromFolder);
  const name = (ownName ? join(folder, ownName) : fixtures.join(", ")).replaceAll(sep, "/");
  const programFiles = [command ?? [], build ?? [], path ?? []]
    .flat()
    .map(fromFolder)
    .filter(isFile);
  const place = `suites.${at}`;
  try {
    const flags = readFlags(settings, file, place, fromFolder);
    const suite = { name, file, programFiles, flags, hasBuild: build !== undefined };
    if (command && !path) return { ...suite, solution: toCommand(command, folder, build) };
    if (command || !path) throw new Refusal({ kind: "suite-needs-program", file, name });
    // The solution may be missing only because the build has not made it yet.
    const solution = orMissing(() => fromPath(fromFolder(path)), fromFolder(path));
    // The setup is only built, which runs the suite's `build`. Its command is never run.
    const setup = build && toCommand(build, folder, build);
    return { ...suite, solution, setup };
  } catch (error) {
    // The valid keys still say which files a report must not replace.
    const validFlags = Object.entries(settings).map(([key, value]) =>
      tryOrUndefined(() => readFlags({ [key]: value }, file, place, fromFolder)),
    );
    const flags: Flags = Object.assign({}, ...validFlags);
    return {
      name,
      file,
      programFiles,
      flags,
      solution: makeMissingSolution(name, error),
      isBroken: true,
    };
  }
}

/**
 * Makes a solution from a command that runs in the suite's folder. With a build, the whole folder
 * counts as the solution's source.
 */
function toCommand(words: readonly string[], folder: string, build?: readonly string[]): Solution {
  return { ...fromCommand(words, folder, build), path: build && folder, isAsTyped: true };
}

/** Turns a suite's keys into flags. A key is a flag's name, such as `maxOutput` or `max-output`. */
function readFlags(
  settings: Readonly<Record<string, unknown>>,
  file: string,
  place: string,
  fromFolder: (path: string) => string,
): Flags {
  const flags: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(settings)) {
    const key = `${place}.${written}`;
    const [name, option] = SUITE_OPTIONS.find(([name]) => toFlag(name) === toFlag(written)) ?? [];
    if (!name || !option) {
      const choices = [...PROGRAM_KEYS, ...SUITE_OPTIONS.map(([key]) => key)];
      throw new Refusal({ kind: "unknown-key", file, key }, { kind: "keys-allowed", choices });
    }
    const isSwitchedOff = !option.value && value === false;
    try {
      if (!isSwitchedOff) flags[name] = readValue(value, option, fromFolder);
    } catch (error) {
      throw new Refusal({ kind: "wrong-value", file, key }, ...asRefusal(error).reasons);
    }
  }
  for (const [one, { conflicts = [] }] of SUITE_OPTIONS) {
    const other = conflicts.find((name) => name in flags);
    if (other && one in flags) throw new Refusal({ kind: "keys-conflict", file, one, other });
  }
  return flags;
}

/** Parses one key's value. A refusal here may have no reason, since the caller names the key. */
function readValue(value: unknown, option: Option, fromFolder: (path: string) => string): unknown {
  if (!option.value) {
    if (value === true) return true;
    throw new Refusal({ kind: "expected-choice", choices: ["true", "false"] });
  }
  const [kind, read] = option.value;
  function readOne(one: unknown): unknown {
    if (typeof one !== "string" && typeof one !== "number") throw new Refusal();
    const isPath = kind === "folder" || kind === "program";
    return read(isPath ? fromFolder(String(one)) : String(one), "check");
  }
  if (!option.isList) return readOne(value);
  const values = [value].flat();
  if (values.length === 0) throw new Refusal();
  return values.map(readOne);
}

/**
 * Merges a suite's flags with the command line's. A given flag replaces the suite's key of the same
 * name, and any key that conflicts with the flag.
 */
export function mergeFlags(suite: Flags, given: Flags): Flags {
  const conflictsWith = (one: string, other: string): boolean =>
    SUITE_OPTIONS.some(([name, { conflicts }]) => name === one && conflicts?.includes(other));
  const isOverruled = (key: string): boolean =>
    Object.keys(given).some((flag) => conflictsWith(flag, key) || conflictsWith(key, flag));
  const kept = Object.entries(suite).filter(([key]) => !isOverruled(key));
  return { ...Object.fromEntries(kept), ...given };
}
