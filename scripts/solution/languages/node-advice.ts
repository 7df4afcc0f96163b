// What Node does not say of a program that has failed: a type error, and lines that it has lost.

import { basename, dirname, join } from "node:path";
import { isInside } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { isRefusal } from "../../base/refusal.ts";
import { write } from "../../base/write.ts";
import type { Message } from "../../messages/message.ts";
import { type BuildContext, CompileError, type FailedRun } from "../language.ts";
import { findOurPackages, findPackage } from "./node-packages.ts";
import { findTsconfig } from "./tsconfig.ts";

/** Whatever a tsconfig.json says, the program runs with these, and checking it writes nothing. */
const AS_IT_RUNS = {
  ...{ target: "esnext", lib: ["esnext"], types: ["node"], skipLibCheck: true, checkJs: false },
  ...{ module: "preserve", moduleResolution: "bundler", moduleDetection: "force" },
  ...{ esModuleInterop: true, allowImportingTsExtensions: true },
  noEmit: true,
};
/** The author's settings that decide what is a type error. Any other may be one that tsc has dropped. */
const CHECKING_OPTION =
  /^(strict\w*|noImplicit(Any|This|Returns|Override)|noUncheckedIndexedAccess|exactOptionalPropertyTypes|useUnknownInCatchVariables|useDefineForClassFields|experimentalDecorators|allowJs|jsx|paths)$/;
/** tsc's other numbers are for syntax, settings, unused names and types that are left out. */
const TYPE_ERROR = /^\S.*\(\d+,\d+\): error TS(2\d{3}|18\d{3}):.*(\r?\n .*)*/gm;
/** A package that has no types, or a part of Node that is newer than our types for it. */
const LACKS_TYPES =
  /TS(2307|2882):|@types\/|'(ImportMeta|Process)'|import\("[\w:/]+"\)|odule '"[\w:/]+"'/;

/** The first type error. There is none if tsc cannot run. */
export async function findTypeError(context: BuildContext): Promise<string | undefined> {
  try {
    const errors = await listTypeErrors(context, true);
    if (errors.length === 0) return undefined;
    // Where the author has not chosen, an error counts only if it is one with and without `strict`.
    const getPlace = (error: string): string | undefined => error.split(": error ")[0];
    const places = (await listTypeErrors(context, false)).map(getPlace);
    return errors.find((error) => places.includes(getPlace(error)));
  } catch (error) {
    if (isRefusal(error) || error instanceof CompileError) return undefined;
    throw error;
  }
}

/** `strict` holds unless the author's settings say otherwise. */
async function listTypeErrors(context: BuildContext, strict: boolean): Promise<string[]> {
  const { root, main, out, attempt, mayRead } = context;
  const own = findTsconfig(main, mayRead);
  const tsconfig = own && isInside(root, own.file) ? own : undefined;
  const chosen = Object.entries(tsconfig?.compilerOptions ?? {}).filter(([name]) =>
    CHECKING_OPTION.test(name),
  );
  const typeRoots = [join(root, "node_modules", "@types"), dirname(findPackage("@types/node"))];
  const settings = {
    compilerOptions: { strict, ...Object.fromEntries(chosen), ...AS_IT_RUNS, typeRoots },
    files: [main],
    include: tsconfig ? [join(dirname(tsconfig.file), "**", "*.d.ts")] : [],
    // Node's whole types take the place of the few that a starter has.
    exclude: ["node.d.ts", "node_modules"].map((name) => join(root, name)),
  };
  const project = join(out, "types.json");
  write(project, JSON.stringify(settings));
  const args = [join(findPackage("typescript"), "bin", "tsc"), "-p", project, "--pretty", "false"];
  const { stdout } = await attempt(args, { cwd: root, readable: findOurPackages() });
  return (stdout.match(TYPE_ERROR) ?? []).filter((error) => !LACKS_TYPES.test(error));
}

const COMMENT = /(?<=^|\s)(\/\/.*|\/\*[\s\S]*?\*\/)/g;
const QUESTION = /\.question\(/;
const AWAITED = /readline\/promises|(\bawait\s+[\w.]+|new Promise\b[^;]*?)\.question\(/;
const READS_OTHERWISE = /["'`](line|data|readable)["'`]|for await|asyncIterator|read(File)?Sync/;

/**
 * Piped lines come all at once. While a program awaits its first answer, readline drops the rest,
 * and no later question is ever answered. Only an input of one whole line is safe.
 */
export function findLostLines(files: readonly string[], failed: FailedRun): Message | undefined {
  const { input, run, expected } = failed;
  const countLines = (text: Buffer): number => text.toString("latin1").split("\n").length;
  const endedEarly =
    (run.exit === 0 || run.exit === 13) && countLines(run.stdout) < countLines(expected);
  if (!endedEarly || /^.*\r?\n$/.test(String(input))) return undefined;

  const readCode = (file: string): string =>
    readSource(file).replace(COMMENT, (comment) => comment.replace(/.+/g, ""));
  const own = files.filter((file) => !file.includes("node_modules"));
  const code = own.map(readCode).join("\n");
  const file = own.find((one) => QUESTION.test(readCode(one)));
  if (!file || !AWAITED.test(code) || READS_OTHERWISE.test(code)) return undefined;
  const line =
    readCode(file)
      .split("\n")
      .findIndex((text) => QUESTION.test(text)) + 1;
  return { kind: "question-loses-lines", file: basename(file), line };
}
