import { dirname, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { isFile, nearest } from "../../base/paths.ts";
import { readText } from "../../base/read.ts";
import { write } from "../../base/write.ts";
import { CompileError, type Language, type Workshop } from "../language.ts";
import { executableIn } from "./native.ts";

export const DART: Language = {
  name: "Dart",
  extensions: [".dart"],
  tools: ["dart"],
  starter: "main.dart",
  printsNote: 'stderr.writeln("text");',
  entry: /^bin\/[^/]+$/,
  declaresMain: /^(?:\S+ )?main\(/m,
  dependencies: {
    missing: /Couldn't resolve the package '(\w+)'|Error when reading '[^']*pub-cache/,
    fetch: { "pubspec.yaml": "dart pub get" },
  },
  async build(workshop) {
    const program = executableIn(workshop);
    const args = ["compile", "exe", ...packagesFlag(workshop), "-o", program, workshop.main];
    // In a project's folder, the compiler would first fetch its packages from the network.
    await workshop.run(args, { cwd: workshop.out }).catch((error) => {
      throw error instanceof CompileError ? fromRoot(error, workshop) : error;
    });
    return { program, args: [] };
  },
};

/** The compiler names files by a URL from the folder where it ran, which the learner never sees. */
function fromRoot({ message }: CompileError, { out, root }: Workshop): CompileError {
  const way = posix.relative(pathToFileURL(out).pathname, pathToFileURL(root).pathname);
  return new CompileError(message.replaceAll(`${way}/`, ""));
}

/** Until `dart pub get` has run, a project cannot even import its own `lib/`. This lets it. */
function packagesFlag({ main, out }: Workshop): string[] {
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
