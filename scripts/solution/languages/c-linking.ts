// Which files of a C or C++ folder make the program. The compiler says what each file includes,
// and `nm` says what it defines and needs.

import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import pMap from "p-map";
import { shortenPath } from "../../base/paths.ts";
import { Refusal } from "../../base/refusal.ts";
import { type BuildContext, CompileError, type Program } from "../language.ts";
import { getExecutablePath, readDepfile } from "./native.ts";

/** Returns the compiler's arguments for making `output` from these sources or objects. */
export type Arguments = (output: string, inputs: readonly string[]) => string[];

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

/**
 * Links the main file with the files beside it. If that fails, links only the files that it needs.
 */
export async function compileAndLink(
  context: BuildContext,
  compile: Arguments,
  link: Arguments,
): Promise<Program> {
  const { root, out, candidates, attempt } = context;
  const program = getExecutablePath(context);
  const files = new Set([...context.files, ...candidates, ...context.allFiles()]);
  const sources = [...files].filter((file) => /\.c[px+c]*$/.test(file));
  if (sources.length === 1) {
    const depfile = join(out, "main.d");
    const { stderr, error } = await attempt(link(program, ["-MMD", "-MF", depfile, context.main]));
    if (error) throw error;
    const imports = readDepfile(depfile, dirname(context.main), context);
    return { program, args: [], imports, warnings: stderr };
  }

  async function compileUnit(file: string, at: number): Promise<Unit> {
    const object = join(out, `${at}.o`);
    const depfile = join(out, `${at}.d`);
    const args = compile(object, ["-MMD", "-MF", depfile, "-c", file]);
    const { stderr, error } = await attempt(args, { cwd: root });
    // In POSIX's format, a line is a name and then a letter for its type.
    const list = error ? "" : await context.run(["-P", "-g", object], { program: "nm" });
    const lines = [...list.matchAll(/^(\S+) (\w)/gm)];
    const symbols = new Map(lines.map(([, name = "", type = ""]) => [name, type]));
    return { file, object, imports: readDepfile(depfile, root, context), stderr, error, symbols };
  }
  const units = await pMap(sources, compileUnit, { concurrency: availableParallelism() });
  // A candidate that does not compile may be the program, so it cannot be ruled out.
  const programs = units.filter((one) => candidates.includes(one.file) && !isHelper(one));
  const entry = context.choose(programs.map(({ file }) => file));
  const main = units.find(({ file }) => file === entry.main);
  if (!main) throw new Error(`${entry.main} was not compiled`);
  if (main.error) throw main.error;

  const pickHelpers = (group: Unit[]): Unit[] => {
    const helpers = group.filter((unit) => unit !== main && isHelper(unit));
    const isIncluded = ({ file }: Unit): boolean =>
      [main, ...helpers].some((other) => other.file !== file && other.imports.includes(file));
    return helpers.filter((unit) => !isIncluded(unit));
  };
  async function tryToLink(group: Unit[]): Promise<CompileError | undefined> {
    const objects = group.map(({ object }) => object);
    return (await attempt(link(program, objects))).error;
  }
  let linked = [main, ...pickHelpers(units.filter(({ file }) => entry.files.includes(file)))];
  if (await tryToLink(linked)) {
    linked = addNeeded([main], pickHelpers(units));
    const error = await tryToLink(linked);
    // What is missing may be in a file that does not compile. A warning may explain it too.
    const broken = units.filter((unit) => unit.error);
    const outputs = [...broken, ...linked].map(({ stderr }) => stderr.trim()).filter(Boolean);
    if (error) throw new CompileError(...outputs, ...error.texts);
  }

  const imports = [...new Set(linked.flatMap(({ file, imports }) => [file, ...imports]))];
  context.leaveOut(sources.filter((file) => !imports.includes(file)));
  const warnings = linked.map(({ stderr }) => stderr).join("");
  return { program, args: [], imports, warnings };
}

/** Whether the unit compiles, and has no main function. macOS puts an underscore before each name. */
function isHelper(unit: Unit): boolean {
  return !unit.error && !defines(unit, "main") && !defines(unit, "_main");
}

/** Whether the unit defines the name. `nm` marks a name that is only used with U, v or w. */
function defines({ symbols }: Unit, name: string): boolean {
  return /[^Uvw]/.test(symbols.get(name) ?? "");
}

/**
 * Adds the helpers that define what the chosen units need, until no helper has more to add. Refuses
 * if two helpers define a name that is needed.
 */
function addNeeded(chosen: Unit[], helpers: readonly Unit[]): Unit[] {
  const unresolved = chosen
    .flatMap(({ symbols }) => [...symbols].filter(([, type]) => type === "U"))
    .filter(([symbol]) => !chosen.some((unit) => defines(unit, symbol)))
    .flatMap(([symbol]) => {
      const all = helpers.filter((unit) => defines(unit, symbol));
      // Any one of several weak definitions will do.
      const strong = all.filter(({ symbols }) => !/[CVWu]/.test(symbols.get(symbol) ?? ""));
      return all.length > 0 ? { symbol, units: strong.length > 0 ? strong : all.slice(0, 1) } : [];
    });
  if (!unresolved[0]) return chosen;
  // A file that has to be linked for one symbol may settle the doubt about another.
  const { symbol, units } = unresolved.find(({ units }) => units.length === 1) ?? unresolved[0];
  if (units.length === 1) return addNeeded([...chosen, ...units], helpers);
  const names = units.map(({ file }) => shortenPath(file));
  throw new Refusal({ kind: "defined-twice", symbol, names }, { kind: "remove-a-definition" });
}
