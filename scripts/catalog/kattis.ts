import { dirname, join, relative, resolve, sep } from "node:path";
import { isFolder, nearest } from "../base/paths.ts";

/** These folders of `data/` test a problem's validators, and not its solutions. */
const FOR_VALIDATORS = /^(invalid_inputs?|invalid_outputs?|valid_outputs?)$/;

export type KattisPart = "cases" | "no cases" | "beside the data" | undefined;

/** Tells which part of a Kattis problem package a file is in, if it is in one. */
export function kattisParts(): (file: string) => KattisPart {
  const known = new Map<string, KattisPart>();
  return (file) => {
    const folder = dirname(file);
    if (!known.has(folder)) known.set(folder, partOf(resolve(folder)));
    return known.get(folder);
  };
}

function partOf(folder: string): KattisPart {
  const manifest = nearest("problem.yaml", folder);
  if (!manifest || !isFolder(join(dirname(manifest), "data"))) return undefined;
  const [top, group = ""] = relative(dirname(manifest), folder).split(sep);
  if (top !== "data") return "beside the data";
  return FOR_VALIDATORS.test(group) ? "no cases" : "cases";
}
