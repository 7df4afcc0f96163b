// Checks a language's tools on this machine. If a build fails because a tool or a package is
// missing, the solution gets a refusal and not a verdict.

import { basename, dirname, join } from "node:path";
import { findNearest, shortenPath } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { quoteLines, Refusal } from "../base/refusal.ts";
import { copyAll } from "../base/write.ts";
import type { Text } from "../messages/message.ts";
import { findProgram } from "../process/find-program.ts";
import { scratchFolder } from "../process/scratch.ts";
import type { Command } from "../process/start.ts";
import type { CompileError, Language, Source } from "./language.ts";
import { getLanguageId, LANGUAGES, PLAIN_STARTERS } from "./languages.ts";
import { Tools } from "./tools.ts";

const MOST_LINES = 6;

/**
 * Builds the program in this folder as any solution is built. Returns the error, if there is one.
 */
export type TryProgram = (folder: string) => Promise<string | undefined>;

/** Only a toolchain that works is remembered, so that one can be installed during a watch. */
const trials = new Map<string, Promise<void>>();

/** Returns the first of the language's tools that is on the PATH. */
export function findTool({ tools }: Language): string | undefined {
  return tools.map(findProgram).find(Boolean);
}

export function refuseNotInstalled(language: Language): Refusal {
  const { name, tools } = language;
  return new Refusal(
    { kind: "no-toolchain", language: name, names: tools },
    ...explainInstalling(language),
  );
}

/**
 * Says why the language cannot be used in this folder, and where to get it. Returns undefined if
 * the language works. A tool on the PATH may be only a stub, or a version manager that lacks the
 * version that the folder names.
 */
export async function findToolchainProblem(
  language: Language,
  cwd?: string,
  tools: Tools = new Tools(),
): Promise<Refusal | undefined> {
  const { askVersion: args = ["--version"], offline: env } = language;
  const program = findTool(language);
  if (!program) return refuseNotInstalled(language);
  const { error } = await tools.run({ program, args, cwd, env });
  return error && refuse("toolchain-does-not-work", language, error.message, tools.isSandboxed);
}

/** Throws a refusal if the build failed for the toolchain's version, or the toolchain does not start. */
export async function requireToolchain(
  language: Language,
  folder: string,
  { message }: CompileError,
  tools: Tools,
): Promise<void> {
  if (language.wrongVersion?.test(message)) throw refuse("toolchain-version", language, message);
  const problem = await findToolchainProblem(language, folder, tools);
  if (problem) throw problem;
}

/** Returns the language whose tool is the first word of the user's command, or undefined. */
export function findLanguageOfTool({ program }: Command): Language | undefined {
  const language = LANGUAGES.find(({ tools }) => tools.includes(program));
  return language && { ...language, tools: [program] };
}

/**
 * Throws a refusal unless our plain starter builds. The starter is a correct program, so its
 * failure shows that the compiler, the library or the linker is broken. The starter is tried once
 * for each language and `setting`.
 */
export function requireStarter(
  language: Language,
  setting: { readonly name: string; readonly isSandboxed: boolean },
  tryProgram: TryProgram,
): Promise<void> {
  const key = `${language.name} ${setting.name}`;
  const trial = trials.get(key) ?? tryStarter(language, setting.isSandboxed, tryProgram);
  trials.set(key, trial);
  trial.catch(() => trials.delete(key));
  return trial;
}

async function tryStarter(
  language: Language,
  isSandboxed: boolean,
  tryProgram: TryProgram,
): Promise<void> {
  if (!language.starter) return;
  const folder = scratchFolder("starter");
  copyAll(join(PLAIN_STARTERS, getLanguageId(language)), folder);
  // Outside a sandbox, a refusal only means that the starter lacks something, such as its packages.
  const error = await tryProgram(folder).catch((error) => {
    if (isSandboxed || !(error instanceof Refusal)) throw error;
  });
  if (error === undefined) return;
  // A version manager may have a toolchain for the solution's folder, and none for this folder.
  if (!isSandboxed && (await findToolchainProblem(language, folder))) return;
  const output = error.replaceAll(join(folder, "/"), "");
  throw refuse("toolchain-cannot-build", language, output, isSandboxed);
}

function refuse(
  kind: "toolchain-does-not-work" | "toolchain-cannot-build" | "toolchain-version",
  language: Language,
  output: string,
  isSandboxed = false,
): Refusal {
  const quoted = quoteLines(output).slice(0, MOST_LINES);
  const advice: Text[] = isSandboxed ? [{ kind: "fails-in-sandbox" }] : explainInstalling(language);
  return new Refusal({ kind, language: language.name }, ...quoted, ...advice);
}

function explainInstalling({ name, download }: Language): Text[] {
  return download ? [{ kind: "install-toolchain", language: name }, download] : [];
}

interface Project {
  readonly label: string;
  readonly language: Language;
  readonly source: Source;
}

/**
 * Finds the manifest that declares the package of this name. With no name, it finds any manifest.
 */
export function findManifest(
  { language, source }: Project,
  tools: Tools,
  name?: string,
): string | undefined {
  return Object.keys(language.dependencies?.fetch ?? {})
    .flatMap((manifest) => findNearest(manifest, dirname(source.main)) ?? [])
    .filter((file) => tools.mayRead(file))
    .find((file) => name === undefined || declares(readSource(file).toLowerCase(), name));
}

function declares(manifest: string, name: string): boolean {
  // The project's own name stands before its dependencies.
  const list = manifest.slice(Math.max(0, manifest.indexOf("dependencies")));
  const words = list.match(/[\w@](?:[\w@./-]|::)*/g) ?? [];
  return words.some((word) => `${word}.`.startsWith(`${name.toLowerCase()}.`));
}

/**
 * Returns a refusal if the build failed because a declared package has not been fetched. That is
 * not a mistake in the solution's code.
 */
export function findMissingPackage(
  solution: Project,
  message: string,
  tools: Tools,
): Refusal | undefined {
  const { dependencies } = solution.language;
  const match = dependencies?.missing?.exec(message);
  const manifest = match && findManifest(solution, tools, match[1]);
  if (!manifest) return undefined;
  const { label } = solution;
  const name = match[1];
  return new Refusal(
    name
      ? { kind: "package-not-installed", label, name }
      : { kind: "some-package-not-installed", label },
    { kind: "fetch-in-folder", path: shortenPath(dirname(manifest)) },
    dependencies?.fetch[basename(manifest)] ?? "",
  );
}
