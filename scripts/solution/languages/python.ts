import { basename, delimiter, dirname, join } from "node:path";
import { HOME } from "../../base/home.ts";
import { isFile, shortenPath } from "../../base/paths.ts";
import { Refusal } from "../../base/refusal.ts";
import { quoteForShell } from "../../base/shell.ts";
import { findProgram } from "../../process/find-program.ts";
import {
  type BuildContext,
  CompileError,
  findAbove,
  type Language,
  type Program,
  type ToolRun,
} from "../language.ts";
import { findUninstalled, findUnmetVersion } from "./python-project.ts";

const FETCH: Readonly<Record<string, string>> = {
  "requirements.txt": "pip install -r requirements.txt",
  "pyproject.toml": "pip install .",
};
const IN_VENV = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
const SCRIPTS = join(HOME, "scripts", "solution", "languages", "python");
/** Python writes no cache, and reads and prints UTF-8 whatever the system's code page is. */
const FLAGS = ["-B", "-X", "utf8"];

/**
 * The standard modules that are imported once for all runs, if the program imports them. To import
 * one prints nothing, and keeps nothing of the run, such as the time or a stream.
 */
const PRELOADABLE = new Set(
  `__future__ abc argparse array bisect collections contextlib copy csv dataclasses datetime decimal
  enum fileinput fractions functools heapq itertools json math numbers operator pathlib pprint
  random re statistics string struct textwrap traceback types typing unicodedata`.split(/\s+/),
);
/** Our starters read their input through this module, which Python imports for them. */
const STARTERS_CODEC = "encodings.utf_8_sig";

/**
 * As `python -m`, but for the package in the folder that is its first argument. With `-m`, a
 * package of the same name in the working folder would run in its place. This is one line, because
 * the Microsoft Store's Python cannot take an argument of several.
 */
const RUN_PACKAGE = [
  "import sys",
  "folder = sys.path[0] = sys.argv.pop(1)",
  "import importlib.util, os, runpy",
  "parent, name = os.path.split(folder)",
  "sys.path.append(parent)",
  "spec = importlib.util.spec_from_file_location(name, os.path.join(folder, '__init__.py'))",
  "sys.modules[name] = importlib.util.module_from_spec(spec)",
  "spec.loader.exec_module(sys.modules[name])",
  "runpy.run_module(name, run_name='__main__', alter_sys=True)",
].join("; ");

/**
 * The real interpreter for each folder, with what it preloads for every program. A version manager's
 * shim is slow, so we ask it only once.
 */
const interpreters = new Map<string, Pick<Program, "program" | "preloads">>();

export const PYTHON: Language = {
  name: "Python",
  extensions: [".py"],
  // On Windows, `python3` is often only a link to the Store.
  tools: process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"],
  download: "https://www.python.org/downloads/",
  variables: /^(PYTHON(PATH|HOME|USERBASE|NOUSERSITE)|PYENV_(ROOT|VERSION))$/,
  inHome: {
    PYENV_ROOT: ".pyenv",
    ...(process.platform === "linux" && { PYTHONUSERBASE: ".local" }),
  },
  starter: "main.py",
  isInterpreted: true,
  entryPattern: /(^|\/)__main__\.py$/,
  mainPattern: /^if __name__ ?== ?["']__main__/m,
  wrongVersion: /^pyproject\.toml: requires-python/m,
  dependencies: { fetch: FETCH },
  build,
};

async function build(context: BuildContext): Promise<Program> {
  const { root, main } = context;
  const folder = dirname(main);
  const init = join(folder, "__init__.py");
  const isPackage =
    basename(main) === "__main__.py" && isFile(init) && /^\w+$/.test(basename(folder));
  const [manifest] = Object.keys(FETCH).flatMap((name) => findAbove(name, folder, context) ?? []);
  const sources = isPackage ? [folder + delimiter + dirname(folder), main, init] : [folder, main];
  const venv = findVenv([folder, root, dirname(manifest ?? main)]);

  const { checked, isInVenv } = await checkSources(sources, venv, context);
  if (checked.error) throw await explainError(checked, manifest);
  const [program = context.tool] = readValues(checked, "interpreter");
  if (venv && isInVenv) context.note({ kind: "virtual-environment", path: shortenPath(venv) });
  if (manifest) await requirePackages(checked, manifest, isInVenv ? program : undefined);

  // The program has an empty home folder, and must still find what `pip install --user` put there.
  const [PYTHONUSERBASE] = context.containment?.isSandboxed ? [] : readValues(checked, "user-base");
  return {
    program,
    args: [...FLAGS, ...(isPackage ? ["-c", RUN_PACKAGE, folder] : [main])],
    env: PYTHONUSERBASE ? { PYTHONUSERBASE } : undefined,
    imports: readValues(checked, "file"),
    warnings: checked.stderr,
    preloads: listPreloads(checked, readValues(checked, "imports")),
    usesHashes: readValues(checked, "uses-hashes").length > 0,
  };
}

/** Returns undefined if this Python cannot be forked. */
function listPreloads(checked: ToolRun, imports: readonly string[]): string[] | undefined {
  if (readValues(checked, "forks").length === 0) return undefined;
  const standard = imports.filter((name) => PRELOADABLE.has(name));
  const teardown = readValues(checked, "marks-exit").length > 0 ? ["kata_teardown"] : [];
  return [STARTERS_CODEC, ...standard, ...teardown];
}

/** Returns the values that `check.py` printed under this key. */
function readValues({ stdout }: ToolRun, key: string): string[] {
  const lines = stdout.split("\n").filter((line) => line.startsWith(`${key} `));
  return lines.map((line) => line.slice(key.length + 1));
}

/**
 * A virtual environment may be empty, or come from another machine. It is passed over only if
 * Python finds more without it: a module that neither finds may be on a path that the program adds.
 */
async function checkSources(
  sources: readonly string[],
  venv: string | undefined,
  { root, out, tool, main, containment, attempt, runInstead }: BuildContext,
): Promise<{ checked: ToolRun; isInVenv: boolean }> {
  // A whole class gets one Python, whatever version a student's folder asks a version manager for.
  const isSubmission = containment?.kind === "submission";
  const key = isSubmission ? `${tool} for submissions` : `${tool} ${root}`;
  const script = join(SCRIPTS, "check.py");
  const check = (program: string): Promise<ToolRun> =>
    attempt([...FLAGS, script, ...sources], {
      program,
      readable: [SCRIPTS],
      ...(isSubmission && { cwd: out }),
    });
  const countMissing = (run: ToolRun): number =>
    run.error ? Infinity : readValues(run, "missing").length;

  const inVenv = venv === undefined ? undefined : await check(join(venv, IN_VENV));
  if (inVenv && countMissing(inVenv) === 0) return { checked: inVenv, isInVenv: true };
  const known = interpreters.get(key);
  const plain = await (known?.preloads && runInstead
    ? runInstead({ ...known, args: [...FLAGS, main] }, { main, script }, sources)
    : check(known?.program ?? tool));
  const [program] = readValues(plain, "interpreter");
  // After a syntax error, the check says nothing of forks.
  if (program && !known?.preloads)
    interpreters.set(key, { program, preloads: listPreloads(plain, []) });
  const isVenvBetter = inVenv && !inVenv.error && countMissing(inVenv) <= countMissing(plain);
  return isVenvBetter ? { checked: inVenv, isInVenv: true } : { checked: plain, isInVenv: false };
}

/** Returns the error to show. If the project asks for a newer Python, the error says that. */
async function explainError(
  checked: ToolRun,
  manifest?: string,
): Promise<CompileError | undefined> {
  const [version] = readValues(checked, "version");
  if (!version) return checked.error;
  const wanted = manifest && (await findUnmetVersion(manifest, version));
  if (wanted)
    return new CompileError(`pyproject.toml: requires-python = "${wanted}"\nPython ${version}`);
  return checked.stderr ? new CompileError(checked.stderr.trim()) : checked.error;
}

/**
 * Throws a refusal if a declared package is missing. `venvPython` is set in a virtual environment.
 */
async function requirePackages(
  checked: ToolRun,
  manifest: string,
  venvPython: string | undefined,
): Promise<void> {
  const [module] = readValues(checked, "missing");
  if (!module || readValues(checked, "lists-packages").length === 0) return;
  const names = await findUninstalled(manifest, readValues(checked, "package"));
  if (names.length === 0) return;
  const fetch = FETCH[basename(manifest)] ?? "";
  const folder = dirname(manifest);
  throw new Refusal(
    { kind: "module-not-installed", module, file: shortenPath(manifest), names },
    { kind: "fetch-in-folder", path: shortenPath(folder) },
    venvPython ? `${quoteForShell(shortenPath(venvPython, folder))} -m ${fetch}` : fetch,
  );
}

function findVenv(folders: readonly string[]): string | undefined {
  return folders
    .flatMap((folder) => [join(folder, ".venv"), join(folder, "venv")])
    .find((venv) => isFile(join(venv, "pyvenv.cfg")) && findProgram(join(venv, IN_VENV)));
}
