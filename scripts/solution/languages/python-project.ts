// What a Python project declares: its packages, and the version of Python that it needs.

import { basename, dirname, join } from "node:path";
import { isFile } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { tryOrUndefined } from "../../base/refusal.ts";

interface Pyproject {
  readonly project?: { readonly dependencies?: unknown; readonly "requires-python"?: unknown };
  readonly tool?: { readonly poetry?: { readonly dependencies?: object } };
}

/**
 * Matches a requirement, and captures its name. A line with `;` is only for some systems, and is
 * skipped.
 */
const REQUIREMENT = /^\s*(\w[\w.-]*)\s*(?:$|[[(<>=!~@#][^;]*$)/;

/** Reads the file. A broken file is taken as empty, and pip will report it. */
async function readPyproject(file: string): Promise<Pyproject> {
  const { parse } = await import("smol-toml");
  return tryOrUndefined(() => parse(readSource(file))) ?? {};
}

/** Returns the manifest's packages that are not installed. */
export async function findUninstalled(
  manifest: string,
  installed: readonly string[],
): Promise<string[]> {
  const known = new Set(installed.map(normalize));
  const requirements = await listRequirements(manifest);
  const names = requirements.flatMap((line) => REQUIREMENT.exec(line)?.[1] ?? []);
  return names.filter((name) => !known.has(normalize(name)));
}

async function listRequirements(manifest: string): Promise<string[]> {
  if (basename(manifest) !== "pyproject.toml") return readSource(manifest).split(/\r?\n/);
  const { project, tool } = await readPyproject(manifest);
  const listed = Array.isArray(project?.dependencies) ? project.dependencies.map(String) : [];
  const ofPoetry = Object.keys(tool?.poetry?.dependencies ?? {});
  return [...listed, ...ofPoetry.filter((name) => name !== "python")];
}

/** To pip, names are the same whatever their case and punctuation. */
function normalize(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

/** Returns the project's `requires-python` if this version of Python is too old for it. */
export async function findUnmetVersion(
  manifest: string,
  version: string,
): Promise<string | undefined> {
  const file = join(dirname(manifest), "pyproject.toml");
  const wanted = isFile(file) && (await readPyproject(file)).project?.["requires-python"];
  if (typeof wanted !== "string") return undefined;
  const [, leastMinor] = /[>~=]= *3\.(\d+)/.exec(wanted) ?? [];
  return Number(leastMinor) > Number(version.split(".")[1]) ? wanted : undefined;
}
