// Reads Kattis's problem package format, in its versions `legacy` and `2023-07` (later `2025-09`).

import { createRequire } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import * as v from "valibot";
import { findNearest, isFile, isFolder, isInside, listNames, shortenPath } from "../base/paths.ts";
import { readText } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { rejectArrays, requireShape } from "../base/shape.ts";
import type { KattisRules } from "../match/match.ts";

export interface Package {
  readonly root: string;
  /**
   * The package's output validators, which must all accept. If it has none, the default one judges.
   */
  readonly validators: readonly string[];
  /** The limits that problem.yaml sets, in seconds and MiB. */
  readonly limits: { timeout?: number; memory?: number; maxOutput?: number; validation?: number };
  /** The values that replace `{{name}}` in the package's validators. */
  readonly constants: Constants;
  readonly isScored: boolean;
  /** The YAML files that have been read so far. */
  readonly files: Map<string, Group>;
  validatorArgsFor(inputFile: string): string[];
  solutionArgsFor(inputFile: string): string[];
}

/** The package that a case belongs to. */
export interface PackageCase {
  readonly from: Package;
  /** The validator's arguments for this case. */
  readonly args: readonly string[];
}

/** What a file is to a package. It is undefined for a file that is in no package. */
export type PackagePart = Package | "no case" | undefined;

type Constants = Readonly<Record<string, string | Record<string, string>>>;
type Group = v.InferOutput<typeof GROUP>;

// Every scalar but null is read as a string, so that a flag or a constant stays as it was written.
const SPLIT = v.transform((text: string): string[] => text.match(/\S+/g) ?? []);
const WORDS = v.nullish(v.union([v.array(v.string()), v.pipe(v.string(), SPLIT)]));
const LIMIT = v.nullish(v.pipe(v.string(), v.transform(Number), v.number(), v.gtValue(0)));
const CONSTANT = v.union([v.string(), rejectArrays(v.record(v.string(), v.string()))]);
const PROBLEM = v.object({
  problem_format_version: v.nullish(v.string(), "legacy"),
  type: WORDS,
  validation: WORDS,
  validator_flags: WORDS,
  limits: v.nullish(
    rejectArrays(
      v.object({ time_limit: LIMIT, memory: LIMIT, output: LIMIT, validation_time: LIMIT }),
    ),
    {},
  ),
  constants: v.nullish(rejectArrays(v.record(v.string(), CONSTANT)), {}),
});
const GROUP = v.object({
  args: WORDS,
  output_validator_args: WORDS,
  output_validator_flags: WORDS,
});

const AS_WRITTEN: Parameters<typeof import("yaml").parse>[2] = {
  schema: "failsafe",
  customTags: ["null"],
  merge: true,
  uniqueKeys: false,
  logLevel: "error",
};

const MANIFEST = "problem.yaml";
/** These folders of `data/` test a problem's validators, and not its solutions. */
const FOR_VALIDATORS = /^(invalid_inputs?|invalid_outputs?|valid_outputs?)$/;
const NOT_A_PROGRAM = /^\.|^readme|\.(h|hh|hpp|md|txt)$|^__pycache__$/i;
const UNSUPPORTED = ["interactive", "multi-pass", "submit-answer"];

/**
 * Returns a function that says what a file under `top` is. That function returns the package if the
 * file is test data, "no case" if it is another file of a package, and undefined if it is in no
 * package. If `top` is a folder of a package outside `data/`, its files count as in no package.
 */
export function makePackageFinder(top: string): (file: string) => PackagePart {
  const packages = new Map<string, Package>();
  const partsByFolder = new Map<string, PackagePart>();

  function findPart(folder: string): PackagePart {
    const manifest = findNearest(MANIFEST, folder);
    const root = manifest && dirname(manifest);
    if (!root || !isFolder(join(root, "data"))) return undefined;
    const [part, group = ""] = relative(root, folder).split(sep);
    if (part !== "data") return isInside(resolve(top), root) ? "no case" : undefined;
    if (FOR_VALIDATORS.test(group)) return "no case";
    if (!packages.has(root)) packages.set(root, readPackage(shortenPath(root)));
    return packages.get(root);
  }

  return (file) => {
    const folder = dirname(file);
    if (!partsByFolder.has(folder)) partsByFolder.set(folder, findPart(resolve(folder)));
    return partsByFolder.get(folder);
  };
}

function readPackage(root: string): Package {
  const file = join(root, MANIFEST);
  const problem = requireShape(PROBLEM, readYaml(file), file);
  const { problem_format_version: version, limits, constants } = problem;
  const isLegacy = /^legacy(-icpc)?$/.test(version);
  if (!isLegacy && !/^(2023-07|2025-09)(-draft)?$/.test(version))
    throw new Refusal({ kind: "kattis-unknown-format", file, text: version });

  const validation = problem.validation ?? [];
  const types = [...(problem.type ?? []), ...validation];
  const type = UNSUPPORTED.find((type) => types.includes(type));
  if (type) throw new Refusal({ kind: "kattis-unsupported", file, text: type });
  const [mode = "default"] = validation;
  if (mode !== "default" && mode !== "custom")
    throw new Refusal({ kind: "kattis-unknown-validation", file, text: mode });
  const validators = isLegacy && mode === "default" ? [] : listValidators(root);
  if (mode === "custom" && validators.length === 0)
    throw new Refusal({ kind: "kattis-no-validator", file });

  const files = new Map<string, Group>([[file, {}]]);

  /** Reads a setting from the case's own YAML file, or else from the nearest group that sets it. */
  function readSetting(inputFile: string, ...keys: (keyof Group)[]): string[] {
    const places = isLegacy ? [] : [inputFile.replace(/\.in$/, ".yaml")];
    for (let at = dirname(resolve(inputFile)); at !== resolve(root); at = dirname(at))
      places.push(join(at, "test_group.yaml"), join(at, "testdata.yaml"));
    for (const place of places.filter((path) => path.endsWith(".yaml") && isFile(path))) {
      const path = shortenPath(resolve(place));
      if (!files.has(path)) files.set(path, requireShape(GROUP, readYaml(path, constants), path));
      const words = keys.map((key) => files.get(path)?.[key]).find(Boolean);
      if (words) return words;
    }
    return [];
  }

  return {
    root,
    validators,
    limits: {
      timeout: limits.time_limit ?? undefined,
      memory: limits.memory ?? undefined,
      maxOutput: limits.output ?? undefined,
      validation: limits.validation_time ?? undefined,
    },
    constants,
    isScored: types.includes("scoring"),
    files,
    solutionArgsFor: (inputFile) => readSetting(inputFile, "args"),
    validatorArgsFor(inputFile) {
      if (isFolder(inputFile.replace(/\.in$/, ".files")))
        throw new Refusal({ kind: "kattis-needs-files", path: inputFile });
      const own = readSetting(inputFile, "output_validator_args", "output_validator_flags");
      return [...(problem.validator_flags ?? []), ...own];
    },
  };
}

/**
 * Lists the validators. `output_validator/` is one program, and `output_validators/` holds several.
 */
function listValidators(root: string): string[] {
  const listPrograms = (folder: string): string[] =>
    listNames(folder)
      .sort()
      .filter((name) => !NOT_A_PROGRAM.test(name))
      .map((name) => join(folder, name));
  const one = join(root, "output_validator");
  return listPrograms(one).length > 0 ? [one] : listPrograms(`${one}s`);
}

/**
 * Replaces each `{{name}}` with its constant. The bytes are read as Latin-1, which leaves all other
 * bytes unchanged, whatever the file's encoding is.
 */
export function fillConstants(bytes: Buffer, constants: Constants): Buffer {
  const text = bytes
    .toString("latin1")
    .replace(/\{\{(\w+)(?:\.(\w+))?\}\}/g, (tag, name: string, form = "value") => {
      const constant = constants[name];
      const forms: Record<string, unknown> =
        typeof constant === "object" ? constant : { value: constant };
      const value = forms[form];
      return typeof value === "string" ? Buffer.from(value).toString("latin1") : tag;
    });
  return Buffer.from(text, "latin1");
}

function readYaml(file: string, constants: Constants = {}): unknown {
  // The library is loaded here, so that a check with no package does not wait for it.
  const yaml: typeof import("yaml") = createRequire(import.meta.url)("yaml");
  const text = String(fillConstants(readText(file), constants));
  try {
    return yaml.parse(text, AS_WRITTEN) ?? {};
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const [reason = ""] = error.message.split(":\n");
    throw new Refusal({ kind: "not-yaml", file, reason });
  }
}

/** Turns the arguments of Kattis's default validator into rules for matching. */
export function parseDefaultRules(args: readonly string[], { root }: Package): KattisRules {
  const rules: { -readonly [Key in keyof KattisRules]: KattisRules[Key] } = {};
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    const tolerance = /^float_(?:(absolute|relative)_)?tolerance$/.exec(word);
    if (word === "case_sensitive") rules.keepsCase = true;
    else if (word === "space_change_sensitive") rules.keepsSpace = true;
    else if (!tolerance) throw new Refusal({ kind: "kattis-unknown-flag", path: root, word });
    else {
      const amount = Number(args[++at] || Number.NaN);
      if (!(amount >= 0 && amount < Infinity))
        throw new Refusal({ kind: "kattis-needs-number", path: root, word });
      if (tolerance[1] !== "relative") rules.absolute = amount;
      if (tolerance[1] !== "absolute") rules.relative = amount;
    }
  }
  return rules;
}
