import { dirname, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { isFile, nearest } from "../../base/paths.ts";
import { readText } from "../../base/read.ts";
import { write } from "../../base/write.ts";
import { type BuildContext, CompileError, type Language } from "../language.ts";
import { executableIn } from "./native.ts";

export const DART: Language = {
  name: "Dart",
  extensions: [".dart"],
  tools: ["dart"],
  starter: "main.dart",
  printsNote: 'stderr.writeln("text");',
  entryPattern: /^bin\/[^/]+$/,
  mainPattern: /^(?:\S+ )?main\(/m,
  dependencies: {
    missing: /Couldn't resolve the package '(\w+)'|Error when reading '[^']*pub-cache/,
    fetch: { "pubspec.yaml": "dart pub get" },
  },
  async build(context) {
    const program = executableIn(context);
    const args = ["compile", "exe", ...packagesFlag(context), "-o", program, context.main];
    // In a project's folder, the compiler would first fetch its packages from the network.
    await context.run(args, { cwd: context.out }).catch((error) => {
      throw error instanceof CompileError ? fromRoot(error, context) : error;
    });
    return { program, args: [] };
  },
};

/** The compiler names files by a URL from the folder where it ran, which the learner never sees. */
function fromRoot({ message }: CompileError, { out, root }: BuildContext): CompileError {
  const prefix = posix.relative(pathToFileURL(out).pathname, pathToFileURL(root).pathname);
  return new CompileError(message.replaceAll(`${prefix}/`, ""));
}

/** Until `dart pub get` has run, a project cannot even import its own `lib/`. This lets it. */
function packagesFlag({ main, out }: BuildContext): string[] {
  const pubspec = nearest("pubspec.yaml", dirname(main));
  if (!pubspec || isFile(join(dirname(pubspec), ".dart_tool", "package_config.json"))) return [];
  const text = String(readText(pubspec));
  const own = {
    name: /^name: *["']?(\w+)/m.exec(text)?.[1] ?? "solution",
    rootUri: `${pathToFileURL(dirname(pubspec))}/`,
    packageUri: "lib/",
    languageVersion: /^ +sdk: *["']?[\^>=]*(\d+\.\d+)/m.exec(text)?.[1],
  };
  const file = join(out, "package_config.json");
  write(file, JSON.stringify({ configVersion: 2, packages: [own] }));
  return [`--packages=${file}`];
}
