// Go compiles its standard library into a cache, which takes seconds. A build in a sandbox reads a
// cache that was filled outside, and cannot write to it, so no build can change what another gets.

import { scratchFolder } from "../../process/scratch.ts";
import { askToolchain, type BuildContext, CompileError, type ToolCommand } from "../language.ts";

/** A cache that holds only packages of the standard library, and those that it has been asked for. */
interface SharedCache {
  readonly folder: string;
  readonly packages: Map<string, Promise<unknown>>;
}

const LIST_STANDARD = "{{if .Standard}}{{.ImportPath}}{{end}}";
/** In each new home folder, Go would start one more process to look for reports to upload. */
const NO_TELEMETRY = { GO_TELEMETRY_CHILD: "2" };
const PACKAGE_NAME = /^[a-z]\w*(\/\w[\w.]*)*$/;
/** Go takes a package for missing if it cannot write its index of that package to the cache. */
const NO_INDEX = { GODEBUG: "goindex=0" };
/** Go names a package in this way before the compiler's errors. By then it has found all packages. */
const REACHED_COMPILER = /^# /m;

let isIndexComplete = true;
let shared: SharedCache | undefined;
/**
 * The answer of `go env GOCACHE` for each `go` tool, so that it is not asked again for each edit.
 */
const usersCaches = new Map<string, Promise<readonly string[]>>();

/**
 * Returns the context, changed so that its tools use the right cache for an edit or a submission.
 */
export async function withCache(context: BuildContext): Promise<BuildContext> {
  const { containment } = context;
  if (!containment?.isSandboxed) return context;
  // The user's own cache has all that the unedited program needs. But a submission must not
  // read that cache, which may hold the compiled reference.
  // Go cannot open a read-only cache that it has never used, so ours starts with the runtime.
  const [folder = ""] =
    containment.kind === "edit"
      ? await findUsersCache(context)
      : [await addToSharedCache(["runtime"], context)];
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

function findUsersCache(context: BuildContext): Promise<readonly string[]> {
  const answer = usersCaches.get(context.tool) ?? askToolchain(context, ["env", "GOCACHE"]);
  usersCaches.set(context.tool, answer);
  answer.catch(() => usersCaches.delete(context.tool));
  return answer;
}

/** Compiles the standard packages that a submission's files import, each once for a whole class. */
export async function fillCache(files: readonly string[], context: BuildContext): Promise<void> {
  const { containment, attempt } = context;
  if (!containment?.isSandboxed || containment.kind !== "submission") return;
  const { stdout } = await attempt(["list", "-e", "-deps", "-f", LIST_STANDARD, ...files]);
  const names = stdout.split("\n").filter((name) => PACKAGE_NAME.test(name));
  await addToSharedCache(names, context);
}

/** Compiles these standard packages into the shared cache, and returns the cache's folder. */
async function addToSharedCache(names: readonly string[], context: BuildContext): Promise<string> {
  shared ??= { folder: scratchFolder("go-cache"), packages: new Map() };
  const { folder, packages } = shared;
  const missing = names.filter((name) => !packages.has(name));
  if (missing.length > 0) {
    // The sandbox does not show the user's file of settings, and a cache holds for one set of them.
    const env = { GOCACHE: folder, GOENV: "off" };
    const filling = Promise.allSettled(packages.values()).then(() =>
      askToolchain(context, ["build", ...missing], { env }),
    );
    for (const name of missing) packages.set(name, filling);
  }
  // If a package does not compile, the submission's own build says so.
  await Promise.allSettled(names.map((name) => packages.get(name)));
  return folder;
}
