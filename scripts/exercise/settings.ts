// Decides a case's limits and its way to compare. A flag comes first, then the exercise or the
// Kattis package, and then the default.

import { chmodSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isFile, isFolder } from "../base/paths.ts";
import { Misuse } from "../base/refusal.ts";
import { DEFAULT_LIMITS, type Limits, MAX_LIMITS } from "../base/run.ts";
import { toFlagWords } from "../base/shell.ts";
import { walk } from "../base/walk.ts";
import { copyAll, write } from "../base/write.ts";
import { MATCH_RULES, type Matching } from "../match/match.ts";
import type { Text } from "../messages/message.ts";
import { canMeasureMemory } from "../process/limits.ts";
import { scratchFolder } from "../process/scratch.ts";
import { fromCommand, fromPath, type Solution } from "../solution/solution.ts";
import type { Exercise } from "./exercise.ts";
import { fillConstants, type Package, type PackageCase, parseDefaultRules } from "./kattis.ts";

export interface Settings {
  readonly limits: Limits;
  readonly comparing: Matching & { readonly checker?: Checker };
}

/** A checker judges standard output, in place of the rules for matching. */
export interface Checker {
  /** Every program must accept the output. Only a Kattis package has more than one. */
  readonly programs: readonly Solution[];
  readonly convention: "checker" | "validator";
  /** Extra arguments, which follow the arguments of the convention. */
  readonly args?: readonly string[];
  readonly limits: Limits;
}

export interface Asked extends Partial<Limits>, Matching {
  readonly checker?: string;
  readonly validator?: string;
  readonly fixtures?: readonly string[];
}

const EXERCISE_MEMORY = 2048;
const COMPARING = ["checker", "validator", ...Object.keys(MATCH_RULES)];
const LIMITS = ["timeout", "maxOutput", "memory"] as const;
/** Kattis's format names this as the typical time limit for a validator. */
const VALIDATION_SECONDS = 60;

export function resolveSettings(asked: Asked, exercise?: Exercise): Settings {
  const all = { ...DEFAULT_LIMITS, ...exercise?.settings, ...asked };
  const { timeout, maxOutput } = all;
  const wanted = asked.memory ?? (asked.fixtures ? undefined : EXERCISE_MEMORY);
  const memory = wanted && canMeasureMemory() ? wanted : undefined;
  if (asked.memory && !memory) throw new Misuse({ kind: "cannot-measure-memory" });

  // Any way to compare that is asked for takes the place of the exercise's own checker.
  const isAsked = COMPARING.some((name) => name in asked);
  const path = isAsked ? (asked.checker ?? asked.validator) : exercise?.checker;
  const convention = asked.validator === undefined ? "checker" : "validator";
  const programs = path === undefined ? undefined : [{ ...fromPath(path), hasAsserts: true }];
  const checker = programs && ({ programs, convention, limits: { timeout, maxOutput } } as const);
  const comparing = { ...pickKeys(Object.keys(MATCH_RULES), all), checker };
  return { limits: { timeout, maxOutput, memory }, comparing };
}

/** Adds its settings to each case. The notes say how each Kattis package was understood. */
export function applySettings<Files extends { readonly kattis?: PackageCase }>(
  found: readonly Files[],
  asked: Asked,
  exercise?: Exercise,
): { cases: (Omit<Files, "kattis"> & Settings)[]; notes: Text[] } {
  const usual = resolveSettings(asked, exercise);
  const packages = new Map(
    [...new Set(found.flatMap(({ kattis }) => kattis?.from ?? []))].map((from) => {
      const argLists = found.flatMap(({ kattis }) => (kattis?.from === from ? [kattis.args] : []));
      return [from, applyPackage(from, argLists, asked, usual)];
    }),
  );
  const cases = found.map(({ kattis, ...files }) => {
    const own = kattis && packages.get(kattis.from)?.settingsFor(kattis.args);
    const { limits, comparing } = own ?? usual;
    return { limits, comparing, ...files };
  });
  return { cases, notes: [...packages.values()].flatMap(({ notes }) => notes) };
}

function pickKeys(names: readonly string[], all: object): object {
  return Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
}

/**
 * Combines a package's settings with the flags. `argLists` has the validator's arguments for each
 * of the package's cases.
 */
function applyPackage(
  from: Package,
  argLists: readonly (readonly string[])[],
  asked: Asked,
  usual: Settings,
): { settingsFor(args: readonly string[]): Settings; notes: Text[] } {
  const { root: path, validators, limits: own } = from;
  const overruling = toFlagWords(pickKeys(COMPARING, asked));
  const isOverruled = overruling.length > 0;
  const programs = isOverruled
    ? []
    : validators.map((one) => ({ ...prepareValidator(one, from), hasAsserts: true }));
  const timeout = Math.min(own.validation ?? VALIDATION_SECONDS, MAX_LIMITS.timeout);
  const askedValidator = asked.validator === undefined ? undefined : usual.comparing.checker;
  const validator: Checker | undefined =
    programs.length > 0
      ? { programs, convention: "validator", limits: { ...DEFAULT_LIMITS, timeout } }
      : askedValidator;

  const wanted = LIMITS.filter((name) => own[name] && !asked[name]);
  const enforced = wanted.filter((name) => name !== "memory" || canMeasureMemory());
  const highest = { ...MAX_LIMITS, memory: Infinity };
  const packageLimits = Object.fromEntries(
    enforced.map((name) => [name, Math.min(own[name] ?? 0, highest[name])]),
  );
  const limits = { ...usual.limits, ...packageLimits };

  function settingsFor(args: readonly string[]): Settings {
    if (validator) return { limits, comparing: { checker: { ...validator, args } } };
    const comparing = isOverruled ? usual.comparing : { kattis: parseDefaultRules(args, from) };
    return { limits, comparing };
  }

  const usedArgLists = validator || !isOverruled ? argLists : [];
  const spelled = new Set(usedArgLists.map((args) => args.join(" ")));
  const flags = [...spelled].filter(Boolean);
  const notes: (Text | false)[] = [
    isOverruled && { kind: "kattis-overruled", path, flags: overruling },
    programs.length > 0 && { kind: "kattis-own", path, names: validators },
    !isOverruled && programs.length === 0 && { kind: "kattis-default", path },
    flags.length > 0 && { kind: spelled.size > 1 ? "kattis-flags-vary" : "kattis-flags", flags },
    enforced.length > 0 && { kind: "kattis-limits", flags: toFlagWords(packageLimits) },
    enforced.length < wanted.length && { kind: "kattis-memory-unmeasured", mib: own.memory ?? 0 },
    from.isScored && { kind: "kattis-no-score" },
    isFolder(join(path, "include")) && { kind: "kattis-no-include", path: join(path, "include") },
  ];
  return { settingsFor, notes: notes.flatMap((note) => note || []) };
}

/**
 * Returns a validator as a solution. Kattis's format asks us to fill in constants and to run a
 * `build` script, and both happen in a copy of the program.
 */
function prepareValidator(path: string, { constants }: Package): Solution {
  const hasBuildScript = isFile(join(path, "build"));
  const hasScripts = hasBuildScript || isFile(join(path, "run"));
  if (!hasScripts && Object.keys(constants).length === 0) return fromPath(path);
  const folder = scratchFolder("validator");
  const copy = join(folder, basename(path));
  copyAll(path, copy);
  for (const file of walk(folder).map((name) => join(folder, name))) {
    chmodSync(file, 0o755);
    write(file, fillConstants(readFileSync(file), constants));
  }
  const build = hasBuildScript ? ["./build"] : undefined;
  const program = hasScripts ? fromCommand(["./run"], copy, build) : fromPath(copy);
  return { ...program, label: path };
}
