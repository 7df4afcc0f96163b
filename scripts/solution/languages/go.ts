import { basename, dirname, join } from "node:path";
import { isInside, listNames } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { write } from "../../base/write.ts";
import {
  type BuildContext,
  CompileError,
  definesMain,
  findAbove,
  type Language,
  type Program,
} from "../language.ts";
import { withCache } from "./go-cache.ts";
import { getExecutablePath } from "./native.ts";

const SKIPPED_NAME = /_test\.go$|^[_.]/;
const LIST_FILES =
  '{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\\n"}}{{end}}{{range .CgoFiles}}{{$.Dir}}/{{.}}{{"\\n"}}{{end}}';

const packageListings = new Map<string, readonly string[]>();

export const GO: Language = {
  name: "Go",
  extensions: [".go"],
  tools: ["go"],
  download: "https://go.dev/dl/",
  askVersion: ["version"],
  offline: { GOPROXY: "off" },
  variables:
    /^(GO(ROOT|FLAGS|MODCACHE|TOOLCHAIN|EXPERIMENT|111MODULE|AMD64|ARM64|ARM)|CGO_\w+|CC|CXX)$/,
  inHome: { GOMODCACHE: "go/pkg/mod" },
  caches: { GOCACHE: ".cache/go-build" },
  wrongVersion:
    /^go: .*(requires go >= |toolchain not available)|^note: module requires Go |^\S*go\.mod:\d+: invalid go version '1\.\d+\.\d+'/m,
  starter: "main.go",
  mainPattern: /^func main\(/m,
  choosesMain: true,
  compilesSiblings: true,
  dependencies: {
    missing:
      /no required module provides|missing go\.sum entry|GOPROXY=off|updates to go\.mod needed/,
    fetch: { "go.mod": "go mod tidy" },
  },
  build: async (context) => build(await withCache(context)),
};

async function build(context: BuildContext): Promise<Program> {
  const { root, isFolder, candidates, run } = context;
  const isAlone = candidates.length === 1 && context.files.length === 1;
  const inPackages = isAlone ? candidates : await listPackageFiles(candidates, context);
  const programs = candidates.filter((file) => inPackages.includes(file));
  const { main } = context.choose(programs.length > 0 ? programs : candidates);

  const siblings = inPackages.filter((file) => file !== main && dirname(file) === dirname(main));
  const hasMain = (file: string): boolean => definesMain(GO, readSource(file));
  const rivals = hasMain(main) ? siblings.filter(hasMain) : [];
  context.leaveOut(rivals);
  const asFiles = [
    ...nameMainFile(main, context),
    ...siblings.filter((file) => !rivals.includes(file)),
  ];

  const program = getExecutablePath(context);
  // Linking is quicker without the debugger's tables, and a panic still names its lines.
  const command = ["build", "-buildvcs=false", "-ldflags=-s -w", "-o", program];
  const manifest = findAbove("go.mod", dirname(main), context);
  const isPackage =
    isFolder && manifest && programs.length > 0 && rivals.length === 0 && asFiles[0] === main;
  const isOwnModule = isFolder && manifest && isInside(root, manifest);
  const [imports] = await Promise.all([
    manifest && !isOwnModule ? listModuleFiles(asFiles, context) : undefined,
    run([...command, ...(isPackage ? ["."] : asFiles)]).catch((error) => {
      // A module above may be someone else's, and cannot hold a folder with a space in its name.
      if (!isPackage || isOwnModule || !(error instanceof CompileError)) throw error;
      return run([...command, ...asFiles]);
    }),
  ]);
  return { program, args: [], imports };
}

/**
 * Lists the files that Go would build in these files' folders, by their names and `//go:build`
 * lines.
 */
async function listPackageFiles(
  files: readonly string[],
  context: BuildContext,
): Promise<string[]> {
  const found: string[] = [];
  for (const folder of new Set(files.map(dirname)))
    found.push(...(await listPackage(folder, context)).map((name) => join(folder, name)));
  return found;
}

/** Go decides by each file's name and header, so it is not asked again for each edit of a body. */
async function listPackage(cwd: string, context: BuildContext): Promise<readonly string[]> {
  const names = listNames(cwd).filter((name) => name.endsWith(".go"));
  const headers = names.map((name) => readSource(join(cwd, name)).split(/^func /m, 1));
  const key = JSON.stringify([context.tool, names, headers]);
  const known = packageListings.get(key);
  if (known) return known;
  const args = ["list", "-e", "-find", "-f", LIST_FILES, "."];
  const env = { GO111MODULE: "off", GOFLAGS: "" };
  const { stdout, error } = await context.attempt(args, { cwd, env });
  const listing = splitLines(stdout).map((file) => basename(file));
  if (!error && context.containment?.kind !== "submission") packageListings.set(key, listing);
  return listing;
}

/** Lists the program's sources in the whole of its module. */
async function listModuleFiles(files: readonly string[], context: BuildContext): Promise<string[]> {
  const { attempt, mayRead } = context;
  const format = `{{if or (not .DepOnly) (and .Module .Module.Main)}}${LIST_FILES}{{end}}`;
  const { stdout } = await attempt(["list", "-e", "-deps", "-f", format, ...files]);
  return splitLines(stdout)
    .map((file) => join(file))
    .filter(mayRead);
}

function splitLines(text: string): string[] {
  return text.split("\n").filter(Boolean);
}

/**
 * Returns the arguments that name the main file. Go skips names such as `_a.go`, so those get an
 * alias.
 */
function nameMainFile(main: string, { out }: BuildContext): string[] {
  if (!SKIPPED_NAME.test(basename(main))) return [main];
  const overlay = join(out, "overlay.json");
  const alias = join(dirname(main), "renamed-main.go");
  write(overlay, JSON.stringify({ Replace: { [alias]: main } }));
  return [`-overlay=${overlay}`, alias];
}
