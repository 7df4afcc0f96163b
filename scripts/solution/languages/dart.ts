import { dirname, join, posix } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readSource } from "../../base/read.ts";
import { walk } from "../../base/walk.ts";
import { write } from "../../base/write.ts";
import {
  type BuildContext,
  CompileError,
  findAbove,
  type Language,
  type Program,
} from "../language.ts";
import { getExecutablePath } from "./native.ts";

export const DART: Language = {
  name: "Dart",
  extensions: [".dart"],
  tools: ["dart"],
  download: "https://dart.dev/get-dart",
  wrongVersion: /^\S+ Error: The .*language version .*is too (high|low)/m,
  variables: /^(PUB_CACHE|FLUTTER_ROOT)$/,
  inHome: { PUB_CACHE: ".pub-cache" },
  secrets: ["credentials.json"],
  starter: "main.dart",
  entryPattern: /^bin\/[^/]+$/,
  mainPattern: /^(?:\S+ )?main\(/m,
  dependencies: {
    missing: /Couldn't resolve the package '(\w+)'|Error when reading '[^']*pub-cache/,
    fetch: { "pubspec.yaml": "dart pub get" },
  },
  build,
};

async function build(context: BuildContext): Promise<Program> {
  const { main, out, tool, quickStart, asserts, run } = context;
  const config = await findPackageConfig(context);
  const flags = [
    ...(config ? [`--packages=${config}`] : []),
    ...(asserts ? ["--enable-asserts"] : []),
  ];
  const imports = config ? listSources(config, context) : undefined;
  // In a project's folder, the compiler would first fetch its packages from the network.
  const compile = (...target: string[]): Promise<string> =>
    run(["compile", ...target, ...flags, main], { cwd: out }).catch((error) => {
      throw error instanceof CompileError
        ? Object.assign(nameFromRoot(error, context), { imports: imports ?? [] })
        : error;
    });
  if (!quickStart || asserts) {
    await compile("exe", "-o", getExecutablePath(context));
    return { program: getExecutablePath(context), args: [], imports };
  }
  // A kernel file is built far sooner than an executable, and starts more slowly.
  await compile("kernel", "--no-link-platform", "-o", join(out, "main.dill"));
  return { program: tool, args: [join(out, "main.dill")], imports };
}

/**
 * Returns the file that lists the project's packages. If `dart pub get` has not written that file,
 * this function writes one.
 */
async function findPackageConfig(context: BuildContext): Promise<string | undefined> {
  const { main, out } = context;
  const pubspec = findAbove("pubspec.yaml", dirname(main), context);
  if (!pubspec) return undefined;
  const fields = (await import("yaml")).parseDocument(readSource(pubspec));
  const fetched = findAbove(join(".dart_tool", "package_config.json"), dirname(pubspec), context);
  const isMember = fields.get("resolution") === "workspace";
  if (fetched && (isMember || dirname(dirname(fetched)) === dirname(pubspec))) return fetched;
  // Without a list, a project cannot even import its own `lib/`.
  const own = {
    name: String(fields.get("name") ?? "solution"),
    rootUri: `${pathToFileURL(dirname(pubspec))}/`,
    packageUri: "lib/",
    languageVersion: /^[\^>= ]*(\d+\.\d+)/.exec(String(fields.getIn(["environment", "sdk"])))?.[1],
  };
  const file = join(out, "package_config.json");
  write(file, JSON.stringify({ configVersion: 2, packages: [own] }));
  return file;
}

/**
 * Lists the program's own files and the libraries of its packages, except for downloaded packages.
 */
function listSources(config: string, { allFiles, mayRead }: BuildContext): string[] {
  const libraries = [...readSource(config).matchAll(/"rootUri": ?"([^"]*?)\/?"/g)]
    .filter(([, uri]) => !/pub.cache/i.test(uri ?? ""))
    .map(([, uri]) => fileURLToPath(new URL(`${uri}/lib`, pathToFileURL(config))))
    .filter(mayRead)
    .flatMap((folder) => walk(folder, { lenient: true }).map((path) => join(folder, path)))
    .filter(mayRead);
  return [...new Set([...allFiles(), ...libraries.filter((file) => file.endsWith(".dart"))])];
}

/**
 * Makes the error's paths start from the solution's folder. The compiler names files from the
 * folder where it ran, which the user never sees.
 */
function nameFromRoot({ texts }: CompileError, { out, root }: BuildContext): CompileError {
  const prefix = posix.relative(pathToFileURL(out).pathname, pathToFileURL(root).pathname);
  return new CompileError(
    ...texts.map((text) => (typeof text === "string" ? text.replaceAll(`${prefix}/`, "") : text)),
  );
}
