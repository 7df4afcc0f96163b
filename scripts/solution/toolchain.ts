// A language's tools on this machine. If a build fails for what they lack, there is no verdict.

import { basename, dirname, join } from "node:path";
import { HOME } from "../base/home.ts";
import { nearest, shortPath } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { quoteLines, Refusal } from "../base/refusal.ts";
import type { Limits } from "../base/run.ts";
import { copyAll } from "../base/write.ts";
import { endingOf } from "../match/verdict.ts";
import type { Text } from "../messages/message.ts";
import { findProgram } from "../process/find-program.ts";
import { launch } from "../process/launch.ts";
import { scratchFolder } from "../process/scratch.ts";
import type { Command } from "../process/start.ts";
import type { Built } from "./built.ts";
import { CompileError, type Language, type ToolRun } from "./language.ts";
import { idOf, LANGUAGES } from "./languages.ts";
import type { SourceSolution } from "./solution.ts";

const LIMITS: Limits = { timeout: 300, maxOutput: 16 };
const MOST_LINES = 6;

/** Builds the program in this folder, as any solution is built. */
type Build = (folder: string) => Promise<Built | CompileError>;

/** Only a toolchain that works is remembered, so that one can be installed during a watch. */
const trials = new Map<Language, Promise<void>>();

/** One run of a compiler, or of another tool that a build needs. */
export async function runTool(command: Command, cancel?: AbortSignal): Promise<ToolRun> {
  const run = await launch(command, LIMITS, undefined, cancel);
  const [stdout, stderr] = [String(run.stdout), String(run.stderr)];
  if (run.exit === 0) return { stdout, stderr };
  const output = `${stderr}${stdout}`.trim();
  const ending: Text[] = [{ kind: "tool-failed", name: command.program }, endingOf(run, LIMITS)];
  const texts = output && !run.stoppedFor ? [output] : [...ending, output].filter(Boolean);
  return { stdout, stderr, error: new CompileError(...texts) };
}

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
export async function toolchainProblem(
  language: Language,
  cwd?: string,
  cancel?: AbortSignal,
): Promise<Refusal | undefined> {
  const { askVersion: args = ["--version"], offline: env } = language;
  const program = findTool(language);
  if (!program) return notInstalled(language);
  const { error } = await runTool({ program, args, cwd, env }, cancel);
  return error && refusal("toolchain-does-not-work", language, error.message);
}

/** Throws a refusal, unless the program in the folder is itself to blame for the error. */
export async function requireToolchain(
  language: Language,
  folder: string,
  { message }: CompileError,
  build: Build,
  cancel?: AbortSignal,
): Promise<void> {
  if (language.wrongVersion?.test(message)) throw refusal("toolchain-version", language, message);
  const problem = await toolchainProblem(language, folder, cancel);
  if (problem) throw problem;
  const trial = trials.get(language) ?? buildStarter(language, build, cancel);
  trials.set(language, trial);
  trial.catch(() => trials.delete(language));
  await trial;
}

/** The same for a build of the user's own, as far as it starts with the tool of a language. */
export async function requireTool({ program, cwd }: Command, cancel?: AbortSignal): Promise<void> {
  const language = LANGUAGES.find(({ tools }) => tools.includes(program));
  const problem =
    language && (await toolchainProblem({ ...language, tools: [program] }, cwd, cancel));
  if (problem) throw problem;
}

/** Our plain starter is a right program, which needs the compiler, the library and the linker. */
async function buildStarter(language: Language, build: Build, cancel?: AbortSignal): Promise<void> {
  const folder = scratchFolder("starter");
  copyAll(join(HOME, "scripts", "starters", idOf(language)), folder);
  // A refusal is about the starter's own needs, such as its packages.
  const built = await build(folder).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  // A version manager may have a toolchain for the solution's folder, and none for this one.
  if (!(built instanceof CompileError) || (await toolchainProblem(language, folder, cancel)))
    return;
  const said = built.message.replaceAll(join(folder, "/"), "");
  throw refusal("toolchain-cannot-build", language, said);
}

function refusal(
  kind: "toolchain-does-not-work" | "toolchain-cannot-build" | "toolchain-version",
  language: Language,
  said: string,
): Refusal {
  const quoted = quoteLines(said).slice(0, MOST_LINES);
  return new Refusal({ kind, language: language.name }, ...quoted, ...howToGet(language));
}

function howToGet({ name, download }: Language): Text[] {
  return download ? [{ kind: "install-toolchain", language: name }, download] : [];
}

/** The manifest that declares the package. With no name, any manifest will do. */
export function manifestFor(
  { language, source }: SourceSolution,
  name?: string,
): string | undefined {
  return Object.keys(language.dependencies?.fetch ?? {})
    .flatMap((manifest) => nearest(manifest, dirname(source.main)) ?? [])
    .find((file) => name === undefined || declares(readSource(file).toLowerCase(), name));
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
  const match = dependencies?.missing?.exec(message);
  const manifest = match && manifestFor(solution, match[1]);
  if (!manifest) return undefined;
  const [{ label }, name] = [solution, match[1]];
  return new Refusal(
    name
      ? { kind: "package-not-installed", label, name }
      : { kind: "some-package-not-installed", label },
    { kind: "fetch-in-folder", path: shortPath(dirname(manifest)) },
    dependencies?.fetch[basename(manifest)] ?? "",
  );
}
