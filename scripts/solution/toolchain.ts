// A language's tools on this machine. If a build fails for what they lack, there is no verdict.

import { basename, dirname, join } from "node:path";
import { HOME } from "../base/home.ts";
import { nearest, shortPath } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { quoteLines, Refusal } from "../base/refusal.ts";
import { copyAll } from "../base/write.ts";
import type { Text } from "../messages/message.ts";
import { findProgram } from "../process/find-program.ts";
import { scratchFolder } from "../process/scratch.ts";
import type { Command } from "../process/start.ts";
import type { CompileError, Language, Source } from "./language.ts";
import { getLanguageId, LANGUAGES } from "./languages.ts";
import { Tools } from "./tools.ts";

const MOST_LINES = 6;

/** Builds the program in this folder as any solution is built, and gives the error if that fails. */
export type TryProgram = (folder: string) => Promise<string | undefined>;

/** Only a toolchain that works is remembered, so that one can be installed during a watch. */
const trials = new Map<string, Promise<void>>();

/** The first of the language's tools that is on the PATH. */
export function findTool({ tools }: Language): string | undefined {
  return tools.map(findProgram).find(Boolean);
}

export function notInstalled(language: Language): Refusal {
  const { name, tools } = language;
  return new Refusal({ kind: "no-toolchain", language: name, names: tools }, ...howToGet(language));
}

/**
 * Why the language cannot be used in this folder, and where to get it, or nothing if it can. A tool
 * on the PATH may be only a stub, or a version manager that lacks the version that the folder names.
 */
export async function findToolchainProblem(
  language: Language,
  cwd?: string,
  tools: Tools = new Tools(),
): Promise<Refusal | undefined> {
  const { askVersion: args = ["--version"], offline: env } = language;
  const program = findTool(language);
  if (!program) return notInstalled(language);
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

/** The language whose tool a user's own command starts with. */
export function findLanguageOfTool({ program }: Command): Language | undefined {
  const language = LANGUAGES.find(({ tools }) => tools.includes(program));
  return language && { ...language, tools: [program] };
}

/**
 * Throws a refusal unless our plain starter works. That is a right program, which needs the
 * compiler, the library and the linker. `setting` tells apart the trials of one language.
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
  copyAll(join(HOME, "scripts", "starters", getLanguageId(language)), folder);
  // A refusal is about the starter's own needs, such as its packages.
  const error = await tryProgram(folder).catch((error) => {
    if (isSandboxed || !(error instanceof Refusal)) throw error;
  });
  // A version manager may have a toolchain for the solution's folder, and none for this one.
  if (error === undefined || (!isSandboxed && (await findToolchainProblem(language, folder))))
    return;
  const said = error.replaceAll(join(folder, "/"), "");
  throw refuse("toolchain-cannot-build", language, said, isSandboxed);
}

function refuse(
  kind: "toolchain-does-not-work" | "toolchain-cannot-build" | "toolchain-version",
  language: Language,
  said: string,
  isSandboxed = false,
): Refusal {
  const quoted = quoteLines(said).slice(0, MOST_LINES);
  const advice: Text[] = isSandboxed ? [{ kind: "fails-in-sandbox" }] : howToGet(language);
  return new Refusal({ kind, language: language.name }, ...quoted, ...advice);
}

function howToGet({ name, download }: Language): Text[] {
  return download ? [{ kind: "install-toolchain", language: name }, download] : [];
}

interface Project {
  readonly label: string;
  readonly language: Language;
  readonly source: Source;
}

/** The manifest that declares the package. With no name, any manifest will do. */
export function findManifest(
  { language, source }: Project,
  tools: Tools,
  name?: string,
): string | undefined {
  return Object.keys(language.dependencies?.fetch ?? {})
    .flatMap((manifest) => nearest(manifest, dirname(source.main)) ?? [])
    .filter((file) => tools.mayRead(file))
    .find((file) => name === undefined || declares(readSource(file).toLowerCase(), name));
}

function declares(manifest: string, name: string): boolean {
  // The project's own name stands before its dependencies.
  const list = manifest.slice(Math.max(0, manifest.indexOf("dependencies")));
  const words = list.match(/[\w@](?:[\w@./-]|::)*/g) ?? [];
  return words.some((word) => `${word}.`.startsWith(`${name.toLowerCase()}.`));
}

/** A package that the project declares but nobody has fetched is no mistake in its code. */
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
    { kind: "fetch-in-folder", path: shortPath(dirname(manifest)) },
    dependencies?.fetch[basename(manifest)] ?? "",
  );
}
