// C and C++. The compiler says what each file includes, and `nm` says what it defines and needs.

import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import pMap from "p-map";
import { shortPath } from "../../base/paths.ts";
import { Refusal } from "../../base/refusal.ts";
import { findProgram } from "../../process/find-program.ts";
import { STACK_KIB } from "../../process/start.ts";
import { type BuildContext, CompileError, type Language, type Program } from "../language.ts";
import { executableIn, readDepfile, withLargeStack } from "./native.ts";

const FLAGS = ["-O2", "-DONLINE_JUDGE", "-Wall", "-Wno-sign-compare", "-Wno-unused"];
// g++ 9 knows C++20 by no other name. GNU's dialect has `typeof`, but takes two names as macros.
const CPP_20 = ["-std=gnu++2a", "-Ulinux", "-Uunix"];

/** The compiler's arguments for making `output` from these sources or objects. */
type Arguments = (output: string, inputs: readonly string[]) => string[];

/** One source file, compiled. */
interface Unit {
  readonly file: string;
  readonly object: string;
  readonly imports: readonly string[];
  readonly stderr: string;
  readonly error?: CompileError;
  /** Each global name, with the letter that `nm` gives for its type. */
  readonly symbols: ReadonlyMap<string, string>;
}

export const C: Language = {
  name: "C",
  extensions: [".c"],
  starter: "main.c",
  ...compiledWith("CC", "CFLAGS", ["cc", "gcc", "clang"], []),
};

export const CPP: Language = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  starter: "main.cpp",
  ...compiledWith("CXX", "CXXFLAGS", ["c++", "g++", "clang++"], CPP_20),
};

function compiledWith(
  CC: string,
  CFLAGS: string,
  tools: string[],
  standard: string[],
): Omit<Language, "name" | "extensions"> {
  const [compiler, ...words] = wordsOf(CC);
  return {
    // A variable that is left over from another toolchain is passed over.
    tools: compiler ? [compiler, ...tools] : tools,
    download:
      process.platform === "darwin"
        ? "https://developer.apple.com/xcode/resources/"
        : "https://gcc.gnu.org/install/binaries.html",
    variables:
      /^(CC|CXX|(C|CXX|CPP|LD)FLAGS|LDLIBS|CPATH|C(PLUS)?_INCLUDE_PATH|(LD_)?LIBRARY_PATH|LD_RUN_PATH|GCC_EXEC_PREFIX|COMPILER_PATH|SDKROOT|DEVELOPER_DIR|INCLUDE|LIB)$/,
    mainPattern: /^(?:(?:int|void|auto|signed|int32_t)\s+)?main\s*\(|\bint\s+main\s*\(/m,
    choosesMain: true,
    compilesSiblings: true,
    async build(context) {
      const { root, tool, run } = context;
      const lead = compiler && findProgram(compiler) === tool ? words : [];
      const own = [...FLAGS, ...standard, `-I${join(root, "include")}`, "-iquote", root];
      const flags = [...own, ...["CPPFLAGS", CFLAGS].flatMap(wordsOf)];
      const compile: Arguments = (output, inputs) => [...lead, "-o", output, ...flags, ...inputs];
      // On Windows, a compiler may work with either of two linkers.
      const isWindows = process.platform === "win32";
      const target = isWindows ? await run([...lead, "-dumpmachine"]) : process.platform;
      const last = [...["LDFLAGS", "LDLIBS"].flatMap(wordsOf), ...linkerFlags(target)];
      return build(context, compile, (output, inputs) => [...compile(output, inputs), ...last]);
    },
  };
}

/** A variable's words, as a Makefile's shell would split them. */
function wordsOf(variable: string): string[] {
  const words = process.env[variable]?.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** The library of mathematics, and the size of the stack where the executable holds that. */
export function linkerFlags(target: string): string[] {
  const bytes = STACK_KIB * 1024;
  if (/msvc/.test(target)) return [`-Wl,/STACK:${bytes}`];
  if (/mingw|cygwin|msys|windows/.test(target)) return [`-Wl,--stack,${bytes}`, "-lm"];
  return target === "darwin" ? [`-Wl,-stack_size,${bytes.toString(16)}`, "-lm"] : ["-lm"];
}

/** Links the main file with those beside it, or if that fails, with just those that it needs. */
async function build(context: BuildContext, compile: Arguments, link: Arguments): Promise<Program> {
  const { root, out, candidates, attempt } = context;
  const program = executableIn(context);
  const files = new Set([...context.files, ...candidates, ...context.allFiles()]);
  const sources = [...files].filter((file) => /\.c[px+c]*$/.test(file));
  if (sources.length === 1) {
    await context.run(link(program, ["-MMD", "-MF", join(out, "main.d"), context.main]));
    const imports = readDepfile(join(out, "main.d"), dirname(context.main));
    return { ...withLargeStack(program), imports };
  }

  async function unitOf(file: string, at: number): Promise<Unit> {
    const [object, depfile] = [join(out, `${at}.o`), join(out, `${at}.d`)];
    const args = compile(object, ["-MMD", "-MF", depfile, "-c", file]);
    const { stderr, error } = await attempt(args, { cwd: root });
    // In POSIX's format, a line is a name and then a letter for its type.
    const list = error ? "" : await context.run(["-P", "-g", object], { program: "nm" });
    const pairs = [...list.matchAll(/^(\S+) (\w)/gm)].map(([, name, type]) => [name, type]);
    const symbols = new Map(pairs as [string, string][]);
    return { file, object, imports: readDepfile(depfile, root), stderr, error, symbols };
  }
  const units = await pMap(sources, unitOf, { concurrency: availableParallelism() });
  // A candidate that does not compile may be the program, so it cannot be ruled out.
  const programs = units.filter((one) => candidates.includes(one.file) && !isHelper(one));
  const entry = context.choose(programs.map(({ file }) => file));
  const main = units.find(({ file }) => file === entry.main) as Unit;
  if (main.error) throw main.error;

  function helpersAmong(some: Unit[]): Unit[] {
    const helpers = some.filter((unit) => unit !== main && isHelper(unit));
    const isIncluded = ({ file }: Unit): boolean =>
      [main, ...helpers].some((other) => other.file !== file && other.imports.includes(file));
    return helpers.filter((unit) => !isIncluded(unit));
  }
  const objectsOf = (some: Unit[]): string[] => some.map(({ object }) => object);
  let linked = [main, ...helpersAmong(units.filter(({ file }) => entry.files.includes(file)))];
  if ((await attempt(link(program, objectsOf(linked)))).error) {
    linked = withNeeded([main], helpersAmong(units));
    const { error } = await attempt(link(program, objectsOf(linked)));
    // What is missing may be in a file that does not compile. A warning may explain it too.
    const said = [...units.filter((unit) => unit.error), ...linked].map(({ stderr }) => stderr);
    if (error) throw new CompileError(...said.flatMap((text) => text.trim() || []), ...error.texts);
  }

  const imports = [...new Set(linked.flatMap(({ file, imports }) => [file, ...imports]))];
  context.leaveOut(sources.filter((file) => !imports.includes(file)));
  const warnings = linked.map(({ stderr }) => stderr).join("");
  return { ...withLargeStack(program), imports, warnings };
}

/** It compiles, and has no main function. macOS puts an underscore before each name. */
function isHelper(unit: Unit): boolean {
  return !unit.error && !defines(unit, "main") && !defines(unit, "_main");
}

function defines({ symbols }: Unit, name: string): boolean {
  return /[^Uvw]/.test(symbols.get(name) ?? "");
}

/** The chosen objects, those that define what they need, and so on. Two definitions are refused. */
function withNeeded(chosen: Unit[], helpers: readonly Unit[]): Unit[] {
  const open = chosen
    .flatMap(({ symbols }) => [...symbols].filter(([, type]) => type === "U"))
    .filter(([symbol]) => !chosen.some((unit) => defines(unit, symbol)))
    .flatMap(([symbol]) => {
      const all = helpers.filter((unit) => defines(unit, symbol));
      // Any one of several weak definitions will do.
      const strong = all.filter(({ symbols }) => !/[CVWu]/.test(symbols.get(symbol) ?? ""));
      return all.length > 0 ? { symbol, units: strong.length > 0 ? strong : all.slice(0, 1) } : [];
    });
  if (!open[0]) return chosen;
  // A file that has to be linked for one symbol may settle the doubt about another.
  const { symbol, units } = open.find(({ units }) => units.length === 1) ?? open[0];
  if (units.length === 1) return withNeeded([...chosen, ...units], helpers);
  const names = units.map(({ file }) => shortPath(file));
  throw new Refusal({ kind: "defined-twice", symbol, names }, { kind: "remove-a-definition" });
}
