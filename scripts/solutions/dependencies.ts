import { basename, dirname } from "node:path";
import { nearest, shortPath } from "../base/paths.ts";
import { readText } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import type { SourceSolution } from "./solution.ts";

/** The manifest that declares the package. With no name, any manifest will do. */
export function manifestFor(
  { language, source }: SourceSolution,
  name?: string,
): string | undefined {
  return Object.keys(language.dependencies?.fetch ?? {})
    .flatMap((manifest) => nearest(manifest, dirname(source.main)) ?? [])
    .find((file) => name === undefined || declares(String(readText(file)).toLowerCase(), name));
}

function declares(manifest: string, name: string): boolean {
  // The project's own name stands before its dependencies.
  const list = manifest.slice(Math.max(0, manifest.indexOf("dependencies")));
  const words = list.match(/[\w@](?:[\w@./-]|::)*/g) ?? [];
  return words.some((word) => `${word}.`.startsWith(`${name.toLowerCase()}.`));
}

/** A package that the project declares but nobody has fetched is no mistake in its code. */
export function missingDependency(solution: SourceSolution, message: string): Refusal | undefined {
  const { dependencies } = solution.language;
  const match = dependencies?.missing.exec(message);
  const manifest = match && manifestFor(solution, match[1]);
  if (!manifest) return undefined;
  return new Refusal(
    `${solution.label} needs ${match[1] ? `the package ${match[1]}` : "a package"}, which is not installed`,
    `to fetch it, run this in ${shortPath(dirname(manifest))}: ${dependencies?.fetch[basename(manifest)]}`,
  );
}
