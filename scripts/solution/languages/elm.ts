import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { isFile, isFolder, shortenPath } from "../../base/paths.ts";
import { readSource, readText } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import { quoteForShell } from "../../base/shell.ts";
import { copyAll, removeAll, write } from "../../base/write.ts";
import {
  CompileError,
  definesMain,
  findAbove,
  type Language,
  readProjectFile,
} from "../language.ts";

/** The fields that we use of an application's elm.json. The compiler checks the whole file. */
interface Project {
  readonly "source-directories"?: readonly string[];
  readonly dependencies?: Partial<Record<"direct" | "indirect", Record<string, string>>>;
}

/** A problem, as `--report=json` gives it. A problem of the whole project has no region. */
interface Problem {
  readonly title: string;
  readonly region?: { readonly start: { readonly line: number; readonly column: number } };
  readonly message: readonly (string | { readonly string: string })[];
}

type ErrorReport = Problem | { readonly errors: { path: string; problems: Problem[] }[] };

const PACKAGE_PATH = /^[\w-]+\/[\w-]+\/\d+\.\d+\.\d+$/;
const PRINT_PORT = /_Platform_outgoingPort\(\s*'print'/;
const PORTS = [
  "port onLine : (Maybe String -> msg) -> Sub msg",
  "port print : List String -> Cmd msg",
];

/** Elm cannot read or print. This script joins the program's ports to the standard streams. */
const HOST = String.raw`
const { readFileSync } = require("node:fs");

// A stack of generated JavaScript would tell the learner nothing.
process.on("uncaughtException", ({ name, message }) => {
  const todo = /^TODO in module .([\w.]+)\D+(\d+)[^]*?\n\n([^]*)/.exec(message);
  console.error(name + ": " + (todo ? todo[3] : message));
  if (todo) console.error("    at " + todo[1].replaceAll(".", "/") + ".elm:" + todo[2]);
  stop(1);
});

function stop(status) {
  process.exitCode ??= status;
  process.stdin.destroy();
}

const scope = {};
new Function("console", "setTimeout", readFileSync(__dirname + "/elm.js", "utf8")).call(
  scope,
  // Debug.log is for notes. The only warning says that the build is not optimized.
  { log: console.error, warn() {} },
  // A port sleeps for 0 ms after each message, which Node would round up to 1 ms.
  (wake, ms) => (ms > 0 ? setTimeout(wake, ms) : queueMicrotask(wake)),
);
let program = scope.Elm;
while (!program.init) [program] = Object.values(program);
const { onLine, print, exit } = program.init().ports;
print.subscribe((lines) => process.stdout.write(lines.map((line) => line + "\n").join("")));
exit?.subscribe(stop);

async function* lines() {
  let decoder;
  let rest = "";
  for await (const bytes of process.stdin) {
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
    decoder ??= new TextDecoder(encoding);
    const parts = (rest + decoder.decode(bytes, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    rest = parts.pop();
    yield* parts;
  }
  rest += decoder?.decode() ?? "";
  if (rest) yield rest.replace(/\r$/, "");
  yield null;
}

(async () => {
  if (!onLine) return;
  for await (const line of lines()) {
    if (process.exitCode !== undefined) return;
    onLine.send(line);
  }
})();
`;

export const ELM: Language = {
  name: "Elm",
  extensions: [".elm"],
  tools: ["elm"],
  download: "https://guide.elm-lang.org/install/elm.html",
  wrongVersion: /^ELM VERSION MISMATCH/,
  variables: /^ELM_HOME$/,
  inHome: { ELM_HOME: ".elm" },
  starter: "src/Main.elm",
  mainPattern: /^main\s*=/m,
  async build(context) {
    const { main, out, containment, run, attempt } = context;
    const file = shortenPath(main);
    const manifest = findAbove("elm.json", dirname(main), context);
    const project = manifest ? readProjectFile<Project>(manifest) : {};
    const sources = project["source-directories"];
    if (!manifest || !Array.isArray(sources))
      throw new Refusal({ kind: "elm-no-project", file }, { kind: "elm-use-starter" });
    if (!definesMain(ELM, readSource(main)))
      throw new Refusal({ kind: "elm-no-main", file }, { kind: "elm-use-starter" });
    const version = (await run(["--version"])).trim();
    const packages = join(version, "packages");
    const needed = requirePackages(project, join(findElmHome(), packages), dirname(manifest), main);
    // Elm writes in its home, so code that the user did not write gets a copy of what it needs.
    const ownHome = join(out, "elm-home");
    if (containment) copyPackages(needed, join(findElmHome(), packages), join(ownHome, packages));

    // Elm keeps what it builds beside elm.json, so it gets a copy that points back to the sources.
    const copy = {
      ...project,
      "source-directories": sources.map((path) => resolve(dirname(manifest), path)),
      "test-dependencies": { direct: {}, indirect: {} },
    };
    write(join(out, "elm.json"), JSON.stringify(copy, null, 4));
    const where = { cwd: out, env: { ELM_HOME: containment ? ownHome : findElmHome() } };
    // In a new project, two of Elm's threads race to write d.dat. With no file to make, only one does.
    await attempt(["make"], where);
    // The flag --optimize is left out, since it forbids Debug.todo and Debug.log.
    const args = ["make", main, "--output=elm.js", "--report=json"];
    await run(args, where).catch((error) => {
      const isReport = error instanceof CompileError && /^\{.*\}$/.test(error.message);
      throw isReport ? new CompileError(showErrorReport(JSON.parse(error.message))) : error;
    });
    if (!PRINT_PORT.test(String(readText(join(out, "elm.js")))))
      throw new Refusal({ kind: "elm-no-ports", file }, ...PORTS);

    removeAll(ownHome);
    const host = join(out, "host.cjs");
    write(host, HOST);
    return { program: process.execPath, args: [host] };
  },
};

function findElmHome(): string {
  const { ELM_HOME, APPDATA = "" } = process.env;
  const usual = process.platform === "win32" ? join(APPDATA, "elm") : join(homedir(), ".elm");
  return resolve(ELM_HOME || usual);
}

/**
 * Returns the project's packages, as paths in the folder `packages`. Refuses if a package is
 * missing, since the compiler would download it, and cannot be told not to.
 */
function requirePackages(
  project: Project,
  packages: string,
  folder: string,
  main: string,
): string[] {
  const { direct, indirect } = project.dependencies ?? {};
  return Object.entries({ ...direct, ...indirect }).map(([name, version]) => {
    const path = `${name}/${version}`;
    if (PACKAGE_PATH.test(path) && isFolder(join(packages, path, "src"))) return path;
    throw new Refusal(
      { kind: "package-not-installed", label: shortenPath(main), name },
      { kind: "fetch-in-folder", path: shortenPath(folder) },
      `elm make ${quoteForShell(relative(folder, main))} --output=/dev/null`,
    );
  });
}

function copyPackages(paths: readonly string[], from: string, to: string): void {
  const registry = isFile(join(from, "registry.dat")) ? ["registry.dat"] : [];
  for (const path of [...registry, ...paths]) copyAll(join(from, path), join(to, path));
}

function showErrorReport(report: ErrorReport): string {
  if (!("errors" in report)) return showProblem(report);
  return report.errors
    .flatMap(({ path, problems }) => problems.map((problem) => showProblem(problem, path)))
    .join("\n\n");
}

/**
 * Formats one problem. Elm breaks its prose at 80 columns and adds blank lines. This function
 * undoes both, since a report has less room and wraps the text itself.
 */
function showProblem({ title, region, message }: Problem, path?: string): string {
  const place = region ? `${path}:${region.start.line}:${region.start.column}: ` : "";
  const text = message.map((part) => (typeof part === "string" ? part : part.string)).join("");
  const unwrapped = text.replace(/(?<=^(?!\d+\|)\S.*)\n(?!\d+\|)(?=\S)/gm, " ");
  return `${place}${title}\n${unwrapped.replace(/\n\s*\n/g, "\n")}`;
}
