// Turns a solution into a command. The table of languages says how, or the build in its kata.json
// does.

import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname } from "node:path";
import { shortenPath } from "../base/paths.ts";
import { readSource } from "../base/read.ts";
import { Refusal } from "../base/refusal.ts";
import { MIB } from "../base/run.ts";
import type { Message } from "../messages/message.ts";
import { Copy } from "../process/copies.ts";
import { scratchFolder } from "../process/scratch.ts";
import type { Compiled } from "./built.ts";
import { planContents, planSurroundings } from "./contents.ts";
import { buildInAnyDialect } from "./dialects.ts";
import { hasRivalMain, SeveralPrograms } from "./entry.ts";
import { type BuildContext, type BuildOptions, CompileError, type EntryPoint } from "./language.ts";
import { type CommandSolution, requireProgram, type SourceSolution } from "./solution.ts";
import { isOneOfSeveral, listSiblings, ownFiles } from "./sources.ts";
import {
  findLanguageOfTool,
  findManifest,
  findMissingPackage,
  findToolchainProblem,
  requireToolchain,
} from "./toolchain.ts";
import type { Tools } from "./tools.ts";

export async function compileCommand(
  { command, build }: CommandSolution,
  tools: Tools,
): Promise<Compiled | CompileError> {
  if (!build) return { ...command, notes: [] };
  const { error, stderr } = await tools.run(build);
  const language = error && findLanguageOfTool(build);
  const problem = language && (await findToolchainProblem(language, build.cwd, tools));
  if (problem) throw problem;
  if (error) return error;
  requireProgram(command);
  return { ...command, notes: [], warnings: findWarnings([stderr]) };
}

/** Builds a solution in its language. `out` is an empty folder for what is built. */
export async function compileSource(
  solution: SourceSolution,
  options: BuildOptions,
  out: string,
  tools: Tools,
): Promise<Compiled | CompileError> {
  const { language, source, tool, path, containment } = solution;
  const { root, isFolder } = source;
  const makeEntryPoint = (main: string): EntryPoint => ({
    main,
    files: [main, ...(isFolder ? listSiblings(main, language) : [])],
  });
  let entry = makeEntryPoint(source.main);
  const notes: Message[] = [];
  const toolErrorStreams: string[] = [];

  const context: BuildContext = {
    ...source,
    ...entry,
    ...options,
    out,
    tool,
    containment,
    dialect: solution.edit?.unedited?.dialect,
    mayRead: (file) => tools.mayRead(file),
    attempt(args, overrides = {}) {
      // A compiler that we stop cannot tidy up, so its temporary files go among ours.
      const env = { TMPDIR: out, ...language.offline, ...overrides.env };
      return tools.run({ program: tool, args, cwd: dirname(entry.main), ...overrides, env });
    },
    async run(args, overrides) {
      const { stdout, stderr, error } = await context.attempt(args, overrides);
      if (error) throw error;
      toolErrorStreams.push(stderr);
      return stdout;
    },
    async runUncontained(args, overrides = {}) {
      const cwd = tools.own(scratchFolder("empty"));
      const env = { ...language.offline, ...overrides.env };
      const command = { program: tool, args, cwd, ...overrides, env };
      const { stdout, error } = await tools.runUncontained(command);
      if (error) throw error;
      return stdout;
    },
    choose(programs) {
      if (programs.length > 1) throw new SeveralPrograms(path, programs);
      entry = makeEntryPoint(programs[0] ?? source.main);
      return entry;
    },
    allFiles: () => ownFiles(source, language),
    copyProject: (manifest, needed) => copyProject(manifest, needed, tools),
    note: (message) => void notes.push(message),
    leaveOut(files) {
      const names = files.map((file) => shortenPath(file));
      if (names.length > 0) notes.push({ kind: "files-left-out", names });
    },
    declaredImports(pattern) {
      if (!findManifest(solution, tools)) return [];
      const matches = entry.files.flatMap((file) => [...readSource(file).matchAll(pattern)]);
      const names = new Set(matches.map(([, name = ""]) => name));
      return [...names].filter((name) => findManifest(solution, tools, name));
    },
  };

  const program = await buildInAnyDialect(language, context).catch(async (error) => {
    if (!(error instanceof CompileError)) throw error;
    const refusal =
      findFullDisk(error.message, out) ?? findMissingPackage(solution, error.message, tools);
    if (refusal) throw refusal;
    // The toolchain has already built the original of an edit, so it is known to work.
    if (!solution.edit) await requireToolchain(language, dirname(entry.main), error, tools);
    if (isOneOfSeveral(source, language))
      notes.push({ kind: "name-the-folder", path: shortenPath(root) });
    return error;
  });
  const { main } = entry;
  const imports = program instanceof CompileError ? undefined : program.imports;
  if (isFolder && hasRivalMain(root, main, imports))
    notes.unshift({ kind: "entry-point", file: shortenPath(main) });
  return program instanceof CompileError
    ? Object.assign(program, { notes })
    : {
        ...program,
        needsStack: language.needsStack,
        main,
        notes,
        warnings: findWarnings([...toolErrorStreams, program.warnings ?? ""]),
      };
}

function copyProject(manifest: string, needed: readonly string[], tools: Tools): Copy {
  const folder = {
    root: dirname(manifest),
    needed: [manifest, ...needed],
    without: new Set<string>(),
  };
  const around = [...planSurroundings(folder)].filter(
    ([path]) => basename(path) !== basename(manifest) && tools.mayRead(path),
  );
  const copy = new Copy(planContents(folder).contents, new Map(around));
  tools.own(copy.folder);
  return copy;
}

function findWarnings(outputs: readonly string[]): string | undefined {
  return outputs.filter((output) => /warning/i.test(output)).join("") || undefined;
}

/**
 * Returns a refusal if the disk is full. A compiler deletes its unfinished files, so a little room
 * still counts as full.
 */
function findFullDisk(message: string, out: string): Refusal | undefined {
  const { bavail, bsize, blocks } = statfsSync(out);
  const free = blocks > 0 ? bavail * bsize : Infinity;
  const saysSo = /no space left|not enough space|ENOSPC/i.test(message);
  const isFull = free < (saysSo ? 256 * MIB : MIB / 16) || /disk quota exceeded/i.test(message);
  if (!isFull) return undefined;
  return new Refusal({ kind: "build-disk-full", path: tmpdir() }, { kind: "make-room-to-build" });
}
