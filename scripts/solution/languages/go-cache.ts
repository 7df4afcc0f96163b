// Go compiles its standard library into a cache, which takes seconds. A build in a sandbox reads a
// cache that was filled outside, and cannot write to it, so no build can change what another gets.

import { accessSync, constants, mkdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { listNames } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { tryOrUndefined } from "../../base/refusal.ts";
import { scratchFolder } from "../../process/scratch.ts";
import { askToolchain, type BuildContext, CompileError, type ToolCommand } from "../language.ts";

/** Where a `go` tool keeps things. */
interface Places {
  readonly usersCache: string;
  /** The sources of the standard library. */
  readonly library: string;
}

/** A cache that holds only packages of the standard library, and those that it has been asked for. */
interface SharedCache {
  readonly folder: string;
  readonly packages: Map<string, Promise<unknown>>;
}

/** In each new home folder, Go would start one more process to look for reports to upload. */
const NO_TELEMETRY = { GO_TELEMETRY_CHILD: "2" };
/** Matches each string that could name a standard package. `cmd` holds Go's own tools. */
const QUOTED_PACKAGE = /(?<=")(?!cmd\b)[a-z]\w*(\/\w+)*(?=")/g;
/** Go takes a package for missing if it cannot write its index of that package to the cache. */
const NO_INDEX = { GODEBUG: "goindex=0" };
/** Go names a package in this way before the compiler's errors. By then it has found all packages. */
const REACHED_COMPILER = /^# /m;

let isIndexComplete = true;
let shared: SharedCache | undefined;
/** Each `go` tool is asked only once, and not for each edit. */
const placesByTool = new Map<string, Promise<Places>>();

/**
 * Returns the context, changed so that its tools use the right cache for an edit or a submission.
 */
export async function withCache(context: BuildContext): Promise<BuildContext> {
  const { containment } = context;
  if (!containment?.isSandboxed) return context;
  // The user's own cache has all that the unedited program needs. But a submission must not
  // read that cache, which may hold the compiled reference.
  const places = await findPlaces(context);
  const folder =
    containment.kind === "edit" ? places.usersCache : await fillSharedCache(places, context);
  const addCache = (overrides: Partial<ToolCommand> = {}, env = {}): Partial<ToolCommand> => ({
    ...overrides,
    env: { ...overrides.env, GOCACHE: folder, ...NO_TELEMETRY, ...env },
    readable: [folder],
  });
  return {
    ...context,
    // A listing does not fail for a missing package, so it never relies on the index.
    attempt: (args, overrides) => context.attempt(args, addCache(overrides, NO_INDEX)),
    run: (args, overrides) => tryIndexFirst((env) => context.run(args, addCache(overrides, env))),
  };
}

/** The index halves the time that Go takes to load the packages, so a build tries it first. */
async function tryIndexFirst(build: (env?: object) => Promise<string>): Promise<string> {
  if (!isIndexComplete) return build(NO_INDEX);
  try {
    return await build();
  } catch (error) {
    if (!(error instanceof CompileError) || REACHED_COMPILER.test(error.message)) throw error;
    const output = await build(NO_INDEX);
    isIndexComplete = false;
    return output;
  }
}

function findPlaces(context: BuildContext): Promise<Places> {
  async function ask(): Promise<Places> {
    const [usersCache = "", root = ""] = await askToolchain(context, ["env", "GOCACHE", "GOROOT"]);
    return { usersCache, library: join(root, "src") };
  }
  const answer = placesByTool.get(context.tool) ?? ask();
  placesByTool.set(context.tool, answer);
  answer.catch(() => placesByTool.delete(context.tool));
  return answer;
}

/**
 * Compiles the standard packages that a submission imports, each once for a whole class. Returns
 * the cache's folder.
 */
async function fillSharedCache(places: Places, context: BuildContext): Promise<string> {
  shared ??= { folder: makeSharedFolder(places.usersCache), packages: new Map() };
  const { folder, packages } = shared;
  // Go cannot open a read-only cache that it has never used, so ours always has the runtime.
  const names = ["runtime", ...listStandardImports(context.allFiles(), places.library)];
  const missing = names.filter((name) => !packages.has(name));
  if (missing.length > 0) {
    // The sandbox does not show the user's file of settings, and a cache holds for one set of them.
    const env = { GOCACHE: folder, GOENV: "off" };
    const filling = Promise.allSettled(packages.values()).then(() =>
      askToolchain(context, ["list", "-e", "-export", ...missing], { env }),
    );
    for (const name of missing) packages.set(name, filling);
  }
  // If a package does not compile, the submission's own build says so.
  await Promise.allSettled(names.map((name) => packages.get(name)));
  return folder;
}

/** The cache lies inside the user's own if it can, so that the next grading finds it full. */
function makeSharedFolder(usersCache: string): string {
  const folder = join(usersCache, "kata-standard-library");
  function make(): string {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  }
  return (isAbsolute(folder) && tryOrUndefined(make)) || scratchFolder("go-cache");
}

/** A package that this misses is compiled in the sandbox, which is only slower. */
function listStandardImports(files: readonly string[], library: string): string[] {
  const headers = files.flatMap((file) => readSource(file).split(/^func /m, 1));
  const names = new Set(headers.flatMap((header) => header.match(QUOTED_PACKAGE) ?? []));
  return [...names].filter((name) =>
    listNames(join(library, name)).some((file) => file.endsWith(".go")),
  );
}
