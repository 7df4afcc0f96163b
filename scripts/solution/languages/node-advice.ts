// Finds two causes of a failure that Node does not report: a type error, and lost lines of input.

import { basename, dirname, join } from "node:path";
import { isInside } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { isRefusal } from "../../base/refusal.ts";
import { write } from "../../base/write.ts";
import type { Message } from "../../messages/message.ts";
import { type BuildContext, CompileError, type FailedRun } from "../language.ts";
import { findOurPackages, findPackage } from "./node-packages.ts";
import { findTsconfig } from "./tsconfig.ts";

/** These options describe how we run a program, so they win over the author's tsconfig.json. */
const AS_IT_RUNS = {
  ...{ target: "esnext", lib: ["esnext"], types: ["node"], skipLibCheck: true, checkJs: false },
  ...{ module: "preserve", moduleResolution: "bundler", moduleDetection: "force" },
  ...{ esModuleInterop: true, allowImportingTsExtensions: true },
  noEmit: true,
};
/**
 * Matches the settings that decide what is a type error. Others are ignored, as tsc may reject
 * them.
 */
const CHECKING_OPTION =
  /^(strict\w*|noImplicit(Any|This|Returns|Override)|noUncheckedIndexedAccess|exactOptionalPropertyTypes|useUnknownInCatchVariables|useDefineForClassFields|experimentalDecorators|allowJs|jsx|paths)$/;
/**
 * Matches a type error. tsc's other codes are for syntax, settings, unused names and missing types.
 */
const TYPE_ERROR = /^\S.*\(\d+,\d+\): error TS(2\d{3}|18\d{3}):.*(\r?\n .*)*/gm;
/** Matches errors about a package with no types, or a part of Node that is newer than our types. */
const LACKS_TYPES =
  /TS(2307|2882):|@types\/|'(ImportMeta|Process)'|import\("[\w:/]+"\)|odule '"[\w:/]+"'/;

/** Returns the first type error. Returns undefined if there is none, or if tsc cannot run. */
export async function findTypeError(context: BuildContext): Promise<string | undefined> {
  try {
    const errors = await listTypeErrors(context, true);
    if (errors.length === 0) return undefined;
    // If the author has not set `strict`, an error counts only if tsc finds it both with and
    // without.
    const getPlace = (error: string): string | undefined => error.split(": error ")[0];
    const places = (await listTypeErrors(context, false)).map(getPlace);
    return errors.find((error) => places.includes(getPlace(error)));
  } catch (error) {
    if (isRefusal(error) || error instanceof CompileError) return undefined;
    throw error;
  }
}

/** Runs tsc and lists the type errors. The author's own settings win over `strict`. */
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
 * Returns advice if the program seems to have lost input by awaiting readline's `question`. Piped
 * lines come all at once. While the program awaits its first answer, readline drops the other
 * lines, and no later question is answered. Only an input of one whole line is safe.
 */
export function findLostLines(files: readonly string[], failed: FailedRun): Message | undefined {
  const { input, run, expected } = failed;
  const countLines = (text: Buffer): number => text.toString("latin1").split("\n").length;
  // Node exits with 13 when a top-level `await` never finishes.
  const endedEarly =
    (run.exit === 0 || run.exit === 13) && countLines(run.stdout) < countLines(expected);
  if (!endedEarly || /^.*\r?\n$/.test(String(input))) return undefined;

  const readCode = (file: string): string =>
    readSource(file).replace(COMMENT, (comment) => comment.replace(/.+/g, ""));
  const own = files.filter((file) => !file.includes("node_modules"));
  const code = own.map(readCode).join("\n");
  const file = own.find((one) => QUESTION.test(readCode(one)));
  if (!file || !AWAITED.test(code) || READS_OTHERWISE.test(code)) return undefined;
  const lines = readCode(file).split("\n");
  const line = lines.findIndex((text) => QUESTION.test(text)) + 1;
  return { kind: "question-loses-lines", file: basename(file), line };
}
