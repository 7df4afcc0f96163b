// Reads a teacher's exercise from its folder, into the same kind of record as a built-in exercise.

import { realpathSync } from "node:fs";
import { basename, join, relative } from "node:path";
import * as v from "valibot";
import { isFolder } from "../base/paths.ts";
import { readJson } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { MAX_LIMITS } from "../base/run.ts";
import { requireShape } from "../base/shape.ts";
import { MATCH_RULES } from "../match/match.ts";
import { findLanguage, findLanguageByName, getLanguageId } from "../solution/languages.ts";
import { EXERCISE_FILE, type Exercise, findCommonParts, listVisibleNames } from "./exercise.ts";
import type { makeProgramGenerator } from "./program-generator.ts";

const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Each setting accepts the same values as the flag of the same name. */
const SETTINGS = v.partial(
  v.strictObject({
    timeout: v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_LIMITS.timeout)),
    ...Object.fromEntries(
      Object.entries(MATCH_RULES).map(([key, rule]) => [
        key,
        "hasAmount" in rule ? AMOUNT : v.boolean(),
      ]),
    ),
  }),
);

/**
 * Exercises are compared with `===`, so a folder keeps the same record until the folder changes.
 */
const records = new Map<string, Exercise>();

export function readExercise(path: string): Exercise {
  const real = realpathSync(path);
  const folder = relative(".", real) || ".";
  const parts = findCommonParts(folder, join(folder, "cases"));
  const reference = findProgram(folder, "reference");
  const generator = findProgram(folder, "generator");
  const checker = findProgram(folder, "checker");
  const settings = readSettings(join(folder, EXERCISE_FILE), checker);
  const exercise: Exercise = {
    ...parts,
    name: basename(real),
    starters: keyByLanguageId(parts.starters),
    answers: keyByLanguageId(parts.answers),
    approaches: new Map(
      [...parts.approaches].map(([name, folders]) => [name, keyByLanguageId(folders)]),
    ),
    settings,
    reference,
    checker,
    generatorProgram: generator,
    ...(generator &&
      reference && {
        generator: (...rest) => generatorIn({ generator, reference }, ...rest),
      }),
  };
  const key = JSON.stringify([real, exercise], (_, part) =>
    part instanceof Map ? [...part] : part,
  );
  const record = records.get(key) ?? exercise;
  records.set(key, record);
  return record;
}

/** Calls `makeProgramGenerator`, and loads its module only then, since `check` never needs it. */
export const generatorIn: typeof makeProgramGenerator = async (...given) =>
  (await import("./program-generator.ts")).makeProgramGenerator(...given);

/** Finds `reference.py`, `Reference.java` or `reference/`. A source wins over a compiled file. */
function findProgram(folder: string, role: string): string | undefined {
  const paths = listVisibleNames(folder)
    .filter((name) => new RegExp(`^${role}(\\.[\\w+]+)?$`, "i").test(name))
    .map((name) => join(folder, name));
  const sources = paths.filter((path) => isFolder(path) || findLanguage(path));
  const [one, other] = sources.length > 0 ? sources : paths;
  if (one && other) throw new Refusal({ kind: "two-parts", one, other, name: role });
  return one;
}

/**
 * Returns the same folders by the ID of their language. A folder may have any name that the command
 * line accepts for its language, such as `cpp`.
 */
function keyByLanguageId(folders: ReadonlyMap<string, string>): Map<string, string> {
  const found = new Map<string, string>();
  for (const [name, folder] of folders) {
    const language = findLanguageByName(name);
    const id = language ? getLanguageId(language) : name;
    const one = found.get(id);
    if (one) throw new Refusal({ kind: "two-languages", one, other: folder, name: id });
    found.set(id, folder);
  }
  return found;
}

function readSettings(file: string, checker: string | undefined): Exercise["settings"] {
  const fields = requireShape(SETTINGS, readJson(file), file, {
    kind: "settings-allowed",
    most: MAX_LIMITS.timeout,
  });
  const settings = Object.entries<unknown>(fields).filter(([, value]) => value !== false);
  const [rule] = settings.find(([key]) => key in MATCH_RULES) ?? [];
  if (rule && checker)
    throw new Refusal({ kind: "setting-beside-checker", file, key: rule, path: checker });
  return Object.fromEntries(settings);
}
